import type { Cell, Pose, Terrain } from './terrain';

/** What lies on one square of one grid when a run starts. */
export interface Item extends Cell {
  readonly square: number;
  /** Its place in the grid's `items`. */
  readonly index: number;
  /** `NOTHING` where an unknown square turns out to be bare. */
  readonly kind: string;
  /** Negative for a kind that counts down, such as a hole. */
  readonly amount: number;
  /** The author covered it, though its kind is certain. */
  readonly isHidden: boolean;
  readonly isKindUnknown: boolean;
  readonly isAmountUnknown: boolean;
}

export const NOTHING = 'nothing';

/** One grid that a program must win. A drawing with unknown squares stands for several. */
export interface Grid extends Terrain {
  /** Its place in the task's grids, and that of the drawing which it comes from. */
  readonly index: number;
  readonly drawing: number;
  readonly isOneOfSeveral: boolean;
  readonly items: readonly Item[];
  /** By square: an index into `items`, or -1. */
  readonly itemIndexes: Int16Array;
  /** The totals that the task asks for. */
  readonly goals: Readonly<Record<string, number>>;
  readonly after?: { readonly pose: Pose; readonly amounts: Int16Array };
}

export function itemOn(grid: Grid, square: number): Item | undefined {
  const index = grid.itemIndexes[square];
  return index < 0 || grid.items[index].kind === NOTHING ? undefined : grid.items[index];
}

/** The first grid of each drawing. */
export function drawnGrids(grids: readonly Grid[]): Grid[] {
  return grids.filter((grid, index) => grid.drawing !== grids[index - 1]?.drawing);
}
