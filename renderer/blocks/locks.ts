import { guessLocks } from '../../shared/language/identify-locks';
import { holdsLock } from '../../shared/language/locks';
import { lockPrefix } from '../../shared/language/print';
import {
  hasLock,
  listBlocks,
  parentAt,
  type Block,
  type Lock,
  type Program,
} from '../../shared/language/program';
import type { Draft } from './workspace';

/** The program with the start code's locks on it. Marks that a workspace has made stay on their own blocks. */
export function withLocksOf(start: Program, program: Program, loose: readonly Program[] = []): Program {
  const blocks = blocksOf([program, ...loose]);
  const markOf = (block: Block): string =>
    `${lockPrefix(block)}${block.type} ${hasLock(block, 'uneditable') ? block.field : ''}`;
  const unclaimed = blocksOf([start]).map(markOf);
  const areStartsOwn = blocks
    .filter(({ locks }) => locks)
    .every((block) => {
      const index = unclaimed.indexOf(markOf(block));
      if (index >= 0) unclaimed.splice(index, 1);
      return index >= 0;
    });
  const guessed = guessLocks(program, start);
  const isMarked =
    areStartsOwn &&
    blocks.some(({ id, locks }) => id ?? locks) &&
    countLocked([program, ...loose], 'undeletable') >= countLocked([guessed], 'undeletable');
  return isMarked ? program : guessed;
}

function countLocked(stacks: readonly Program[], lock: Lock): number {
  return blocksOf(stacks).filter((block) => hasLock(block, lock)).length;
}

function blocksOf(stacks: readonly Program[]): Block[] {
  return stacks.flatMap((stack) => listBlocks(stack)).map(({ block }) => block);
}

/** Some of Blockly's shortcuts delete a whole stack, or take even an immovable block out of its place. */
export function breaksLocks(before: Draft, after: Draft): boolean {
  const undeletables = ({ program, loose }: Draft): number => countLocked([program, ...loose], 'undeletable');
  const parents = parentsOfUnmovables(after.program);
  return (
    undeletables(after) < undeletables(before) ||
    countLocked(after.loose, 'unmovable') > countLocked(before.loose, 'unmovable') ||
    [...parentsOfUnmovables(before.program)].some(
      ([id, parent]) => parents.has(id) && parents.get(id) !== parent,
    )
  );
}

/** By id, the id of the block that holds each. */
function parentsOfUnmovables(program: Program): Map<Block['id'], Block['id']> {
  const placed = listBlocks(program).filter(({ block }) => holdsLock(block, 'unmovable'));
  return new Map(placed.map(({ block, path }) => [block.id, parentAt(program, path)?.id]));
}
