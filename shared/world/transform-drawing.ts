import { LIMITS } from '../limits';
import type { DrawingFile, ItemFile } from './drawing-file';
import { DIRECTIONS, tidyRows, type Cell, type Direction } from './terrain';

export type Place = Pick<ItemFile, 'row' | 'column'>;

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** A way to turn or flip a drawing. */
export interface Symmetry {
  /** What each direction becomes, if it changes. A mirror has `left` and `right` too. */
  readonly words: Readonly<Record<string, string>>;
  readonly swapsAxes?: boolean;
  move(cell: Cell, size: Size): Cell;
}

export const QUARTER_TURN: Symmetry = {
  words: { north: 'east', east: 'south', south: 'west', west: 'north' },
  swapsAxes: true,
  move: ({ x, y }, { height }) => ({ x: height - 1 - y, y: x }),
};

export const MIRROR_LEFT_RIGHT: Symmetry = {
  words: { left: 'right', right: 'left', east: 'west', west: 'east' },
  move: ({ x, y }, { width }) => ({ x: width - 1 - x, y }),
};

export const MIRROR_TOP_BOTTOM: Symmetry = {
  words: { left: 'right', right: 'left', north: 'south', south: 'north' },
  move: ({ x, y }, { height }) => ({ x, y: height - 1 - y }),
};

export const cellAt = ({ row, column }: Place): Cell => ({ x: column - 1, y: row - 1 });
export const placeOf = ({ x, y }: Cell): Place => ({ row: y + 1, column: x + 1 });

/** Rows that can be drawn on, whatever was typed in the file: a rectangle of known tiles. */
export function drawableRows(typed: readonly string[]): string[] {
  const rows = tidyRows(typed)
    .slice(0, LIMITS.mazeSide)
    .map((row) => row.slice(0, LIMITS.mazeSide).replace(/[^#.XSG]/g, '#'));
  const width = Math.max(rows.length > 1 ? 1 : 2, ...rows.map((row) => row.length));
  return (rows.length > 0 ? rows : ['']).map((row) => row.padEnd(width, '#'));
}

export function sizeOfDrawing({ maze }: Pick<DrawingFile, 'maze'>): Size {
  const rows = drawableRows(maze);
  return { width: rows[0].length, height: rows.length };
}

export function turnRight(facing: Direction): Direction {
  return DIRECTIONS[(DIRECTIONS.indexOf(facing) + 1) % DIRECTIONS.length];
}

/** Turns or flips the squares with all that is on them, and the picture of how they must be left. */
export function transformDrawing<T extends DrawingFile>(drawing: T, symmetry: Symmetry): T {
  const size = sizeOfDrawing(drawing);
  const newSize = symmetry.swapsAxes ? { width: size.height, height: size.width } : size;
  const face = (facing: Direction): Direction => (symmetry.words[facing] ?? facing) as Direction;
  const moved = rearrange(drawing, newSize, (cell) => symmetry.move(cell, size));
  const after = moved.after && { after: { ...moved.after, facing: face(moved.after.facing) } };
  return { ...moved, facing: face(moved.facing), ...after };
}

/**
 * The part of a drawing inside a frame. Where the frame is outside the drawing, it is wall. Items outside the frame are
 * dropped. So is a start or a goal, and the end of `after` keeps its distance: such a drawing needs fixing.
 */
export function cropDrawing<T extends DrawingFile>(drawing: T, frame: Cell & Size): T {
  return rearrange(drawing, frame, ({ x, y }) => ({ x: x - frame.x, y: y - frame.y }));
}

function rearrange<T extends DrawingFile>(
  drawing: T,
  { width, height }: Size,
  move: (cell: Cell) => Cell,
): T {
  const isInside = ({ x, y }: Cell): boolean => x >= 0 && y >= 0 && x < width && y < height;
  const tiles = Array.from({ length: height }, () => Array<string>(width).fill('#'));
  drawableRows(drawing.maze).forEach((row, y) =>
    [...row].forEach((tile, x) => {
      const cell = move({ x, y });
      if (isInside(cell)) tiles[cell.y][cell.x] = tile;
    }),
  );
  const carry = <P extends Place>(place: P): P => ({ ...place, ...placeOf(move(cellAt(place))) });
  const itemsOf = ({ items }: Pick<DrawingFile, 'items'>): Pick<DrawingFile, 'items'> | undefined =>
    items && { items: items.map(carry).filter((item) => isInside(cellAt(item))) };
  const { after } = drawing;
  return {
    ...drawing,
    maze: tiles.map((row) => row.join('')),
    ...itemsOf(drawing),
    ...(after && { after: { ...carry(after), ...itemsOf(after) } }),
  };
}
