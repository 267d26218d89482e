import type { DrawingFile, ItemFile } from '../world/drawing-file';
import { describeCell, type Cell } from '../world/terrain';
import { drawableRows } from '../world/transform-drawing';
import type { Puzzle } from './puzzle';

export interface ChangedCell extends Cell {
  readonly drawing: number;
}

/** The squares that differ, in the drawings that both puzzles have. */
export function changedCells(before: Puzzle, after: Puzzle): ChangedCell[] {
  return before.drawings.flatMap((old, drawing) =>
    drawableRows(old.maze)
      .flatMap((row, y) => [...row].map((_, x) => ({ drawing, x, y })))
      .filter(
        (cell) =>
          old !== after.drawings[drawing] &&
          describeSquare(old, cell) !== describeSquare(after.drawings[drawing], cell),
      ),
  );
}

type Undo = (drawings: readonly DrawingFile[]) => DrawingFile[];

/** A way to take back each added grid, and each square that was opened or blocked. */
export function listUndos(before: Puzzle, after: Puzzle): Undo[] {
  const added = after.drawings.slice(before.drawings.length);
  const squares = changedCells(before, after).map(({ drawing, x, y }): Undo => (drawings) => {
    const tile = drawableRows(before.drawings[drawing].maze)[y][x];
    const rows = drawableRows(drawings[drawing].maze);
    return drawings.with(drawing, {
      ...drawings[drawing],
      maze: rows.with(y, [...rows[y]].with(x, tile).join('')),
    });
  });
  return [
    ...added.map(
      (one): Undo =>
        (drawings) =>
          drawings.filter((other) => other !== one),
    ),
    ...squares,
  ];
}

export function describeChanges(before: Puzzle, after: Puzzle): string[] {
  const squares = changedCells(before, after).map((cell) => {
    const grid = after.drawings.length > 1 ? ` of grid ${cell.drawing + 1}` : '';
    return `The square at ${describeCell(cell)}${grid} is now ${describeSquare(after.drawings[cell.drawing], cell)}.`;
  });
  const added = after.drawings
    .slice(before.drawings.length)
    .map((_, index) => `Grid ${before.drawings.length + index + 1} is new.`);
  const goals = Object.entries(before.grids[0].goals).flatMap(([name, total]) => {
    const now = after.grids[0].goals[name] ?? 0;
    return now === total ? [] : `The goal for ${name} is now ${now}, which every grid holds.`;
  });
  return [...squares, ...added, ...goals];
}

function describeSquare({ maze, items }: DrawingFile, { x, y }: Cell): string {
  const item = items?.find(({ row, column }) => row === y + 1 && column === x + 1);
  return item ? describeItem(item) : /[#X]/.test(drawableRows(maze)[y][x]) ? 'a wall' : 'a path';
}

function describeItem({ kind, amount = 1, upTo = amount }: ItemFile): string {
  const kinds = [kind].flat();
  if (kinds.length > 1) return `unknown: ${kinds.join(' or ')}`;
  return `${kinds[0]}, with ${upTo === amount ? amount : `an amount from ${amount} to ${upTo}`}`;
}
