import { InputError } from '../errors';
import { quote } from '../quote';
import { BLOCKS, belongsTo, headText, type BlockType, type Field, type Head } from './blocks';
import type { World } from '../world/world';
import { readHead } from './read-head';
import { testOf } from './tests';

/**
 * What a name in a toolbox or a limit stands for: a whole type (`turn`, `if else`), one choice of it in the
 * block's own words (`move east`, `while path ahead`, `if else at flower`), or any comparison of one amount
 * (`if nectar`).
 */
export interface BlockName {
  readonly name: string;
  readonly type: BlockType;
  /** Missing where it stands for the whole type. */
  readonly field?: Field;
  matches(head: Head): boolean;
}

export function readBlockName(name: string): BlockName {
  if (Object.hasOwn(BLOCKS, name)) return { name, type: name, matches: ({ type }) => type === name };
  const words = name.replace(/^if else /, 'if ');
  const head = tryHead(words) ?? tryHead(`${words} = ?`);
  if (!head) throw new InputError(`${quote(name)} is not a block.`);
  const type = words === name ? head.type : 'if else';
  const test = BLOCKS[type].fields === 'test' ? testOf(head.field) : undefined;
  const isChoice = (field: Field): boolean =>
    test?.number === '?' ? testOf(field)?.sensor === test.sensor : field === head.field;
  return { name, type, field: head.field, matches: (other) => other.type === type && isChoice(other.field) };
}

function tryHead(words: string): Head | undefined {
  try {
    return readHead(words);
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** The name that stands for just this head. With `anyAmount`, for every comparison of its sensor. */
export function nameOfHead(head: Head, anyAmount = true): string {
  const text = headText(head).replace(/^if /, `${head.type} `);
  return anyAmount && BLOCKS[head.type].fields === 'test' ? text.replace(/ [=<>] \S+$/, '') : text;
}

export function refuseForeignName(world: World, name: string): void {
  const { type, field = null } = readBlockName(name);
  if (!belongsTo(world, { type, field }))
    throw new InputError(`${quote(name)} is not a block of the ${world.title} world.`);
}
