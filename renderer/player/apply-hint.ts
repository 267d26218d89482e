import { applyEdit, splice, type Edit } from '../../shared/language/edit';
import { LIMITS } from '../../shared/limits';
import type { Task } from '../../shared/task/task';
import { countMatching, limitsOf } from '../../shared/task/toolbox';
import { isSameHead } from '../../shared/language/blocks';
import {
  countOf,
  hasLock,
  listBlocks,
  sizeOf,
  type Block,
  type Program,
} from '../../shared/language/program';
import type { Draft } from '../blocks/workspace';

type BlockTest = (block: Block) => boolean;

export function applyStep(task: Task, draft: Draft, edits: readonly Edit[]): Draft {
  return edits.reduce((sofar, edit) => applyOneEdit(task, sofar, edit), draft);
}

/**
 * The draft after one of a hint's edits. Loose blocks use up the limits too, so where the new block has no room
 * it takes the place of a loose one, as like it as possible.
 */
function applyOneEdit(task: Task, draft: Draft, edit: Edit): Draft {
  const program = applyEdit(draft.program, edit);
  const head = 'head' in edit ? edit.head : undefined;
  const isAlike = (block: Block): boolean => head !== undefined && isSameHead(block, head);
  const isOfType = (block: Block): boolean => block.type === head?.type;
  const isSpare = (block: Block): boolean => !hasLock(block, 'undeletable');
  const canBecome = (block: Block): boolean => isOfType(block) && !hasLock(block, 'uneditable');
  // A loose block that cannot be thrown away is the very one that the hint asks for.
  const isPlaced = head !== undefined && countOf(program, head.type) > countOf(draft.program, head.type);
  let loose = takeOut(draft.loose, (block) => isPlaced && !isSpare(block), [isAlike, canBecome]);
  const makeRoom = (count: (blocks: Program) => number, most: number, isCounted: BlockTest): void => {
    const excess = count([program, ...loose].flat()) - most;
    const added = count(program) - count(draft.program);
    for (let left = Math.min(excess, added); left > 0; left--)
      loose = takeOut(loose, (block) => isSpare(block) && isCounted(block), [isAlike, isOfType, () => true]);
  };
  for (const limit of limitsOf(task))
    makeRoom((blocks) => countMatching(blocks, limit), limit.most, limit.matches);
  makeRoom(sizeOf, Math.min(task.blockLimit ?? Infinity, LIMITS.programBlocks), () => true);
  return { program, loose };
}

/** Removes one block that passes the earliest test. What it held stays, loose. */
function takeOut(
  stacks: readonly Program[],
  mayGo: BlockTest,
  tests: readonly BlockTest[],
): readonly Program[] {
  const all = stacks.flatMap((stack, index) => listBlocks(stack).map((placed) => ({ ...placed, index })));
  const found = tests.map((test) => all.findLast(({ block }) => mayGo(block) && test(block))).find(Boolean);
  if (!found) return stacks;
  const { block, path, index } = found;
  return stacks
    .toSpliced(index, 1, splice(stacks[index], path, 1, []), ...block.bodies)
    .filter((stack) => stack.length > 0);
}
