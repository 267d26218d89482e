import { getOrCreate } from '../collections';
import type { Edit } from '../language/edit';
import {
  BLOCKS,
  BLOCK_TYPES,
  UNSET,
  blockTypesOf,
  headText,
  headsOf,
  type Field,
  type Head,
} from '../language/blocks';
import { isCall, isDefinition } from '../language/functions';
import { blockAt, indexOf, parentAt, sequenceAt, type Path, type Program } from '../language/program';
import { COMPARISONS, testOf } from '../language/tests';
import { DIRECTIONS } from '../world/terrain';
import type { World } from '../world/world';
import { WORLDS } from '../worlds';

/**
 * A fragment is a block in its context: `[place, previous block, block]`, or `[place, block]` for its nesting
 * alone. The checker looks up hundreds for each hint, so a fragment is packed into one small number.
 */
export type Fragment = number;

/** Stands for the previous block at the start of a sequence. */
export const FIRST = 'first';
export const MAIN_PROGRAM = 'in the main program';
const ELSE = 'in else';
const ANY_NUMBER = 'N';
const COUNTS = [ANY_NUMBER, UNSET, 0, 1];

/** The grammar does not tell one function from another, nor one large number from another. */
function tokenOf({ type, field }: Head): string {
  const { fields, role } = BLOCKS[type];
  if (fields === 'name') return type;
  const text = headText({ type, field });
  const number = role === 'count' ? field : testOf(field)?.number;
  return typeof number === 'number' && number > 1 ? text.replace(/\d+$/, ANY_NUMBER) : text;
}

function headsIn(world: World): Head[] {
  const comparisons = world.sensors
    .filter(({ isAmount }) => isAmount)
    .flatMap(({ name }) => COMPARISONS.flatMap((sign) => [0, 1, 2].map((n) => `${name} ${sign} ${n}`)));
  return blockTypesOf(world).flatMap((type) => [
    ...headsOf(world, type, COUNTS),
    ...(BLOCKS[type].fields === 'test' ? comparisons.map((field) => ({ type, field })) : []),
  ]);
}

/** An `if` has the same token with or without an `else`. */
const tokensIn = (heads: readonly Head[]): string[] => [...new Set(heads.map(tokenOf))];
const HEADS = WORLDS.flatMap(headsIn);
export const BLOCK_TOKENS = tokensIn(HEADS);
/** The place at index `i` is the first body of the block token at index `i`. */
const PLACES = [...BLOCK_TOKENS.map((token) => `in ${token}`), MAIN_PROGRAM, ELSE];
const NEIGHBOURS = [...BLOCK_TOKENS, FIRST];
const [MAIN_INDEX, ELSE_INDEX] = [MAIN_PROGRAM, ELSE].map((place) => PLACES.indexOf(place));
const FIRST_INDEX = NEIGHBOURS.indexOf(FIRST);
const NESTING_ALONE = NEIGHBOURS.length;
const BASE = PLACES.length;

export const PLACE_TOKENS = [
  MAIN_PROGRAM,
  ...tokensIn(HEADS.filter(({ type }) => BLOCKS[type].bodyCount > 0)).map((token) => `in ${token}`),
  ELSE,
];

const tokenIndexes = Object.fromEntries(BLOCK_TYPES.map((type) => [type, new Map<Field, number>()]));

function tokenIndex(head: Head): number {
  const indexes = tokenIndexes[head.type];
  const field = isCall(head) || isDefinition(head) ? null : head.field;
  let index = indexes.get(field);
  if (index === undefined) {
    // A dropdown that is not filled in reads as its first choice.
    index = BLOCK_TOKENS.indexOf(tokenOf(head));
    if (index < 0) index = tokenIndex(HEADS.find(({ type }) => type === head.type) as Head);
    indexes.set(field, index);
  }
  return index;
}

/** The place that `at` points into. A function is written as a main program is. */
export function placeAt(program: Program, at: Path): number {
  if (at.length === 1) return MAIN_INDEX;
  const parent = parentAt(program, at) as Head;
  return at[at.length - 2] > 0 ? ELSE_INDEX : isDefinition(parent) ? MAIN_INDEX : tokenIndex(parent);
}

function pack(place: number, previous: number, block: number): Fragment {
  return (place * BASE + previous) * BASE + block;
}

export function nestingOf(place: number, head: Head): Fragment {
  return pack(place, NESTING_ALONE, tokenIndex(head));
}

function fragmentOf(place: number, previous: Head | undefined, head: Head): Fragment {
  const before = previous && !isDefinition(previous) ? tokenIndex(previous) : FIRST_INDEX;
  return pack(place, before, tokenIndex(head));
}

/** The fragment that `head` makes at `at`; by default, the block that is there. */
export function fragmentAt(program: Program, at: Path, head = blockAt(program, at) as Head): Fragment {
  const index = indexOf(at);
  return fragmentOf(placeAt(program, at), index > 0 ? sequenceAt(program, at)[index - 1] : undefined, head);
}

/** What an edit brings about. What it leaves as it was is not held against it. */
export function fragmentsCreatedBy(program: Program, edit: Edit): Fragment[] {
  if (edit.kind === 'remove' || edit.kind === 'unwrap') return [];
  // These only change where blocks are written, not what runs.
  if (edit.kind === 'extract' || edit.kind === 'reuse' || edit.kind === 'inline') return [];
  if (edit.kind === 'add' && isDefinition(edit.head)) return [];
  // Teachers repair a program from the top, so a changed block need not suit those that follow.
  if (edit.kind === 'change') return [fragmentAt(program, edit.at, edit.head)];
  if (edit.kind === 'add') return insertion(program, edit.at, edit.head, edit.head);

  const blocks = sequenceAt(program, edit.at);
  const from = indexOf(edit.at);
  const to = from + edit.count;
  const created =
    edit.kind === 'wrap'
      ? insertion(program, edit.at, edit.head)
      : insertion(program, edit.to, blocks[from], blocks[to - 1]);
  const place = edit.kind === 'wrap' ? tokenIndex(edit.head) : placeAt(program, edit.to);
  if (edit.kind === 'wrap') created.push(fragmentOf(place, undefined, blocks[from]));
  else if (to < blocks.length) created.push(fragmentAt(program, edit.at, blocks[to]));
  // The blocks keep their order, so only their nesting is new.
  for (let index = from; index < to; index++) created.push(nestingOf(place, blocks[index]));
  return created;
}

/** The joins on both sides of blocks put in at `at`, and the block that they go into. */
function insertion(program: Program, at: Path, first: Head, last?: Head): Fragment[] {
  const place = placeAt(program, at);
  const next = blockAt(program, at);
  const created = [fragmentAt(program, at, first), nestingOf(place, first)];
  if (last && next) created.push(fragmentOf(place, last, next));
  if (at.length > 1 && place !== MAIN_INDEX) created.push(fragmentAt(program, at.slice(0, -2)));
  return created;
}

export function tokensOf(fragment: Fragment): string[] {
  const place = PLACES[Math.floor(fragment / BASE ** 2)];
  const previous = Math.floor(fragment / BASE) % BASE;
  const block = BLOCK_TOKENS[fragment % BASE];
  return previous === NESTING_ALONE ? [place, block] : [place, NEIGHBOURS[previous], block];
}

/** Nothing for tokens that are not a place, perhaps a neighbour, and a block. */
export function fragmentFrom(tokens: readonly string[]): Fragment | undefined {
  const place = PLACES.indexOf(tokens[0]);
  const previous = tokens.length === 2 ? NESTING_ALONE : NEIGHBOURS.indexOf(tokens[1]);
  const block = BLOCK_TOKENS.indexOf(tokens[tokens.length - 1]);
  return Math.min(place, previous, block) < 0 ? undefined : pack(place, previous, block);
}

const standardForms = new Map<Fragment, Fragment>();

/** The fragment that stands for this one, as `standardise` gives it. */
export function standardOf(fragment: Fragment): Fragment {
  return getOrCreate(
    standardForms,
    fragment,
    () => fragmentFrom(standardise(tokensOf(fragment))) ?? fragment,
  );
}

/**
 * A mirrored or rotated maze has the mirrored or rotated solution, so the grammar sees one fragment for
 * them all: the first side named is left, and the first compass direction is north.
 */
export function standardise(tokens: readonly string[]): string[] {
  let firstSide: string | undefined;
  let firstHeading: number | undefined;
  return tokens.map((token) =>
    token.replace(/(left|right)|north|east|south|west/, (word, side?: string) => {
      if (side) return side === (firstSide ??= side) ? 'left' : 'right';
      const heading = DIRECTIONS.findIndex((direction) => direction === word);
      const apart = Math.abs(heading - (firstHeading ??= heading));
      return DIRECTIONS[Math.min(apart, 4 - apart)];
    }),
  );
}
