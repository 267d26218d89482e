import { InputError } from '../errors';
import { LIMITS } from '../limits';

/** Clockwise, so that a right turn adds one. */
export const DIRECTIONS = ['north', 'east', 'south', 'west'] as const;
export type Direction = (typeof DIRECTIONS)[number];
export const STEP_X = [0, 1, 0, -1] as const;
export const STEP_Y = [-1, 0, 1, 0] as const;

/** Counted from 0 at the top left. */
export interface Cell {
  readonly x: number;
  readonly y: number;
}

export interface Pose extends Cell {
  /** An index into DIRECTIONS. */
  readonly heading: number;
}

/** The squares of a grid, without what lies on them. */
export interface Terrain {
  readonly rows: readonly string[];
  readonly width: number;
  readonly height: number;
  readonly start: Pose;
  readonly goal: Cell | undefined;
  /** By `y * width + x`: 1 where one can stand. */
  readonly open: Uint8Array;
}

export function isOpen({ width, height, open }: Terrain, x: number, y: number): boolean {
  return x >= 0 && y >= 0 && x < width && y < height && open[y * width + x] === 1;
}

/** Squares are numbered row by row. */
export function squareOf({ width }: Terrain, { x, y }: Cell): number {
  return y * width + x;
}

export function cellOf({ width }: Pick<Terrain, 'width'>, square: number): Cell {
  return { x: square % width, y: Math.floor(square / width) };
}

export function isReachable(terrain: Terrain, cell: Cell): boolean {
  return stepsTo(terrain, cell)[squareOf(terrain, terrain.start)] >= 0;
}

export function describeCell({ x, y }: Cell): string {
  return `row ${y + 1}, column ${x + 1}`;
}

/** Without spacing, empty rows or small letters. */
export function tidyRows(typed: readonly string[]): string[] {
  return typed.map((row) => row.replace(/\s/g, '').toUpperCase()).filter((row) => row !== '');
}

export function parseTerrain(typedRows: readonly string[], facing: Direction): Terrain {
  const rows = tidyRows(typedRows);
  const height = rows.length;
  const width = rows[0]?.length ?? 0;
  if (width > LIMITS.mazeSide || height > LIMITS.mazeSide) {
    throw new InputError(
      `The maze is ${width} × ${height}. The limit is ${LIMITS.mazeSide} × ${LIMITS.mazeSide}.`,
    );
  }
  rows.forEach((row, y) => {
    if (row.length !== width) {
      throw new InputError(`Row ${y + 1} has ${row.length} cells, but row 1 has ${width}.`);
    }
    const x = row.search(/[^#.XSG]/);
    if (x >= 0) {
      throw new InputError(`“${row[x]}” at ${describeCell({ x, y })} is not one of # . X S G.`);
    }
  });
  const tiles = rows.join('');
  const start = findOnly(tiles, width, 'S', 'start');
  if (!start) throw new InputError('The maze has no start (S).');
  const open = new Uint8Array(tiles.length);
  for (let square = 0; square < tiles.length; square++)
    if (tiles[square] !== '#' && tiles[square] !== 'X') open[square] = 1;
  return {
    rows,
    width,
    height,
    open,
    start: { x: start.x, y: start.y, heading: DIRECTIONS.indexOf(facing) },
    goal: findOnly(tiles, width, 'G', 'goal'),
  };
}

function findOnly(tiles: string, width: number, tile: string, name: string): Cell | undefined {
  const first = tiles.indexOf(tile);
  const second = tiles.indexOf(tile, first + 1);
  if (second >= 0) {
    const places = [first, second].map((square) => describeCell(cellOf({ width }, square))).join(' and at ');
    throw new InputError(`The maze has more than one ${name} (${tile}): at ${places}.`);
  }
  return first < 0 ? undefined : cellOf({ width }, first);
}

/** By square: the fewest steps to `origin`, or -1 where there is no way. */
export function stepsTo(terrain: Terrain, origin: Cell): Int16Array {
  const steps = new Int16Array(terrain.open.length).fill(-1);
  steps[squareOf(terrain, origin)] = 0;
  const queue = [origin];
  for (const cell of queue) {
    for (let heading = 0; heading < 4; heading++) {
      const next = { x: cell.x + STEP_X[heading], y: cell.y + STEP_Y[heading] };
      if (!isOpen(terrain, next.x, next.y) || steps[squareOf(terrain, next)] >= 0) continue;
      steps[squareOf(terrain, next)] = steps[squareOf(terrain, cell)] + 1;
      queue.push(next);
    }
  }
  return steps;
}
