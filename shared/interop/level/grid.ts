import { InputError, within } from '../../errors';
import { LIMITS } from '../../limits';
import { describeCell, type Cell } from '../../world/terrain';
import { parseJson } from '../../json';
import { quote } from '../../quote';
import type { Report } from './report';

/** Clew's letter for each of Code.org's tile numbers. The number after the last is a start that is also a goal. */
export const TILES = ['#', '.', 'S', 'G', 'X'];
const START_AND_GOAL = TILES.length;

/** Turns a level's `maze` or `serialized_maze` into rows of letters. */
export function readGrid(saved: unknown, report: Report): string[] {
  const tiles = readTiles(typeof saved === 'string' ? within('maze', () => parseJson(saved)) : saved);
  const width = Math.max(...tiles.map((row) => row.length));
  if (tiles.some((row) => row.length < width))
    report('changed', 'Short rows of the maze were filled with walls.');
  const start = findLast(tiles, 'S', 'start', report);
  const goal = findLast(tiles, 'G', 'goal', report);
  if (start.x === goal.x && start.y === goal.y) {
    throw new InputError(`The start is also the goal, at ${describeCell(start)}. Clew needs them apart.`);
  }
  const rows = tiles.map((row) => row.map((tile) => (TILES[tile] ?? '.').replace(/[SG]/, '.')));
  rows[start.y][start.x] = 'S';
  rows[goal.y][goal.x] = 'G';
  return rows.map((row) => row.join('').padEnd(width, '#'));
}

function readTiles(grid: unknown): number[][] {
  if (!Array.isArray(grid) || !grid.every(Array.isArray))
    throw new InputError('The maze is not a list of rows.');
  if (grid.length > LIMITS.mazeSide || grid.some((row) => row.length > LIMITS.mazeSide)) {
    throw new InputError(`The maze is larger than the limit of ${LIMITS.mazeSide} × ${LIMITS.mazeSide}.`);
  }
  return grid.map((row: unknown[], y) =>
    row.map((cell, x) => {
      const typed = typeof cell === 'object' && cell !== null && 'tileType' in cell ? cell.tileType : cell;
      const text = typeof typed === 'object' ? '{…}' : String(typed).trim();
      if (/^\d$/.test(text) && Number(text) <= START_AND_GOAL) return Number(text);
      throw new InputError(`The maze has the unknown tile ${quote(text)} at ${describeCell({ x, y })}.`);
    }),
  );
}

/** Code.org reads the rows in order, so the last start or goal is the one that counts. */
function findLast(tiles: readonly number[][], letter: string, name: string, report: Report): Cell {
  const cells = tiles.flatMap((row, y) =>
    row.flatMap((tile, x) => (TILES[tile] === letter || tile === START_AND_GOAL ? [{ x, y }] : [])),
  );
  const last = cells.at(-1);
  if (!last) throw new InputError(`The maze has no ${name}.`);
  if (cells.length > 1) {
    report(
      'changed',
      `The maze has ${cells.length} ${name}s. As on Code.org the last counts, at ${describeCell(last)}; the rest became path.`,
    );
  }
  return last;
}
