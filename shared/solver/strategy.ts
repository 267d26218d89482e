import { BLOCKS, type BlockType } from '../language/blocks';
import { withoutLocks } from '../language/locks';
import { distinctPrograms } from '../language/print';
import { depthOf, type Program } from '../language/program';
import type { Task } from '../task/task';
import { Annealer } from './anneal';
import { Budget } from './budget';
import { compressRoute } from './compress';
import { Deepening } from './deepening';
import { hasItemWork } from './item-work';
import { usableTypes } from './needs';
import { ProgramSearch, type Scope } from './program-search';
import { BEAMS, findSeeds } from './seeds';
import { skeletonOf, unlock } from './skeleton';
import { Winners } from './winners';

const ROUTES_COMPRESSED = 3;
/** The search by size gets about this many blocks further with the rest of the work than with its first share. */
const PROOF_REACH = 2;

/**
 * Fills `winners` by one search after another. Trying every program by size proves the most, but gets to only eight
 * blocks or so, so narrower searches get a share of the work too.
 */
export class Strategy {
  private readonly task: Task;
  private readonly winners: Winners;
  private readonly types: readonly BlockType[];
  private readonly bySize: Deepening;
  /** Only actions can be added. */
  private readonly isFlat: boolean;
  private hasTriedUncounted = false;
  /** A search by statements has tried every program. */
  private isExhausted = false;

  constructor(task: Task, winners: Winners) {
    this.task = task;
    this.winners = winners;
    this.types = usableTypes(task);
    this.bySize = new Deepening(this.searchOf({ types: this.types }), 'total');
    this.isFlat = this.types.every((type) => BLOCKS[type].action);
  }

  /** Whether there is certainly no program shorter than those found. */
  get isProved(): boolean {
    return this.winners.isComplete(this.isExhausted ? Infinity : this.bySize.size);
  }

  /** For short programs, this finds more than the narrower searches do with the same work. */
  searchBySize(budget: Budget): void {
    this.searchUncounted(budget.share(0.1));
    this.bySize.run(budget);
  }

  /** `near` are programs that may be a few edits from a winner. */
  search(budget: Budget, near: readonly Program[] = []): void {
    if (this.isDone || this.bySize.size === Infinity) return;
    if (isOneWalk(this.task)) this.searchWalks(budget);
    else this.searchAnything(budget, near);
  }

  private get isDone(): boolean {
    const { winners, bySize } = this;
    return this.isExhausted || winners.bound < 0 || (bySize.size > winners.largestWanted && this.isProved);
  }

  private searchWalks(budget: Budget): void {
    const { task, types, winners, bySize } = this;
    const compress = (programs: readonly Program[], ending?: Program): void => {
      for (const program of programs.slice(0, ROUTES_COMPRESSED))
        winners.offer(compressRoute(task, program, ending));
    };
    if (this.isFlat && depthOf(task.start) === 0) return this.searchByStatement(budget);
    // Until something better turns up, locked blocks can wait beyond the goal.
    compress(findRoutes(task), unlock(task, skeletonOf(task)));
    bySize.run(budget.share(0.05));
    if (bySize.size === Infinity || this.tryToFinish(budget)) return;
    this.searchUncounted(budget.share(0.1));
    if (this.tryToFinish(budget)) return;
    new Deepening(this.searchOf({ types, onlyCloser: true }), 'statement').run(budget.share(0.15));
    compress(winners.programs);
    if (this.tryToFinish(budget)) return;
    this.searchByStatement(budget.share(0.45));
    if (!this.isExhausted) bySize.run(budget);
  }

  private searchAnything(budget: Budget, near: readonly Program[]): void {
    const { task, winners, bySize, isFlat } = this;
    const helpful = { types: this.types.filter((type) => type !== 'call'), onlyHelpful: true };
    const skeleton = unlock(task, skeletonOf(task));
    winners.offer(skeleton);
    bySize.run(budget.share(0.05));
    const searched = bySize.size;
    if ((this.isProved && !winners.keepsLonger) || this.tryToFinish(budget)) return;

    const seeds = findSeeds(task, winners, budget);
    for (const seed of seeds) winners.offer(seed);
    if (this.tryToFinish(budget)) return;
    this.searchOf(helpful).widen(isFlat ? [{ width: 500 }] : BEAMS, budget.share(0.15));
    if (isFlat) this.searchByStatement(budget.share(0.3));
    if (this.tryToFinish(budget)) return;

    const starts = distinctPrograms([...near, task.start, skeleton, ...seeds].map(withoutLocks));
    const annealer = new Annealer(task, winners);
    const mayProve = (): boolean => winners.bound <= searched + PROOF_REACH;
    annealer.search(starts, budget.share(0.1));
    if (!mayProve()) annealer.search(starts, budget.share(0.25));
    if (!mayProve()) new Deepening(this.searchOf(helpful), 'total', bySize.size).run(budget.share(0.1));
    if (mayProve()) bySize.run(budget);
    else if (winners.programs.length === 0) annealer.search(starts, budget);
  }

  /** Goes on by size if that should soon leave nothing for the narrower searches to find, and says whether it did. */
  private tryToFinish(budget: Budget): boolean {
    const { bySize, winners } = this;
    if (this.isExhausted || winners.bound < 0) return true;
    const part = budget.share(0.4);
    if (bySize.costOf(winners.largestWanted) > part.left) return false;
    // The cost is a guess, so work is kept back for as long as nothing is found.
    bySize.run(winners.shortestSize < Infinity ? budget : part);
    return this.isDone;
  }

  /** Without the many counts of `repeat`, the search gets as far as a program that follows a wall. */
  private searchUncounted(budget: Budget): void {
    if (this.hasTriedUncounted || !this.types.includes('repeat')) return;
    this.hasTriedUncounted = true;
    const types = this.types.filter((type) => type !== 'repeat');
    new Deepening(this.searchOf({ types }), 'total', this.bySize.size).run(budget);
  }

  private searchByStatement(budget: Budget): void {
    const deepening = new Deepening(this.searchOf({ types: this.types }), 'statement');
    deepening.run(budget);
    this.isExhausted = deepening.size === Infinity;
  }

  private searchOf(scope: Scope): ProgramSearch {
    return new ProgramSearch(this.task, scope, this.winners);
  }
}

/** One grid with only a goal to get to, and no functions or requirements. */
function isOneWalk(task: Task): boolean {
  const { grids, requires, requiredBlocks } = task;
  return (
    grids.length === 1 &&
    !hasItemWork(grids) &&
    requires.length + requiredBlocks.length === 0 &&
    !usableTypes(task).includes('call')
  );
}

/** The shortest ways to the goal in the task's moves and turns, with no regard for locks or limits. */
function findRoutes(task: Task): Program[] {
  const types = usableTypes(task).filter((type) => BLOCKS[type].action);
  const free: Task = { ...task, toolbox: types, start: [], limits: {}, blockLimit: undefined };
  const routes = new Winners(free, Infinity);
  new ProgramSearch(free, { types }, routes).search({}, new Budget(Number.MAX_SAFE_INTEGER));
  return routes.programs;
}
