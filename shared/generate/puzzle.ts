import { drawingsOf } from '../task/drawings';
import type { Task } from '../task/task';
import type { TaskFile } from '../task/task-file';
import type { DrawingFile } from '../world/drawing-file';
import type { Grid } from '../world/grid';
import { readGrids } from '../world/read-grids';
import { cropDrawing, sizeOfDrawing, type Size } from '../world/transform-drawing';
import type { World } from '../world/world';
import type { Context } from './context';

/** What it costs, in steps of the solver's search, to read a drawing and each grid that it stands for. */
const READING_WORK = { drawing: 600, grid: 30 };

/** A task with other grids. */
export interface Puzzle extends Task {
  readonly drawings: readonly DrawingFile[];
  /** The totals that it asks for, as far as every grid holds them. */
  readonly wanted: Grid['goals'];
}

/** Asks for as much of each total as the grids hold, unless `file` has its own. */
export function puzzleOf(task: Task, file?: TaskFile): Puzzle {
  const all = Object.fromEntries((task.world.totals ?? []).map((name) => [name, Infinity]));
  return { ...task, drawings: file ? drawingsOf(file) : [], wanted: file ? (file.goals ?? {}) : all };
}

export function redrawn(context: Context, puzzle: Puzzle, drawings: readonly DrawingFile[]): Puzzle {
  const { world, wanted } = puzzle;
  const grids = readGrids(world, drawings);
  context.spent += READING_WORK.drawing * drawings.length + READING_WORK.grid * grids.length;
  const totals = Object.entries(wanted).map(([name, most]): [string, number] => [
    name,
    Math.min(most, ...grids.map((grid) => totalOn(world, grid, name))),
  ]);
  if (totals.length === 0) return { ...puzzle, drawings, grids };
  const goals = Object.fromEntries(totals.filter(([, total]) => total > 0));
  return { ...puzzle, drawings, grids: grids.map((grid) => ({ ...grid, goals })) };
}

/** As a task file has them. */
export function goalsOf({ grids: [{ goals }] }: Puzzle): TaskFile['goals'] {
  return Object.keys(goals).length > 0 ? goals : undefined;
}

function totalOn(world: World, { items }: Grid, name: string): number {
  const kinds = world.items.filter(({ total }) => total === name).map((kind) => kind.name);
  return items.reduce((sum, { kind, amount }) => sum + (kinds.includes(kind) ? amount : 0), 0);
}

/** How many grids the drawings stand for. */
export function countGrids(drawings: readonly DrawingFile[]): number {
  const countOne = ({ items = [] }: DrawingFile): number =>
    items.reduce(
      (count, { kind, amount = 1, upTo = amount }) =>
        count * [kind].flat().length * (Math.abs(upTo - amount) + 1),
      1,
    );
  return drawings.reduce((sum, drawing) => sum + countOne(drawing), 0);
}

/** With walls added evenly on all sides, up to this size. */
export function padded(drawing: DrawingFile, least: Size): DrawingFile {
  const size = sizeOfDrawing(drawing);
  const [width, height] = [Math.max(size.width, least.width), Math.max(size.height, least.height)];
  const [x, y] = [Math.ceil((size.width - width) / 2), Math.ceil((size.height - height) / 2)];
  return cropDrawing(drawing, { x, y, width, height });
}

/** Cut down to the squares that are not wall, and a margin. */
export function trimmed(drawing: DrawingFile, margin: number): DrawingFile {
  const cells = drawing.maze.flatMap((row, y) =>
    [...row].flatMap((tile, x) => (tile === '#' ? [] : { x, y })),
  );
  const [xs, ys] = [cells.map(({ x }) => x), cells.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs) - margin, Math.min(...ys) - margin];
  return cropDrawing(drawing, {
    x,
    y,
    width: Math.max(...xs) + margin - x + 1,
    height: Math.max(...ys) + margin - y + 1,
  });
}

/** Each with one wall all round, and then all of one size, so that the picture does not jump between them. */
export function framed(drawings: readonly DrawingFile[]): DrawingFile[] {
  const tight = drawings.map((drawing) => trimmed(drawing, 1));
  const sizes = tight.map(sizeOfDrawing);
  const width = Math.max(...sizes.map((size) => size.width));
  const height = Math.max(...sizes.map((size) => size.height));
  return tight.map((drawing) => padded(drawing, { width, height }));
}
