import type { Budget } from './budget';
import type { ProgramSearch } from './program-search';

/** One more block seldom multiplies the work by more. */
const MOST_GROWTH = 30;
/** The share of the work for a size that cannot be finished, or that holds nothing wanted. */
const GLANCE = 0.1;

/** Iterative deepening: raises one cap of a search a block at a time. It goes on from where it last stopped. */
export class Deepening {
  /** The first size that has not been searched in full. Infinite once no size has anything more. */
  size: number;
  private readonly search: ProgramSearch;
  private readonly cap: 'total' | 'statement';
  private lastCost = 0;
  private growth = 1;

  constructor(search: ProgramSearch, cap: Deepening['cap'], from = 1) {
    this.search = search;
    this.cap = cap;
    this.size = from;
  }

  /** About how much work it will take to finish this size. */
  costOf(size: number): number {
    return this.lastCost * this.growth ** (size - this.size + 1);
  }

  run(budget: Budget): void {
    while (this.size < Infinity) {
      const before = budget.left;
      const isWorthIt =
        this.size <= this.search.winners.largestWanted && this.costOf(this.size) <= 2 * before;
      const end = this.search.search({ [this.cap]: this.size }, isWorthIt ? budget : budget.share(GLANCE));
      if (end === 'out of work') return;
      const cost = before - budget.left;
      this.growth = Math.min(Math.max(cost / (this.lastCost || 1), 1), MOST_GROWTH);
      this.lastCost = cost;
      this.size = end === 'exhausted' ? Infinity : this.size + 1;
    }
  }
}
