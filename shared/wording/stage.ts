import type { Path } from '../language/program';
import type { Cell } from '../world/terrain';

/** Blocks of the learner's program and squares of the grid, to highlight. */
export interface Marks {
  readonly blocks: readonly Path[];
  readonly cells: readonly Cell[];
}

/** One rung of the ladder. Each press of Hint shows the next. */
export interface Stage extends Marks {
  readonly kind: 'what happened' | 'where to look' | 'exact edit';
  readonly text: string;
  /** Where a task has several grids: the first that the program fails, on which the cells lie. */
  grid?: number;
  /** How many steps of the run's trace lead up to and include the one that goes wrong. */
  moment?: number;
  /** Each copy of a pattern, with the squares that it runs over. */
  repeats?: readonly Marks[];
}
