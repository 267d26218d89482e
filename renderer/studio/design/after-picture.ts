import { unlessEmpty } from '../../../shared/collections';
import { InputError } from '../../../shared/errors';
import { runOn, type Outcome } from '../../../shared/language/run';
import { drawingsOf, withDrawings } from '../../../shared/task/drawings';
import { toTask } from '../../../shared/task/read-task';
import type { TaskFile } from '../../../shared/task/task-file';
import type { DrawingFile } from '../../../shared/world/drawing-file';
import { DIRECTIONS, cellOf } from '../../../shared/world/terrain';
import { drawableRows, placeOf } from '../../../shared/world/transform-drawing';
import { appearanceOf } from '../../../shared/world/world';
import { itemOn } from '../../../shared/world/grid';
import { LIMITS } from '../../../shared/limits';
import { findTile } from './tiles';

const FAILURES: Partial<Record<Outcome, string>> = {
  crashed: 'crashes',
  endless: 'never ends',
  unfinished: 'is not finished, so it does not run',
};

/** The drawings, each with the picture that the first solution leaves. Throws an InputError if it leaves none. */
export function drawingsAfterSolution(file: TaskFile): DrawingFile[] {
  const drawings = drawingsOf(file);
  // The pictures that are to be replaced may be missing or faulty.
  const readable = drawings.map((drawing) => {
    const start = findTile(drawableRows(drawing.maze), 'S') ?? { x: 0, y: 0 };
    return { ...drawing, after: { ...placeOf(start), facing: drawing.facing } };
  });
  const task = toTask(withDrawings(file, readable));
  const solution = task.solutions.at(0);
  if (!solution) throw new InputError('Build a solution in the Code tab first. Its run gives the picture.');
  return drawings.map((drawing, index) => {
    const grid = task.grids.find((other) => other.drawing === index)!;
    const { outcome, end } = runOn(task, grid, solution);
    const where = drawings.length > 1 ? ` on grid ${index + 1}` : '';
    if (FAILURES[outcome]) throw new InputError(`The solution ${FAILURES[outcome]}${where}.`);
    const items = [...grid.open.keys()].flatMap((square) => {
      const shown = appearanceOf(task.world, itemOn(grid, square), end.amountOn(square));
      if (shown?.count && shown.count > LIMITS.amount)
        throw new InputError(
          `The solution leaves more than the limit of ${LIMITS.amount} on a square${where}.`,
        );
      return shown?.count ? { ...placeOf(cellOf(grid, square)), kind: shown.kind, amount: shown.count } : [];
    });
    const after = {
      ...placeOf(end),
      facing: DIRECTIONS[end.heading],
      items: unlessEmpty(items),
    };
    return { ...drawing, after: { ...drawing.after, ...after } };
  });
}
