import { LIMITS } from '../limits';
import { keepsRules, type Task } from '../task/task';
import { BLOCKS } from '../language/blocks';
import { conceptsOf, type Concept } from '../language/concepts';
import { printProgram } from '../language/print';
import { countOf, depthOf, findFollowedFinal, listBlocks, sizeOf, type Program } from '../language/program';
import { runDraftOn, runOn } from '../language/run';
import { seededRandom } from '../random';
import type { Grid } from '../world/grid';
import { addUndeletable, fillEmptyBodies } from './skeleton';

interface Winner {
  readonly program: Program;
  readonly size: number;
  /** Lower is more natural. Earlier entries count first. */
  readonly tieBreakers: readonly number[];
}

/** `new grid`: it wins the sample and loses a grid that has now joined it. */
export type Verdict = 'accepted' | 'refused' | 'new grid';

export interface WinnerOptions {
  /** Programs longer than the shortest are wanted too. */
  readonly keepsLonger?: boolean;
  readonly stopsAtFirst?: boolean;
  /** Any of the shortest will do, so little work goes into finding the most natural. */
  readonly ignoresTies?: boolean;
  readonly without?: Concept;
  /** The programs are only to be worked on, so a few are enough, and they need win only some of the grids. */
  readonly isForSeeds?: boolean;
  /** Another search's sample, to share. */
  readonly sample?: Grid[];
}

/** More programs of one size than this are not worth the search. With many grids, each costs more to confirm. */
const ENOUGH = { most: 150, least: 3, runs: 3000 };
const SEED_GRIDS = 32;
const LARGEST_SAMPLE = 16;
/** What it costs, in steps of the search, to start the interpreter and to take one of its steps. */
export const RUN_WORK = { start: 30, step: 2 };

/** The programs found so far. Each has been run by the real interpreter and held to the task's rules. */
export class Winners {
  /** The largest size that is still of interest. */
  bound: number;
  /** The smallest program that the search took for a winner and the rules did not. It leaves a gap in a proof. */
  smallestRefused = Infinity;
  /** The work done since a search last took it off its budget. */
  spent = 0;
  readonly keepsLonger: boolean;
  readonly stopsAtFirst: boolean;
  /** The few grids that searches run on. */
  readonly sample: Grid[];
  readonly without: Concept | undefined;
  private readonly task: Task;
  private readonly largest: number;
  private readonly ignoresTies: boolean;
  /** Neighbouring grids differ in one square, so a grid drawn at random teaches more than the next. */
  private readonly shuffled: readonly Grid[];
  private readonly enough: number;
  private readonly seen = new Set<string>();
  private found: Winner[] = [];

  constructor(task: Task, largest: number, options: WinnerOptions = {}) {
    const {
      keepsLonger = false,
      stopsAtFirst = false,
      ignoresTies = false,
      isForSeeds,
      without,
      sample,
    } = options;
    const { grids } = task;
    this.task = task;
    this.bound = this.largest = Math.min(largest, task.blockLimit ?? Infinity);
    this.without = without;
    this.keepsLonger = keepsLonger;
    this.shuffled = seededRandom(1)
      .shuffled(grids)
      .slice(0, isForSeeds ? SEED_GRIDS : undefined);
    this.sample = sample ?? [...new Set([this.shuffled[0], grids[0], grids[grids.length - 1]])];
    this.stopsAtFirst = stopsAtFirst;
    this.ignoresTies = ignoresTies;
    this.enough = Math.max(ENOUGH.least, Math.min(isForSeeds ? 0 : ENOUGH.most, ENOUGH.runs / grids.length));
  }

  get shortestSize(): number {
    return Math.min(...this.found.map(({ size }) => size));
  }

  /** The largest size that is worth searching in full. */
  get largestWanted(): number {
    return this.ignoresTies ? Math.min(this.bound, this.shortestSize - 1) : this.bound;
  }

  /** Shortest first, then the most natural. */
  get programs(): Program[] {
    const compare = (a: Winner, b: Winner): number =>
      a.size - b.size ||
      (a.tieBreakers.map((oddity, index) => oddity - b.tieBreakers[index]).find(Boolean) ?? 0);
    return this.found.toSorted(compare).map(({ program }) => program);
  }

  /** Whether there is certainly no shorter program, given the size below which a search has tried them all. */
  isComplete(searched: number): boolean {
    return Math.min(searched, this.smallestRefused) >= Math.min(this.shortestSize, this.largest + 1);
  }

  /** A program that is too long or already known is accepted, since it leaves no gap in a proof. */
  offer(unfilled: Program): Verdict {
    const { task } = this;
    const program = fillEmptyBodies(task, addUndeletable(task, fillEmptyBodies(task, unfilled)));
    const size = sizeOf(program);
    const text = printProgram(program);
    if (size > this.bound || this.seen.has(text)) return 'accepted';
    const isSound = depthOf(program) <= LIMITS.programDepth && !findFollowedFinal(program);
    const isWanted = !this.without || !conceptsOf(program).has(this.without);
    const tieBreakers = isSound && isWanted && keepsRules(task, program) && this.rate(program);
    if (!tieBreakers) return 'refused';
    const lost = this.findLostGrid(program);
    if (lost && this.sample.length >= LARGEST_SAMPLE) return 'refused';
    if (lost) {
      this.sample.push(lost);
      return 'new grid';
    }
    this.seen.add(text);
    const [unusedBlocks] = tieBreakers;
    if (this.keepsLonger && unusedBlocks > 0) return 'accepted';
    if (!this.keepsLonger) this.found = this.found.filter((winner) => winner.size <= size);
    const isEnough = this.found.push({ program, size, tieBreakers }) >= this.enough;
    if (isEnough || !this.keepsLonger) this.bound = isEnough ? size - 1 : size;
    if (this.stopsAtFirst) this.bound = -1;
    return 'accepted';
  }

  private findLostGrid(program: Program): Grid | undefined {
    const charge = (): void => void (this.spent += RUN_WORK.step);
    return this.shuffled.find((grid) => {
      if (this.sample.includes(grid)) return false;
      this.spent += RUN_WORK.start;
      return runDraftOn(this.task, grid, program, charge).outcome !== 'won';
    });
  }

  /** Nothing if it loses a grid of the sample. */
  private rate(program: Program): number[] | undefined {
    const blocksRun = new Set<string>();
    const counts = { move: 0, turn: 0, work: 0, test: 0, call: 0, crash: 0 };
    for (const grid of this.sample) {
      const { outcome } = runOn(this.task, grid, program, (kind, _state, path) => {
        counts[kind]++;
        blocksRun.add(path.join()).add(`${path[0]}`);
      });
      if (outcome !== 'won') return undefined;
    }
    const blocks = listBlocks(program);
    const emptyBodies = blocks.flatMap(({ block }) => block.bodies).filter((body) => body.length === 0);
    return [
      blocks.length - blocksRun.size,
      emptyBodies.length,
      blocks.filter(({ block, path }) => path.length > 1 && BLOCKS[block.type].isFinal).length,
      counts.move + counts.turn + counts.work,
      countOf(program, 'move back'),
      depthOf(program),
      counts.test,
    ];
  }
}
