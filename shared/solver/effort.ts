import { blockTypesOf, type BlockType } from '../language/blocks';
import { limitOf, type Task } from '../task/task';
import type { Budget, Caps, Sweep, SweepEnd } from './sweep';

export function usableTypes(task: Task): BlockType[] {
  return blockTypesOf(task.world).filter((type) => limitOf(task, type) > 0);
}

/** Hands out shares of a budget. What one search leaves is there for the last. */
export class Effort {
  private readonly budget: Budget;
  private readonly whole: number;

  constructor(budget: Budget) {
    this.budget = budget;
    this.whole = budget.work;
  }

  spend<T>(share: number, search: (budget: Budget) => T): T {
    const granted = Math.min(share * this.whole, this.budget.work);
    const own = { ...this.budget, work: granted };
    const result = search(own);
    this.budget.work -= granted - own.work;
    return result;
  }

  /** Raises a cap one block at a time, and returns the first value that was not searched in full. */
  deepen(sweep: Sweep, cap: 'total' | 'statement', share: number, from = 1): number {
    return this.spend(share, (budget) => {
      let end: SweepEnd;
      let size = from;
      while ((end = sweep.search({ [cap]: size }, budget)) === 'capped') size++;
      return end === 'exhausted' ? Infinity : size;
    });
  }

  /** Searches with each of the caps in turn, for as long as the share lasts. */
  widen(sweep: Sweep, steps: readonly Caps[], share: number): void {
    this.spend(share, (budget) => steps.every((caps) => sweep.search(caps, budget) === 'capped'));
  }
}
