import { InputError, within } from '../../errors';
import { parseJson } from '../../json';
import { LIMITS } from '../../limits';
import { quote } from '../../quote';
import type { CodeOrgCell } from '../../world/code-org';
import type { DrawingFile, ItemFile } from '../../world/drawing-file';
import { NOTHING } from '../../world/grid';
import { describeCell, type Cell } from '../../world/terrain';
import type { Report } from './report';
import { textOf, wholeNumber, type LevelWorld, type Settings } from './settings';

/** Clew's letter for each of Code.org's tile numbers. The number after the last is a start that is also a goal. */
export const TILES = ['#', '.', 'S', 'G', 'X'];
const START_AND_GOAL = TILES.length;
const PATH = TILES.indexOf('.');

interface Square {
  readonly tile: number;
  readonly cell: CodeOrgCell;
}

/** Turns a level's `serialized_maze`, or else its old arrays, into rows of letters and the items on them. */
export function readGrid(
  world: LevelWorld,
  settings: Settings,
  report: Report,
): Pick<DrawingFile, 'maze' | 'items'> {
  const squares = readSquares(world, settings);
  const width = Math.max(...squares.map((row) => row.length));
  if (squares.some((row) => row.length < width))
    report('changed', 'Short rows of the maze were filled with walls.');
  const rows = squares.map((row) => row.map(({ tile }) => (TILES[tile] ?? '.').replace(/[SG]/, '.')));

  const start = findLast(squares, 'S', 'start', report);
  if (!start) throw new InputError('The maze has no start.');
  const goal = findGoal(world, squares, report);
  if (start.x === goal?.x && start.y === goal.y)
    throw new InputError(`The start is also the goal, at ${describeCell(start)}. Clew needs them apart.`);
  rows[start.y][start.x] = 'S';
  if (goal) rows[goal.y][goal.x] = 'G';

  const items = squares.flatMap((row, y) =>
    row.flatMap((square, x) => readItem(world, settings, square, { x, y }, report) ?? []),
  );
  return { maze: rows.map((row) => row.join('').padEnd(width, '#')), ...(items.length > 0 && { items }) };
}

function readSquares({ codeOrg: { cells } }: LevelWorld, settings: Settings): Square[][] {
  const isOld = settings.serialized_maze === undefined;
  const saved = settings.serialized_maze ?? settings.maze;
  if (saved === undefined)
    throw new InputError('The level holds no maze. It may use one that is built into Code.org.');
  const dirt = isOld && cells ? readRows(settings.initial_dirt ?? [], 'initial_dirt') : [];
  return readRows(saved, 'maze').map((row, y) =>
    row.map((entry, x): Square => {
      const place = describeCell({ x, y });
      const isCell = typeof entry === 'object' && entry !== null && 'tileType' in entry;
      const text = textOf(isCell ? entry.tileType : entry);
      const tile = cells?.oldPaths?.includes(text) ? PATH : wholeNumber(text);
      if (tile === undefined || tile > START_AND_GOAL)
        throw new InputError(`The maze has the unknown tile ${quote(text)} at ${place}.`);
      if (!cells) return { tile, cell: {} };
      if (isCell) return { tile, cell: readCell(entry, place) };
      const value = readAmount(dirt[y]?.[x], place) ?? 0;
      return { tile, cell: cells.fromOldArrays?.(text, value) ?? (value === 0 ? {} : { value }) };
    }),
  );
}

function readRows(saved: unknown, name: string): unknown[][] {
  const rows = typeof saved === 'string' ? within(name, () => parseJson(saved)) : saved;
  if (!Array.isArray(rows) || !rows.every(Array.isArray))
    throw new InputError(`The ${name} is not a list of rows.`);
  if (rows.length > LIMITS.mazeSide || rows.some((row) => row.length > LIMITS.mazeSide))
    throw new InputError(`The ${name} is larger than the limit of ${LIMITS.mazeSide} × ${LIMITS.mazeSide}.`);
  return rows;
}

function readCell(saved: object, place: string): CodeOrgCell {
  const set = Object.entries(saved).filter(([, value]) => value !== null && value !== '');
  const cell = Object.fromEntries(
    set.map(([key, value]) => [key, wholeNumber(value) ?? withoutObjects(value)]),
  );
  return { ...cell, value: readAmount(cell.value, place), range: readAmount(cell.range, place) };
}

/** A cell holds numbers, words and lists of them. An object could not even be turned into a number. */
function withoutObjects(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withoutObjects);
  return typeof value === 'object' && value !== null ? JSON.stringify(value) : value;
}

function readAmount(saved: unknown, place: string): number | undefined {
  if (saved === undefined || saved === null) return undefined;
  const text = textOf(saved);
  if (/^-?\d+$/.test(text) && Math.abs(Number(text)) <= LIMITS.amount) return Number(text) + 0;
  throw new InputError(
    `The amount ${quote(text)} at ${place} is not a whole number within the limit of ${LIMITS.amount}.`,
  );
}

function readItem(
  { codeOrg }: LevelWorld,
  settings: Settings,
  { tile, cell }: Square,
  place: Cell,
  report: Report,
): ItemFile | undefined {
  const item = codeOrg.cells?.read(cell, { isPath: tile === PATH, settings });
  if (!item) return undefined;
  if (!['#', 'X'].includes(TILES[tile])) return { row: place.y + 1, column: place.x + 1, ...item };
  if (item.kind !== NOTHING && (item.amount !== 0 || item.upTo)) {
    const kinds = [item.kind].flat().join(' or ');
    report('left out', `The ${kinds} at ${describeCell(place)}, where nobody can stand.`);
  }
  return undefined;
}

function findGoal(world: LevelWorld, squares: readonly Square[][], report: Report): Cell | undefined {
  if (world.goalSquare === 'none') {
    for (const cell of findTiles(squares, 'G'))
      report(
        'changed',
        `The goal at ${describeCell(cell)} is a plain square, since it does not count in ${world.title}.`,
      );
    return undefined;
  }
  const goal = findLast(squares, 'G', 'goal', report);
  if (!goal && world.goalSquare === 'required') throw new InputError('The maze has no goal.');
  return goal;
}

function findTiles(squares: readonly Square[][], letter: string): Cell[] {
  return squares.flatMap((row, y) =>
    row.flatMap(({ tile }, x) => (TILES[tile] === letter || tile === START_AND_GOAL ? [{ x, y }] : [])),
  );
}

/** Code.org reads the rows in order, so the last start or goal is the one that counts. */
function findLast(
  squares: readonly Square[][],
  letter: string,
  name: string,
  report: Report,
): Cell | undefined {
  const cells = findTiles(squares, letter);
  const last = cells.at(-1);
  if (last && cells.length > 1) {
    report(
      'changed',
      `The maze has ${cells.length} ${name}s. As on Code.org the last counts, at ${describeCell(last)}; the rest became path.`,
    );
  }
  return last;
}
