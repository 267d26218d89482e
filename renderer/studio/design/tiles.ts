import type { Cell } from '../../../shared/world/terrain';

export type Tile = '#' | '.' | 'X' | 'S' | 'G';
export type Rows = readonly string[];

export const TILE_NAMES: Readonly<Record<Tile, string>> = {
  '.': 'Path',
  '#': 'Wall',
  X: 'Obstacle',
  S: 'Start',
  G: 'Goal',
};

export function tileAt(rows: Rows, { x, y }: Cell): Tile | undefined {
  return rows[y]?.[x] as Tile | undefined;
}

export function isOpenAt(rows: Rows, cell: Cell): boolean {
  return '.SG'.includes(tileAt(rows, cell) ?? '#');
}

export function findTile(rows: Rows, tile: Tile): Cell | undefined {
  const y = rows.findIndex((row) => row.includes(tile));
  return y < 0 ? undefined : { x: rows[y].indexOf(tile), y };
}

export function setTile(rows: Rows, { x, y }: Cell, tile: Tile): string[] {
  return rows.with(y, rows[y].slice(0, x) + tile + rows[y].slice(x + 1));
}

export function withoutTile(rows: Rows, tile: Tile): string[] {
  return rows.map((row) => row.replaceAll(tile, '.'));
}

export function isLandmark(tile: string | undefined): tile is 'S' | 'G' {
  return tile === 'S' || tile === 'G';
}

/** Whether the cell has the only start, or the only goal. */
export function hasOnlyLandmark(rows: Rows, cell: Cell): boolean {
  const tile = tileAt(rows, cell);
  return isLandmark(tile) && rows.join('').split(tile).length === 2;
}

/** The start and the goal move when placed, and are never painted over, so a grid keeps one of each. */
export function paintTiles(rows: Rows, cells: readonly Cell[], tile: Tile): string[] {
  return cells.reduce<string[]>(
    (painted, cell) =>
      hasOnlyLandmark(painted, cell)
        ? painted
        : setTile(isLandmark(tile) ? withoutTile(painted, tile) : painted, cell, tile),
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
