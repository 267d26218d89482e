import type { Edit } from '../edits/edit';
import { DIRECTIONS } from '../world/terrain';
import { BLOCKS, BLOCK_TYPES, UNSET, headText, headsOf, type Field, type Head } from '../language/blocks';
import { blockAt, indexOf, parentAt, sequenceAt, type Path, type Program } from '../language/program';

/**
 * A fragment is a block in its context: `[place, previous block, block]`, or `[place, block]` for its nesting
 * alone. The checker looks up hundreds for each hint, so a fragment is packed into one small number.
 */
export type Fragment = number;

/** Stands for the previous block at the start of a sequence. */
export const FIRST = 'first';
export const MAIN_PROGRAM = 'in the main program';
export const ELSE = 'in else';
const ANY_COUNT = 'N';
const COUNTS = [ANY_COUNT, UNSET, 0, 1];

const HEADS = BLOCK_TYPES.flatMap((type) => headsOf(type, COUNTS));
/** An `if` has the same token with or without an `else`. */
export const BLOCK_TOKENS = [...new Set(HEADS.map(headText))];
/** The place at index `i` is the first body of the block token at index `i`. */
const PLACES = [...BLOCK_TOKENS.map((token) => `in ${token}`), MAIN_PROGRAM, ELSE];
const NEIGHBOURS = [...BLOCK_TOKENS, FIRST];
const [MAIN_INDEX, ELSE_INDEX] = [MAIN_PROGRAM, ELSE].map((place) => PLACES.indexOf(place));
const FIRST_INDEX = NEIGHBOURS.indexOf(FIRST);
const NESTING_ALONE = NEIGHBOURS.length;
const BASE = PLACES.length;

export const FRAGMENT_COUNT = BASE ** 3;
export const PLACE_TOKENS = [
  MAIN_PROGRAM,
  ...new Set(HEADS.filter(({ type }) => BLOCKS[type].bodyCount > 0).map((head) => `in ${headText(head)}`)),
  ELSE,
];

const TOKEN_INDEXES = new Map(BLOCK_TYPES.map((type) => [type, new Map<Field, number>()]));
for (const head of HEADS) TOKEN_INDEXES.get(head.type)?.set(head.field, BLOCK_TOKENS.indexOf(headText(head)));

function tokenIndex({ type, field }: Head): number {
  const indexes = TOKEN_INDEXES.get(type);
  return indexes?.get(field) ?? indexes?.get(ANY_COUNT) ?? 0;
}

/** The place that `at` points into. */
export function placeAt(program: Program, at: Path): number {
  if (at.length === 1) return MAIN_INDEX;
  return at[at.length - 2] > 0 ? ELSE_INDEX : tokenIndex(parentAt(program, at) as Head);
}

export function nestingOf(place: number, head: Head): Fragment {
  return (place * BASE + NESTING_ALONE) * BASE + tokenIndex(head);
}

function fragmentOf(place: number, previous: Head | undefined, head: Head): Fragment {
  return (place * BASE + (previous ? tokenIndex(previous) : FIRST_INDEX)) * BASE + tokenIndex(head);
}

/** The fragment that `head` makes at `at`; by default, the block that is there. */
export function fragmentAt(program: Program, at: Path, head = blockAt(program, at) as Head): Fragment {
  const index = indexOf(at);
  return fragmentOf(placeAt(program, at), index > 0 ? sequenceAt(program, at)[index - 1] : undefined, head);
}

/** What an edit brings about. What it leaves as it was is not held against it. */
export function fragmentsCreatedBy(program: Program, edit: Edit): Fragment[] {
  if (edit.kind === 'remove' || edit.kind === 'unwrap') return [];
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
  if (at.length > 1) created.push(fragmentAt(program, at.slice(0, -2)));
  return created;
}

export function tokensOf(fragment: Fragment): string[] {
  const place = PLACES[Math.floor(fragment / BASE ** 2)];
  const previous = Math.floor(fragment / BASE) % BASE;
  const block = BLOCK_TOKENS[fragment % BASE];
  return previous === NESTING_ALONE ? [place, block] : [place, NEIGHBOURS[previous], block];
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
