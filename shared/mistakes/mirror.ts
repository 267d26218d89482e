import { BLOCKS } from '../language/blocks';
import type { Block } from '../language/program';

const OPPOSITES: Readonly<Record<string, string>> = {
  left: 'right',
  right: 'left',
  east: 'west',
  west: 'east',
};

/** The block with the other side in its field, or nothing if it has no side. */
export function mirrored(block: Block): Block[] {
  if (typeof block.field !== 'string' || BLOCKS[block.type].fields === 'name') return [];
  const field = block.field.replace(/\b(left|right|east|west)$/, (side) => OPPOSITES[side]);
  return field === block.field ? [] : [{ ...block, field }];
}
