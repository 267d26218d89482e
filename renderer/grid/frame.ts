import type { Cell, Terrain } from '../../shared/world/terrain';
import { cellsOf } from './shapes';

/** A rectangle of whole cells, from its top left one. */
export interface Frame extends Cell {
  readonly width: number;
  readonly height: number;
}

/** The least that holds all but the walls of these grids. */
export function frameAround(grids: readonly Terrain[]): Frame {
  let [left, top, right, bottom] = [Infinity, Infinity, 0, 0];
  for (const { x, y } of grids.flatMap(({ rows }) => cellsOf(rows, '.SGX')))
    [left, top, right, bottom] = [
      Math.min(left, x),
      Math.min(top, y),
      Math.max(right, x),
      Math.max(bottom, y),
    ];
  return { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
}

export function isWithin({ x, y, width, height }: Frame, cell: Cell): boolean {
  return cell.x >= x && cell.x < x + width && cell.y >= y && cell.y < y + height;
}
