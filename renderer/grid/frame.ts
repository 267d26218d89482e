import type { Cell, Terrain } from '../../shared/world/terrain';
import { cellsOf } from './shapes';

/** A rectangle of whole cells, from its top left one. */
export interface Frame extends Cell {
  readonly width: number;
  readonly height: number;
}

/** The least that holds all but the walls of these grids. */
export function frameAround(grids: readonly Terrain[]): Frame {
  const cells = grids.flatMap(({ rows }) => cellsOf(rows, '.SGX'));
  // In sets, since all the cells of many grids would be too many arguments.
  const [xs, ys] = [new Set(cells.map(({ x }) => x)), new Set(cells.map(({ y }) => y))];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) - x + 1, height: Math.max(...ys) - y + 1 };
}

export function isWithin({ x, y, width, height }: Frame, cell: Cell): boolean {
  return cell.x >= x && cell.x < x + width && cell.y >= y && cell.y < y + height;
}
