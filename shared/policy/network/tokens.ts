import { headText, roleOf, type BlockType, type Field, type Head, type Role } from '../../language/blocks';
import type { Program } from '../../language/program';

/** Larger counts share this one's token. */
export const LARGEST_COUNT = 12;
const END = 'end';

/** An embedding reads a block that it never learned as one of the same shape that it did. */
const STAND_INS: Readonly<Record<Role, string>> = {
  move: 'move',
  turn: 'turn left',
  work: 'move back',
  call: 'compass north',
  count: 'repeat 2',
  function: 'repeat 1',
  loop: 'while path ahead',
  branch: 'if ahead',
};

function tokenOf(head: Head): string {
  const { type, field } = head;
  if (roleOf(head) === 'loop') return headText(head);
  return field === null
    ? type
    : `${type} ${typeof field === 'number' ? Math.min(field, LARGEST_COUNT) : field}`;
}

/** The tokens of an embedding that is to learn these heads. */
export function tokensFor(heads: readonly Head[]): string[] {
  return [...new Set([END, ...heads.map(tokenOf)])];
}

/** Lists a program's blocks in pre-order, with `end` after each body, as indexes into `tokens`. */
export function tokenizer(tokens: readonly string[]): (program: Program) => number[] {
  const end = tokens.indexOf(END);
  const indexes = new Map<BlockType, Map<Field, number>>();
  const indexOf = (head: Head): number => {
    // Function names are the learner's own, so they are not kept.
    const field = roleOf(head) === 'call' || roleOf(head) === 'function' ? null : head.field;
    let index = indexes.get(head.type)?.get(field);
    if (index !== undefined) return index;
    const standIn = head.type === 'if else' ? 'if else ahead' : STAND_INS[roleOf(head)];
    index =
      [tokenOf({ type: head.type, field }), standIn]
        .map((token) => tokens.indexOf(token))
        .find((at) => at >= 0) ?? end;
    indexes.set(head.type, (indexes.get(head.type) ?? new Map<Field, number>()).set(field, index));
    return index;
  };
  const visit = (program: Program, found: number[]): number[] => {
    for (const block of program) {
      found.push(indexOf(block));
      for (const body of block.bodies) visit(body, found).push(end);
    }
    return found;
  };
  return (program) => visit(program, []);
}
