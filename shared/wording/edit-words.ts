import { touchedBlocks, touchedCount, type Edit } from '../language/edit';
import { BLOCKS, isLoop, isUnset, roleOf, type Head } from '../language/blocks';
import { isCall, isDefinition, mainOf } from '../language/functions';
import { indexOf, sequenceAt, sizeOf, type Path, type Program } from '../language/program';
import type { Task } from '../task/task';
import { saySentence, type Messages, type SentenceKey, type Values } from './catalogue';
import { blockName, elseName, isPathBranch } from './names';
import { Pointer, neighbourOf } from './pointer';

export function describeEdit(task: Pick<Task, 'messages'>, program: Program, edit: Edit): string {
  return saySentence(task.messages, keysFor(program, edit)[1], valuesFor(task.messages, program, edit));
}

export function keysFor(program: Program, edit: Edit): [look: SentenceKey, edit: SentenceKey] {
  const [block] = touchedBlocks(program, edit);
  const holdsBlocks = edit.kind !== 'add' && sizeOf([block]) > 1;
  switch (edit.kind) {
    case 'add':
      if (isDefinition(edit.head)) return ['look.define', 'edit.define'];
      return [mainOf(program).length === 0 && edit.at.length === 1 ? 'look.first' : 'look.add', 'edit.add'];
    case 'remove':
      return ['look.remove', holdsBlocks ? 'edit.removeAll' : 'edit.remove'];
    case 'unwrap':
      return ['look.remove', 'edit.unwrap'];
    case 'change':
      if (block.type !== edit.head.type)
        return ['look.replace', holdsBlocks ? 'edit.replaceAround' : 'edit.replace'];
      if (roleOf(block) === 'count') return ['look.count', isUnset(block) ? 'edit.fillCount' : 'edit.change'];
      return [lookForChoice(block, edit.head), isUnset(block) ? 'edit.fillChoice' : 'edit.change'];
    case 'wrap':
      return [
        isLoop(edit.head) ? 'look.loop' : 'look.branch',
        BLOCKS[edit.head.type].bodyCount > 1 ? 'edit.wrapTop' : 'edit.wrap',
      ];
    case 'move':
      return ['look.move', edit.count === 1 ? 'edit.move' : 'edit.moveMany'];
    case 'extract':
    case 'reuse':
      return ['look.function', `edit.${edit.kind}`];
    case 'inline':
      return ['look.inline', 'edit.inline'];
  }
}

function lookForChoice(block: Head, head: Head): SentenceKey {
  if (isCall(block)) return 'look.replace';
  return BLOCKS[block.type].fields === 'test' && !(isPathBranch(block) && isPathBranch(head))
    ? 'look.test'
    : 'look.choice';
}

/** With `isMarked`, a block is pointed at by its mark. */
export function valuesFor(messages: Messages, program: Program, edit: Edit, isMarked = false): Values {
  const pointer = new Pointer(messages, program, isMarked);
  const touched = edit.kind === 'add' ? '' : pointer.blocks(edit.at, touchedCount(edit));
  const gap = gapFilledBy(edit);
  return {
    block: touched,
    blocks: touched,
    name: 'head' in edit ? blockName(messages, edit.head) : '',
    place: gap ? pointer.gap(gap) : '',
    else: elseName(messages),
  };
}

/** A new function stands apart, so it fills none. */
function gapFilledBy(edit: Edit): Path | undefined {
  if (edit.kind === 'move') return edit.to;
  return edit.kind === 'add' && !isDefinition(edit.head) ? edit.at : undefined;
}

/** The blocks that the edit acts upon, or for a new block the one that its place is named by. */
export function blocksToMark(program: Program, edit: Edit): Path[] {
  const { at } = edit;
  if (edit.kind !== 'add')
    return touchedBlocks(program, edit).map((_, index) => at.with(-1, indexOf(at) + index));
  if (isDefinition(edit.head) || mainOf(sequenceAt(program, at)).length === 0)
    return at.length > 1 ? [at.slice(0, -2)] : [];
  return [neighbourOf(program, at)];
}
