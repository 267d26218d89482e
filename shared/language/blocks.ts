import { LIMITS } from '../limits';
import type { Action, World } from '../world/world';
import { WORLDS } from '../worlds';
import { UNSET, sensorText, testOf, usualTests } from './tests';

export { UNSET };

/** A kind of block: one of the language's own, or the name of a world's action. */
export type BlockType = string;

/** A dropdown's choice, a count, a test or a function's name; `UNSET` until it is filled in; null if there is none. */
export type Field = string | number | null;

/** A block without its bodies. */
export interface Head {
  readonly type: BlockType;
  readonly field: Field;
}

/** What a block is for, in any world. A `count` loops so many times, and a `loop` until a test stops it. */
export type Role = Action['role'] | 'count' | 'loop' | 'branch' | 'function' | 'call';

export interface BlockSpec {
  readonly role: Role;
  readonly bodyCount: 0 | 1 | 2;
  /** The dropdown's choices, `[null]` with no field, or what kind of thing the field is. */
  readonly fields: readonly Field[] | 'count' | 'test' | 'name';
  /** The words in program text; a final `%` stands for the field. */
  readonly text: string;
  /** The words on the block as a learner sees it; `%` stands for the field. */
  readonly label: string;
  /** Nothing can follow this block in its sequence. */
  readonly isFinal: boolean;
  readonly action: Action | undefined;
}

function specOf(
  role: Role,
  bodyCount: 0 | 1 | 2,
  fields: BlockSpec['fields'],
  text: string,
  rest: Partial<BlockSpec> = {},
): BlockSpec {
  return { role, bodyCount, fields, text, label: text, isFinal: false, action: undefined, ...rest };
}

/** The blocks that every world has. */
const CONTROL: Readonly<Record<BlockType, BlockSpec>> = {
  repeat: specOf('count', 1, 'count', 'repeat %', { label: 'repeat % times' }),
  'repeat until goal': specOf('loop', 1, [null], 'repeat until goal', { isFinal: true }),
  while: specOf('loop', 1, 'test', 'while %'),
  until: specOf('loop', 1, 'test', 'until %'),
  if: specOf('branch', 1, 'test', 'if %'),
  'if else': specOf('branch', 2, 'test', 'if %'),
  function: specOf('function', 1, 'name', 'function %'),
  call: specOf('call', 0, 'name', 'call %'),
};

function actionSpec(action: Action): [BlockType, BlockSpec] {
  const { name, role, choices = [null], text = name, label = text } = action;
  return [name, specOf(role, 0, choices, text, { label, action })];
}

/** Every kind of block of every world. */
export const BLOCKS: Readonly<Record<BlockType, BlockSpec>> = {
  ...Object.fromEntries(WORLDS.flatMap((world) => world.actions.map(actionSpec))),
  ...CONTROL,
};
export const BLOCK_TYPES: readonly BlockType[] = Object.keys(BLOCKS);
export const ALL_COUNTS = Array.from({ length: LIMITS.repeatCount + 1 }, (_, count) => count);

/** The kinds of block that a world has, in the order of a toolbox. */
export function blockTypesOf(world: World): BlockType[] {
  return [...world.actions.map(({ name }) => name), ...Object.keys(CONTROL)];
}

/** The heads of a type in a world, given the counts or the function names to offer. */
export function headsOf(world: World, type: BlockType, offered: readonly Field[] = []): Head[] {
  const { fields } = BLOCKS[type];
  const all = fields === 'test' ? usualTests(world) : typeof fields === 'string' ? offered : fields;
  return all.map((field) => ({ type, field }));
}

export function belongsTo(world: World, { type, field }: Head): boolean {
  const { action, fields } = BLOCKS[type];
  const test = fields === 'test' ? testOf(field) : undefined;
  return action ? world.actions.includes(action) : !test || world.sensors.includes(test.sensor);
}

export function roleOf({ type }: Pick<Head, 'type'>): Role {
  return BLOCKS[type].role;
}

export function isSameHead(a: Head, b: Head): boolean {
  return a.type === b.type && a.field === b.field;
}

export function isLoop(head: Pick<Head, 'type'> | undefined): boolean {
  return head !== undefined && (roleOf(head) === 'count' || roleOf(head) === 'loop');
}

export function isBranch(head: Pick<Head, 'type'> | undefined): boolean {
  return head !== undefined && roleOf(head) === 'branch';
}

export function isUnset({ type, field }: Head): boolean {
  return typeof field === 'string' && field.endsWith(UNSET) && BLOCKS[type].fields !== 'name';
}

const texts = Object.fromEntries(BLOCK_TYPES.map((type) => [type, new Map<Field, string>()]));

export function headText({ type, field }: Head): string {
  const known = texts[type].get(field);
  if (known !== undefined) return known;
  const { text, fields } = BLOCKS[type];
  const test = fields === 'test' ? testOf(field) : undefined;
  const whole =
    field === null ? text : text.slice(0, -1) + (test && !test.comparison ? sensorText(test.sensor) : field);
  // There is no end to the names that learners give their functions.
  if (fields !== 'name') texts[type].set(field, whole);
  return whole;
}
