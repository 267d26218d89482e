import { BLOCKS, type Field, type Head } from '../language/blocks';
import type { Block } from '../language/program';

const OPPOSITES = [
  ['left', 'right'],
  ['right', 'left'],
  ['east', 'west'],
  ['west', 'east'],
];

/** The field with the other side in it, or nothing if it names no side. */
export function mirroredField({ type, field }: Head): Field | undefined {
  if (typeof field !== 'string' || BLOCKS[type].fields === 'name') return undefined;
  const lastWord = field.lastIndexOf(' ') + 1;
  const opposite = OPPOSITES.find(([side]) => side === field.slice(lastWord))?.[1];
  return opposite && field.slice(0, lastWord) + opposite;
}

/** The block's mirror image, if it has one. */
export function mirrored(block: Block): Block[] {
  const field = mirroredField(block);
  return field === undefined ? [] : [{ ...block, field }];
}
