import { applyEdit, touchedBlocks, touchedCount, type Edit } from '../edits/edit';
import type { Stage } from '../hints/answer';
import type { Cell, Pose } from '../world/terrain';
import type { Task } from '../task/task';
import { BLOCKS, UNSET, isLoop } from '../language/blocks';
import { indexOf, sequenceAt, sizeOf, type Path, type Program } from '../language/program';
import { runDraft } from '../language/run';
import { saySentence, type Messages, type SentenceKey, type Values } from './catalogue';
import { Pointer, blockName, elseName, neighbourOf } from './names';
import { describeOutcome } from './outcome';

/** The three stages of a hint. An author's own message takes the place of the last one's text. */
export function buildLadder(task: Task, program: Program, edit: Edit, authorMessage?: string): Stage[] {
  const [lookKey, editKey] = keysFor(program, edit);
  const values = valuesFor(task.messages, program, edit);
  const blocks = blocksToMark(program, edit);
  const cells = findParting(task, program, applyEdit(program, edit));
  const exact = authorMessage?.trim() || saySentence(task.messages, editKey, values);
  return [
    { kind: 'what happened', ...describeOutcome(task, program, edit.at) },
    { kind: 'where to look', text: saySentence(task.messages, lookKey, values), blocks, cells },
    { kind: 'exact edit', text: exact, blocks, cells },
  ];
}

export function describeEdit(task: Pick<Task, 'messages'>, program: Program, edit: Edit): string {
  return saySentence(task.messages, keysFor(program, edit)[1], valuesFor(task.messages, program, edit));
}

function keysFor(program: Program, edit: Edit): [look: SentenceKey, edit: SentenceKey] {
  const [block] = touchedBlocks(program, edit);
  const holdsBlocks = edit.kind !== 'add' && sizeOf([block]) > 1;
  switch (edit.kind) {
    case 'add':
      return [program.length === 0 ? 'look.first' : 'look.add', 'edit.add'];
    case 'remove':
      return ['look.remove', holdsBlocks ? 'edit.removeAll' : 'edit.remove'];
    case 'unwrap':
      return ['look.remove', 'edit.unwrap'];
    case 'change':
      if (block.type !== edit.head.type)
        return ['look.replace', holdsBlocks ? 'edit.replaceAround' : 'edit.replace'];
      if (BLOCKS[block.type].fields !== 'count') return ['look.choice', 'edit.change'];
      return ['look.count', block.field === UNSET ? 'edit.fillCount' : 'edit.change'];
    case 'wrap':
      return [
        isLoop(edit.head) ? 'look.loop' : 'look.branch',
        BLOCKS[edit.head.type].bodyCount > 1 ? 'edit.wrapTop' : 'edit.wrap',
      ];
    case 'move':
      return ['look.move', edit.count === 1 ? 'edit.move' : 'edit.moveMany'];
  }
}

function valuesFor(messages: Messages, program: Program, edit: Edit): Values {
  const pointer = new Pointer(messages, program);
  const touched = edit.kind === 'add' ? '' : pointer.blocks(edit.at, touchedCount(edit));
  return {
    block: touched,
    blocks: touched,
    name: 'head' in edit ? blockName(messages, edit.head) : '',
    place: edit.kind === 'add' ? pointer.gap(edit.at) : edit.kind === 'move' ? pointer.gap(edit.to) : '',
    else: elseName(messages),
  };
}

/** The blocks that the edit acts upon, or for a new block the one that its place is named by. */
function blocksToMark(program: Program, edit: Edit): Path[] {
  const { at } = edit;
  if (edit.kind !== 'add')
    return touchedBlocks(program, edit).map((_, index) => at.with(-1, indexOf(at) + index));
  if (sequenceAt(program, at).length === 0) return at.length > 1 ? [at.slice(0, -2)] : [];
  return [neighbourOf(program, at)];
}

/** The cell from which the two programs first act differently, if they ever do. */
function findParting(task: Task, program: Program, next: Program): Cell[] {
  const [before, after] = [program, next].map((blocks) => {
    const poses: Pose[] = [task.maze.start];
    runDraft(task, blocks, (action, x, y, heading) => {
      if (action !== 'test') poses.push({ x, y, heading });
    });
    return poses;
  });
  for (let step = 1; step < Math.max(before.length, after.length); step++) {
    const [a, b] = [before.at(step), after.at(step)];
    if (a?.x !== b?.x || a?.y !== b?.y || a?.heading !== b?.heading) {
      return [{ x: before[step - 1].x, y: before[step - 1].y }];
    }
  }
  return [];
}
