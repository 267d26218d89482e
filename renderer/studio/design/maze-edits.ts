import { sentencesWithDirections } from '../../../shared/checks/directions';
import type { TaskFile } from '../../../shared/task/task-file';
import { EARLIER_PUZZLE, puzzleOf } from '../../../shared/task/approvals';
import { LIMITS } from '../../../shared/limits';
import { DIRECTIONS, type Cell, type Direction } from '../../../shared/world/terrain';
import type { Entry } from '../review/entries';

export type Tile = '#' | '.' | 'X' | 'S' | 'G';
export type Rows = readonly string[];

const MARKERS = ['S', 'G'] as const;

/** Rows that can be drawn on, whatever was typed in the file: a rectangle of known tiles. */
export function drawableRows(typed: Rows): string[] {
  const rows = typed
    .map((row) => row.replace(/\s/g, '').toUpperCase())
    .filter((row) => row !== '')
    .slice(0, LIMITS.mazeSide)
    .map((row) => row.slice(0, LIMITS.mazeSide).replace(/[^#.XSG]/g, '#'));
  const width = Math.max(2, ...rows.map((row) => row.length));
  return (rows.length > 0 ? rows : ['']).map((row) => row.padEnd(width, '#'));
}

export function findTile(rows: Rows, tile: Tile): Cell | undefined {
  const y = rows.findIndex((row) => row.includes(tile));
  return y < 0 ? undefined : { x: rows[y].indexOf(tile), y };
}

/** The start and the goal move when placed, and are never painted over, so a maze keeps one of each. */
export function paint(rows: Rows, cells: readonly Cell[], tile: Tile): string[] {
  return cells.reduce<string[]>(
    (painted, cell) => {
      const old = painted[cell.y][cell.x];
      if (isMarker(old) && old !== tile && countTile(painted, old) === 1) return painted;
      return setTile(isMarker(tile) ? painted.map((row) => row.replaceAll(tile, '.')) : painted, cell, tile);
    },
    [...rows],
  );
}

/** The cells after `from` up to `to`, each beside the last, so that a fast drag leaves no gap in a path. */
export function cellsBetween(from: Cell, to: Cell): Cell[] {
  const across = Math.abs(to.x - from.x);
  const down = Math.abs(to.y - from.y);
  const cells: Cell[] = [];
  for (let x = 0, y = 0; x < across || y < down;) {
    if ((x + 0.5) * down < (y + 0.5) * across) x++;
    else y++;
    cells.push({ x: from.x + x * Math.sign(to.x - from.x), y: from.y + y * Math.sign(to.y - from.y) });
  }
  return cells;
}

/** Grows or shrinks at the right and the bottom. A start or goal that is cut off moves to the nearest cell. */
export function resize(rows: Rows, width: number, height: number): string[] {
  if (width * height < MARKERS.length) return [...rows];
  let resized = Array.from({ length: height }, (_, y) => (rows[y] ?? '').slice(0, width).padEnd(width, '#'));
  for (const marker of MARKERS) {
    const old = findTile(rows, marker);
    if (!old || findTile(resized, marker)) continue;
    const distance = ({ x, y }: Cell): number => Math.hypot(x - old.x, y - old.y);
    const free = resized.flatMap((row, y) => [...row].flatMap((tile, x) => (isMarker(tile) ? [] : { x, y })));
    resized = setTile(resized, free.sort((a, b) => distance(a) - distance(b))[0], marker);
  }
  return resized;
}

/** A quarter turn clockwise. The task's programs turn with the maze, so they still work. */
export function rotate(file: TaskFile): TaskFile {
  const rows = drawableRows(file.maze);
  const maze = [...rows[0]].map((_, x) => rows.reduce((column, row) => row[x] + column, ''));
  return redirect(file, maze, { north: 'east', east: 'south', south: 'west', west: 'north' });
}

/** Left and right change places in the task's programs too, so they still work. */
export function mirror(file: TaskFile, axis: 'left to right' | 'top to bottom'): TaskFile {
  const rows = drawableRows(file.maze);
  const sides = { left: 'right', right: 'left' };
  if (axis === 'top to bottom') {
    return redirect(file, rows.toReversed(), { ...sides, north: 'south', south: 'north' });
  }
  const maze = rows.map((row) => [...row].reverse().join(''));
  return redirect(file, maze, { ...sides, east: 'west', west: 'east' });
}

export function turnRight(facing: Direction): Direction {
  return DIRECTIONS[(DIRECTIONS.indexOf(facing) + 1) % DIRECTIONS.length];
}

/** Works on the text, so that the author's layout stays, and a program with a typing error turns too. */
function redirect(file: TaskFile, maze: string[], words: Readonly<Record<string, string>>): TaskFile {
  const pattern = new RegExp(Object.keys(words).join('|'), 'gi');
  const swap = (text: string): string => text.replace(pattern, (word) => words[word.toLowerCase()]);
  const turned = {
    ...file,
    maze,
    facing: swap(file.facing) as Direction,
    start: file.start && swap(file.start),
    solutions: file.solutions?.map(swap),
    milestones: file.milestones?.map(swap),
    looseBlocks: file.looseBlocks?.map((loose) => ({ ...loose, stacks: loose.stacks.map(swap) })),
    misconceptions: file.misconceptions?.map((known) => ({ ...known, programs: known.programs.map(swap) })),
  };
  const [before, after] = [file, turned].map(puzzleOf);
  const carry = <T extends Entry>(entry: T): T => {
    const moved = { ...entry, program: swap(entry.program), next: swap(entry.next) };
    if (entry.puzzle === undefined) return moved;
    if (entry.puzzle === before) return { ...moved, puzzle: after };
    // One that was given for another puzzle must not hold, turned, if the task becomes that puzzle again.
    return entry.puzzle === after ? entry : { ...moved, puzzle: EARLIER_PUZZLE };
  };
  // Words cannot be turned, so a pin whose words name a way that has changed goes to Review.
  const outdated = sentencesWithDirections(file).filter(
    ({ field, directions }) => field === 'pinnedHints' && directions.some((way) => way in words),
  );
  return {
    ...turned,
    pinnedHints: file.pinnedHints
      ?.map(carry)
      .map((pin, at) =>
        outdated.some(({ index }) => index === at) ? { ...pin, puzzle: EARLIER_PUZZLE } : pin,
      ),
    approvedHints: file.approvedHints?.map(carry),
  };
}

export function isMarker(tile: string): tile is 'S' | 'G' {
  return tile === 'S' || tile === 'G';
}

export function countTile(rows: Rows, tile: string): number {
  return rows.join('').split(tile).length - 1;
}

function setTile(rows: Rows, { x, y }: Cell, tile: Tile): string[] {
  return rows.with(y, rows[y].slice(0, x) + tile + rows[y].slice(x + 1));
}
