import { LIMITS } from '../limits';
import { findBrokenLimit, keepsLocks, type Task } from '../task/task';
import { BLOCKS } from '../language/blocks';
import { printProgram } from '../language/print';
import { countOf, depthOf, listBlocks, sizeOf, type Program } from '../language/program';
import { runProgram } from '../language/run';
import { addUndeletable, fillEmptyBodies } from './draft';

interface Winner {
  readonly program: Program;
  readonly size: number;
  /** Lower is more natural. Earlier entries count first. */
  readonly oddities: readonly number[];
}

/** More programs of one size than this are not worth the search. */
const ENOUGH = 150;

/** The programs found so far. Each has been run by the real interpreter and held to the task's rules. */
export class Winners {
  /** The largest size that is still of interest. */
  bound: number;
  /** The smallest program that the search took for a winner and the rules did not. It leaves a gap in a proof. */
  smallestRefused = Infinity;
  /** Whether programs longer than the shortest are wanted too. */
  readonly keepsLonger: boolean;
  private readonly task: Task;
  private readonly seen = new Set<string>();
  private found: Winner[] = [];

  constructor(task: Task, bound: number, keepsLonger = false) {
    this.task = task;
    this.bound = bound;
    this.keepsLonger = keepsLonger;
  }

  get shortestSize(): number {
    return Math.min(...this.found.map(({ size }) => size));
  }

  /** Shortest first, then the most natural. */
  get programs(): Program[] {
    const compare = (a: Winner, b: Winner): number =>
      a.size - b.size || (a.oddities.map((oddity, index) => oddity - b.oddities[index]).find(Boolean) ?? 0);
    return this.found.toSorted(compare).map(({ program }) => program);
  }

  /** Returns false if the program loses or breaks a rule. */
  offer(unfilled: Program): boolean {
    const whole = addUndeletable(this.task, unfilled);
    if (whole !== unfilled) this.smallestRefused = Math.min(this.smallestRefused, sizeOf(unfilled) + 1);
    const program = fillEmptyBodies(this.task, whole);
    const size = sizeOf(program);
    if (size > this.bound || this.seen.size === this.seen.add(printProgram(program)).size) return true;
    const oddities = this.rate(program);
    if (!oddities) return false;
    const [idleBlocks] = oddities;
    if (this.keepsLonger && idleBlocks > 0) return true;
    if (!this.keepsLonger) this.found = this.found.filter((winner) => winner.size <= size);
    const isEnough = this.found.push({ program, size, oddities }) >= ENOUGH;
    if (isEnough || !this.keepsLonger) this.bound = isEnough ? size - 1 : size;
    return true;
  }

  private rate(program: Program): number[] | undefined {
    const { task } = this;
    if (findBrokenLimit(task, program) || !keepsLocks(task, program)) return undefined;
    const blocksRun = new Set<string>();
    const counts = { move: 0, turn: 0, test: 0, crash: 0 };
    const { outcome } = runProgram(task, program, (action, _x, _y, _heading, path) => {
      counts[action]++;
      blocksRun.add(path.join());
    });
    if (outcome !== 'won' || depthOf(program) > LIMITS.programDepth) return undefined;
    const blocks = listBlocks(program);
    const emptyBodies = blocks.flatMap(({ block }) => block.bodies).filter((body) => body.length === 0);
    return [
      blocks.length - blocksRun.size,
      emptyBodies.length,
      blocks.filter(({ block, path }) => path.length > 1 && BLOCKS[block.type].isFinal).length,
      counts.move + counts.turn,
      countOf(program, 'move back'),
      depthOf(program),
      counts.test,
    ];
  }
}
