import type { Program } from '../language/program';
import type { DrawingFile } from '../world/drawing-file';
import { squareOf } from '../world/terrain';
import { MIRROR_LEFT_RIGHT, QUARTER_TURN, drawableRows, transformDrawing } from '../world/transform-drawing';
import type { Context } from './context';
import { trimmed, type Puzzle } from './puzzle';

const KEY_WORK = 6000;

/** The same for drawings that differ only by a turn, a mirror, their margin, their obstacles or the way they face. */
export function canonicalKey(context: Context, drawing: DrawingFile): string {
  context.spent += KEY_WORK;
  const maze = drawableRows(drawing.maze).map((row) => row.replaceAll('X', '#'));
  let view = trimmed({ ...drawing, maze }, 0);
  const keys: string[] = [];
  for (let turns = 0; turns < 4; turns++) {
    keys.push(keyOf(view), keyOf(transformDrawing(view, MIRROR_LEFT_RIGHT)));
    view = transformDrawing(view, QUARTER_TURN);
  }
  return keys.sort()[0];
}

function keyOf({ maze, items, after }: DrawingFile): string {
  const listed = [items, after?.items].map((list = []) =>
    list
      .map(({ row, column, kind, amount = 1, upTo }) =>
        [row, column, [kind].flat().sort(), amount, upTo].join(),
      )
      .sort(),
  );
  return JSON.stringify([maze, listed, after?.row, after?.column]);
}

/** The first drawing with only the squares that the program walks on: what is left of a task without its decoys. */
export function routeOf(context: Context, puzzle: Puzzle, program: Program): DrawingFile {
  const [grid] = puzzle.grids;
  const walked = new Set([squareOf(grid, grid.start)]);
  context.run(puzzle, grid, program, (_kind, { square }) => walked.add(square));
  const maze = grid.rows.map((row, y) =>
    row.replace(/./g, (tile, x: number) => (walked.has(squareOf(grid, { x, y })) ? tile : '#')),
  );
  const [drawing] = puzzle.drawings;
  const items = drawing.items?.map((item) => ({ ...item, upTo: undefined }));
  return trimmed({ ...drawing, maze, items }, 0);
}
