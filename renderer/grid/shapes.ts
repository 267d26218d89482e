import type { Colour } from '../../shared/world/sprites';
import type { Cell } from '../../shared/world/terrain';

/** A sprite's units to the side of a square. */
const SPRITE_SIZE = 100;
export const SPRITE_SCALE = `scale(${1 / SPRITE_SIZE})`;

export const centreOn = ({ x, y }: Cell): string => `translate(${x + 0.5} ${y + 0.5}) ${SPRITE_SCALE}`;
export const keyOf = ({ x, y }: Cell): string => `${x} ${y}`;
export const isSameCell = (a: Cell, b: Cell): boolean => a.x === b.x && a.y === b.y;

export function paint(colour: Colour = 'none'): string {
  return typeof colour === 'string' ? colour : `light-dark(${colour.join(', ')})`;
}

export function cellsOf(rows: readonly string[], tiles: string): Cell[] {
  return rows.flatMap((row, y) => [...row].flatMap((tile, x) => (tiles.includes(tile) ? [{ x, y }] : [])));
}

/** One path, in a sprite's units, with a copy of `d` on each cell. So the largest grid is as cheap as a thumbnail. */
export function stamp(d: string, cells: readonly Cell[]): string {
  const at = (cell: number, offset: string): number => (cell + 0.5) * SPRITE_SIZE + Number(offset);
  return cells
    .map((cell) =>
      d.replace(
        /M(-?[\d.]+) ?(-?[\d.]+)/g,
        (_, x: string, y: string) => `M${at(cell.x, x)} ${at(cell.y, y)}`,
      ),
    )
    .join('');
}
