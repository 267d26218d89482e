import { readBlockName } from '../language/block-names';
import { BLOCKS } from '../language/blocks';
import type { Task } from '../task/task';
import { NOTHING, type Grid, type Item } from '../world/grid';
import { parseTerrain } from '../world/terrain';
import { workSquares } from './item-work';

const SQUARE = parseTerrain(['S'], 'east');

/**
 * Tasks whose grids are single squares: one for each thing that a run can meet. A program that solves one does
 * the work on any square. The first has a bare square too, and the second only those with something to do.
 */
export function squareTasks(task: Task): Task[] {
  const squares = new Map<string, Grid>();
  const note = (grid: Grid, item: Item | undefined, target: number): void => {
    const key = [item?.kind, item?.amount, item?.isHidden, item?.isAmountUnknown, target].join();
    if (!squares.has(key)) squares.set(key, squareGrid(grid, item, target, squares.size));
  };
  const squaresByGrid: number[][] = [];
  for (const grid of task.grids) {
    for (const square of (squaresByGrid[grid.drawing] ??= workSquares(grid))) {
      const item = grid.items[grid.itemIndexes[square]] as Item | undefined;
      const target = grid.after?.amounts[square] ?? 0;
      if (!grid.after || target !== item?.amount) note(grid, item, target);
    }
  }
  const busy = [...squares.values()];
  if (busy.length === 0) return [];
  // Where work is put on a bare square, nothing tells it from one that must stay bare.
  const isBareBusy = busy.some(({ items }) => items.length === 0);
  const withBare = [...busy, squareGrid(task.grids[0], undefined, 0, busy.length)];
  const isBareMet = busy.some(({ items }) => items[0]?.kind === NOTHING);
  const toolbox = task.toolbox.filter((name) => {
    const { isFinal, fields } = BLOCKS[readBlockName(name).type];
    return !isFinal && fields !== 'name';
  });
  const limits = Object.fromEntries(
    task.world.actions.filter((action) => action.role !== 'work').map(({ name }) => [name, 0]),
  );
  return [...(isBareBusy ? [] : [withBare]), ...(isBareMet ? [] : [busy])].map((grids) => ({
    ...task,
    grids,
    toolbox,
    limits,
  }));
}

function squareGrid(grid: Grid, item: Item | undefined, target: number, index: number): Grid {
  const { rows, width, height, start, goal, open } = SQUARE;
  // Grids of one shape keep the interpreter fast, so this does not spread.
  return {
    rows,
    width,
    height,
    start,
    goal,
    open,
    index,
    drawing: index,
    isOneOfSeveral: true,
    items: item ? [{ ...item, x: 0, y: 0, square: 0, index: 0 }] : [],
    itemIndexes: Int16Array.of(item ? 0 : -1),
    goals: {},
    after: grid.after && { pose: start, amounts: Int16Array.of(target) },
  };
}
