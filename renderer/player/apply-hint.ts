import { applyEdit, splice, type Edit } from '../../shared/edits/edit';
import { LIMITS } from '../../shared/limits';
import { limitOf, type Task } from '../../shared/task/task';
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

type Test = (block: Block) => boolean;

/**
 * The draft after a hint's edit. Loose blocks use up the limits too, so where the new block has no room
 * it takes the place of a loose one, as like it as possible.
 */
export function applyHint(task: Task, draft: Draft, edit: Edit): Draft {
  const program = applyEdit(draft.program, edit);
  if (!('head' in edit)) return { program, loose: draft.loose };
  const { head } = edit;
  const isAlike = (block: Block): boolean => isSameHead(block, head);
  const isOfType = (block: Block): boolean => block.type === head.type;
  const isSpare = (block: Block): boolean => !hasLock(block, 'undeletable');
  const canBecome = (block: Block): boolean => isOfType(block) && !hasLock(block, 'uneditable');
  // A loose block that cannot be thrown away is the very one that the hint asks for.
  const isPlaced = countOf(program, head.type) > countOf(draft.program, head.type);
  let loose = takeOut(draft.loose, (block) => isPlaced && !isSpare(block), [isAlike, canBecome]);
  const placed = (): Program => [program, ...loose].flat();
  if (countOf(placed(), head.type) > limitOf(task, head.type))
    loose = takeOut(loose, isSpare, [isAlike, isOfType]);
  if (sizeOf(placed()) > Math.min(task.blockLimit ?? Infinity, LIMITS.programBlocks))
    loose = takeOut(loose, isSpare, [isAlike, isOfType, () => true]);
  return { program, loose };
}

/** Removes one block that passes the earliest test. What it held stays, loose. */
function takeOut(stacks: readonly Program[], mayGo: Test, tests: readonly Test[]): readonly Program[] {
  const all = stacks.flatMap((stack, index) => listBlocks(stack).map((placed) => ({ ...placed, index })));
  const found = tests.map((test) => all.findLast(({ block }) => mayGo(block) && test(block))).find(Boolean);
  if (!found) return stacks;
  const { block, path, index } = found;
  return stacks
    .toSpliced(index, 1, splice(stacks[index], path, 1, []), ...block.bodies)
    .filter((stack) => stack.length > 0);
}
