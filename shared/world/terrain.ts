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

export interface Maze {
  readonly rows: readonly string[];
  readonly width: number;
  readonly height: number;
  readonly start: Pose;
  readonly goal: Cell;
  /** By `y * width + x`: 1 where one can stand. */
  readonly open: Uint8Array;
  /** By `y * width + x`: the fewest steps to the goal, or -1 where there is no way. */
  readonly stepsToGoal: Int16Array;
}

export function isOpen(maze: Pick<Maze, 'width' | 'height' | 'open'>, x: number, y: number): boolean {
  return x >= 0 && y >= 0 && x < maze.width && y < maze.height && maze.open[y * maze.width + x] === 1;
}

export function isGoalReachable(maze: Maze): boolean {
  return maze.stepsToGoal[maze.start.y * maze.width + maze.start.x] >= 0;
}

export function describeCell({ x, y }: Cell): string {
  return `row ${y + 1}, column ${x + 1}`;
}

export function parseMaze(typedRows: readonly string[], facing: Direction): Maze {
  const rows = typedRows.map((row) => row.replace(/\s/g, '').toUpperCase()).filter((row) => row !== '');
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
  const start = findOnly(rows, 'S', 'start');
  const goal = findOnly(rows, 'G', 'goal');
  const grid = {
    width,
    height,
    open: Uint8Array.from(rows.join(''), (tile) => Number('.SG'.includes(tile))),
  };
  return {
    ...grid,
    rows,
    start: { ...start, heading: DIRECTIONS.indexOf(facing) },
    goal,
    stepsToGoal: floodFrom(goal, grid),
  };
}

function findOnly(rows: readonly string[], tile: string, name: string): Cell {
  const cells = rows.flatMap((row, y) => [...row].flatMap((other, x) => (other === tile ? [{ x, y }] : [])));
  if (cells.length === 0) throw new InputError(`The maze has no ${name} (${tile}).`);
  if (cells.length > 1) {
    const places = cells.slice(0, 2).map(describeCell).join(' and at ');
    throw new InputError(`The maze has more than one ${name} (${tile}): at ${places}.`);
  }
  return cells[0];
}

function floodFrom(origin: Cell, grid: Pick<Maze, 'width' | 'height' | 'open'>): Int16Array {
  const steps = new Int16Array(grid.open.length).fill(-1);
  steps[origin.y * grid.width + origin.x] = 0;
  const queue = [origin];
  for (const cell of queue) {
    for (let heading = 0; heading < 4; heading++) {
      const x = cell.x + STEP_X[heading];
      const y = cell.y + STEP_Y[heading];
      if (!isOpen(grid, x, y) || steps[y * grid.width + x] >= 0) continue;
      steps[y * grid.width + x] = steps[cell.y * grid.width + cell.x] + 1;
      queue.push({ x, y });
    }
  }
  return steps;
}
