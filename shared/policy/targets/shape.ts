import type { EditResult } from '../../language/edit';
import { BLOCKS, isSameHead, roleOf, type Head } from '../../language/blocks';
import { isSameProgram, sizeOf, type Program } from '../../language/program';

/** Any block that gets something done on the site or on the way: all but turns and containers. */
export const isStep = (head: Head | undefined): boolean =>
  head !== undefined && BLOCKS[head.type].bodyCount === 0 && !isTurn(head);
export const isTurn = (head: Head | undefined): boolean => head !== undefined && roleOf(head) === 'turn';

export function countEmptyBodies(program: Program): number {
  let count = 0;
  for (const block of program)
    for (const body of block.bodies) count += body.length === 0 ? 1 : countEmptyBodies(body);
  return count;
}

/** Turns that come straight after another turn. */
export function countDoubleTurns(program: Program): number {
  let count = 0;
  let isAfterTurn = false;
  for (const block of program) {
    const turns = isTurn(block);
    if (turns && isAfterTurn) count++;
    isAfterTurn = turns;
    for (const body of block.bodies) count += countDoubleTurns(body);
  }
  return count;
}

/** A wrap that leaves no body empty, and makes the program the beginning of `target`. */
export function buildsTowards(target: Program, { edit, next }: EditResult): boolean {
  return edit.kind === 'wrap' && sharedPrefix(next, target) === sizeOf(next) && countEmptyBodies(next) === 0;
}

/** How many blocks two programs share, in reading order, before they first differ. */
export function sharedPrefix(ours: Program, theirs: Program): number {
  let count = 0;
  for (let index = 0; index < ours.length && index < theirs.length; index++) {
    const block = ours[index];
    if (!isSameHead(block, theirs[index])) break;
    count++;
    for (let body = 0; body < block.bodies.length; body++) {
      count += sharedPrefix(block.bodies[body], theirs[index].bodies[body]);
      if (!isSameProgram(block.bodies[body], theirs[index].bodies[body])) return count;
    }
  }
  return count;
}
