import type { Cell } from '../../shared/world/terrain';

/** Each layer of the picture is one SVG path, so that the largest maze is as cheap as a thumbnail. */
export function cellsOf(rows: readonly string[], tiles: string): Cell[] {
  return rows.flatMap((row, y) => [...row].flatMap((tile, x) => (tiles.includes(tile) ? [{ x, y }] : [])));
}

export function squares(cells: readonly Cell[], inset: number): string {
  const side = 1 - 2 * inset;
  return cells.map(({ x, y }) => `M${x + inset} ${y + inset}h${side}v${side}h${-side}z`).join('');
}

/** Dots, to be drawn with round line caps, at offsets that vary from cell to cell but never change. */
export function dots(cells: readonly Cell[], offsets: readonly (readonly [number, number])[]): string {
  const at = (base: number, offset: number, wobble: number): string =>
    (base + offset + ((wobble % 5) - 2) / 60).toFixed(2);
  return cells
    .flatMap(({ x, y }) =>
      offsets.map(
        ([dx, dy], index) =>
          `M${at(x, dx, 7 * x + 3 * y + index)} ${at(y, dy, 2 * x + 11 * y + 3 * index)}h0`,
      ),
    )
    .join('');
}
