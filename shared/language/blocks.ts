import { LIMITS } from '../limits';
import { DIRECTIONS, type Direction } from '../world/terrain';

/** A dropdown's choice or a repeat count (`'?'` until it is filled in), or null for a block with no field. */
export type Field = string | number | null;

/** What the interpreter does with a block. Sides are quarter turns to the right. */
export type Behaviour =
  | { readonly does: 'step'; readonly side: number }
  | { readonly does: 'face and step' }
  | { readonly does: 'turn' }
  | { readonly does: 'count' }
  | { readonly does: 'loop'; readonly until: 'goal' | 'blocked' }
  | { readonly does: 'branch' };

export interface BlockSpec {
  readonly behaviour: Behaviour;
  readonly bodyCount: 0 | 1 | 2;
  /** The dropdown's choices, `[null]` with no field, or `'count'` for a number. */
  readonly fields: readonly Field[] | 'count';
  /** The words in program text; a final `%` stands for the field. */
  readonly text: string;
  /** The words on the block as a learner sees it; `%` stands for the field. */
  readonly label: string;
  /** Nothing can follow this block in its sequence. */
  readonly isFinal?: true;
}

const SENSES = ['ahead', 'left', 'right'];

/** Every kind of block, by its toolbox name. */
const SPECS = {
  move: {
    behaviour: { does: 'step', side: 0 },
    bodyCount: 0,
    fields: [null],
    text: 'move',
    label: 'move forward',
  },
  'move back': {
    behaviour: { does: 'step', side: 2 },
    bodyCount: 0,
    fields: [null],
    text: 'move back',
    label: 'move backward',
  },
  turn: {
    behaviour: { does: 'turn' },
    bodyCount: 0,
    fields: ['left', 'right'],
    text: 'turn %',
    label: 'turn %',
  },
  compass: {
    behaviour: { does: 'face and step' },
    bodyCount: 0,
    fields: DIRECTIONS,
    text: 'move %',
    label: 'move %',
  },
  repeat: {
    behaviour: { does: 'count' },
    bodyCount: 1,
    fields: 'count',
    text: 'repeat %',
    label: 'repeat % times',
  },
  'repeat until goal': {
    behaviour: { does: 'loop', until: 'goal' },
    bodyCount: 1,
    fields: [null],
    text: 'repeat until goal',
    label: 'repeat until goal',
    isFinal: true,
  },
  'while path ahead': {
    behaviour: { does: 'loop', until: 'blocked' },
    bodyCount: 1,
    fields: [null],
    text: 'while path ahead',
    label: 'while path ahead',
  },
  if: { behaviour: { does: 'branch' }, bodyCount: 1, fields: SENSES, text: 'if path %', label: 'if path %' },
  'if else': {
    behaviour: { does: 'branch' },
    bodyCount: 2,
    fields: SENSES,
    text: 'if path %',
    label: 'if path % … else',
  },
} as const satisfies Record<string, BlockSpec>;

export type BlockType = keyof typeof SPECS;
export const BLOCKS: Readonly<Record<BlockType, BlockSpec>> = SPECS;
export const BLOCK_TYPES = Object.keys(SPECS) as readonly BlockType[];
/** A count or a dropdown that is not filled in yet. */
export const UNSET = '?';

/** A block without its bodies. */
export interface Head {
  readonly type: BlockType;
  readonly field: Field;
}

/** The quarter turns to the right that a turn makes, or that a branch looks. */
export function sideOf(field: Field): number {
  return field === 'right' ? 1 : field === 'left' ? 3 : 0;
}

export function headingOf(field: Field): number {
  return DIRECTIONS.indexOf(field as Direction);
}

export function isSameHead(a: Head, b: Head): boolean {
  return a.type === b.type && a.field === b.field;
}

export function isLoop({ type }: Head): boolean {
  const { does } = BLOCKS[type].behaviour;
  return does === 'count' || does === 'loop';
}

export function isBranch({ type }: Head): boolean {
  return BLOCKS[type].behaviour.does === 'branch';
}

export function headText({ type, field }: Head): string {
  const { text } = BLOCKS[type];
  return field === null ? text : text.slice(0, -1) + field;
}

/** Every head of a type, given the repeat counts to offer. */
export function headsOf(type: BlockType, counts: readonly Field[]): Head[] {
  const { fields } = BLOCKS[type];
  return (fields === 'count' ? counts : fields).map((field) => ({ type, field }));
}

export const ALL_COUNTS = Array.from({ length: LIMITS.repeatCount + 1 }, (_, count) => count);

/** Every head of a type that a program can hold, the unset one included. */
export function writableHeads(type: BlockType): Head[] {
  const heads = headsOf(type, ALL_COUNTS);
  return heads[0].field === null ? heads : [{ type, field: UNSET }, ...heads];
}
