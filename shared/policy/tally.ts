import { BLOCKS, BLOCK_TYPES, type Head } from '../language/blocks';
import type { Block, Program } from '../language/program';

/** How often a program has each head, each type, and each of those in each kind of place. */
export interface Tally {
  head(head: Head): number;
  type(head: Head): number;
  /** `place` comes from `placeOf`. */
  headIn(place: number, head: Head): number;
  typeIn(place: number, head: Head): number;
}

const TYPE_NUMBERS = new Map(BLOCK_TYPES.map((type, index) => [type, index + 1]));
const FIELD_SPAN = 128;
const PLACE_SPAN = FIELD_SPAN * (BLOCK_TYPES.length + 1);

function typeKey({ type }: Head): number {
  return (TYPE_NUMBERS.get(type) ?? 0) * FIELD_SPAN;
}

function headKey(head: Head): number {
  const { fields } = BLOCKS[head.type];
  if (fields !== 'count') return typeKey(head) + 1 + fields.indexOf(head.field);
  return typeKey(head) + 2 + (typeof head.field === 'number' ? head.field : -1);
}

/** Names a kind of place: the top level, or one body of one type of block. */
export function placeOf(parent: Block | undefined, bodyIndex: number): number {
  return parent ? 2 * (TYPE_NUMBERS.get(parent.type) ?? 0) + bodyIndex : 1;
}

export function tallyOf(program: Program): Tally {
  const counts = new Map<number, number>();
  const count = (key: number): number => counts.get(key) ?? 0;
  const visit = (sequence: Program, place: number): void => {
    for (const block of sequence) {
      const offset = place * PLACE_SPAN;
      for (const key of [headKey(block), typeKey(block), offset + headKey(block), offset + typeKey(block)]) {
        counts.set(key, count(key) + 1);
      }
      block.bodies.forEach((body, index) => visit(body, placeOf(block, index)));
    }
  };
  visit(program, placeOf(undefined, 0));
  return {
    head: (head) => count(headKey(head)),
    type: (head) => count(typeKey(head)),
    headIn: (place, head) => count(place * PLACE_SPAN + headKey(head)),
    typeIn: (place, head) => count(place * PLACE_SPAN + typeKey(head)),
  };
}

/** The sequences of a program, by the kind of place that they fill. */
export function sequencesByPlace(program: Program): Map<number, Program[]> {
  const found = new Map<number, Program[]>();
  const visit = (sequence: Program, place: number): void => {
    found.set(place, [...(found.get(place) ?? []), sequence]);
    for (const block of sequence) block.bodies.forEach((body, index) => visit(body, placeOf(block, index)));
  };
  visit(program, placeOf(undefined, 0));
  return found;
}
