import { BLOCK_TYPES, UNSET, headsOf, type Field, type Head } from '../language/blocks';
import type { Program } from '../language/program';

/** Larger counts share this one's token. */
const LARGEST_COUNT = 12;
const COUNTS: Field[] = [UNSET, ...Array.from({ length: LARGEST_COUNT + 1 }, (_, count) => count)];
const END = 'end';

export const ALL_HEADS: readonly Head[] = BLOCK_TYPES.flatMap((type) => headsOf(type, COUNTS));
export const TOKENS: readonly string[] = [END, ...ALL_HEADS.map(tokenOf)];

function tokenOf({ type, field }: Head): string {
  return field === null ? type : `${type} ${field}`;
}

/** Lists a program's blocks in pre-order, with `end` after each body, as indexes into `tokens`. */
export function tokenizer(tokens: readonly string[]): (program: Program) => number[] {
  const end = tokens.indexOf(END);
  const indexes = new Map(BLOCK_TYPES.map((type) => [type, new Map<Field, number>()]));
  for (const head of ALL_HEADS) indexes.get(head.type)?.set(head.field, tokens.indexOf(tokenOf(head)));
  const visit = (program: Program, found: number[]): number[] => {
    for (const { type, field, bodies } of program) {
      found.push(
        indexes.get(type)?.get(typeof field === 'number' ? Math.min(field, LARGEST_COUNT) : field) ?? end,
      );
      for (const body of bodies) visit(body, found).push(end);
    }
    return found;
  };
  return (program) => visit(program, []);
}
