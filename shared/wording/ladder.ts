import { applyEdit, touchedBlocks, touchedCount, type Edit } from '../edits/edit';
import type { Stage } from '../hints/answer';
import type { Cell } from '../world/terrain';
import type { Task } from '../task/task';
import { BLOCKS, isLoop, isUnset, roleOf, type Head } from '../language/blocks';
import { isCall, isDefinition, mainOf } from '../language/functions';
import { indexOf, sequenceAt, sizeOf, type Path, type Program } from '../language/program';
import { runDraftOn } from '../language/run';
import type { Grid } from '../world/grid';
import { startState } from '../world/kit';
import { saySentence, type Messages, type SentenceKey, type Values } from './catalogue';
import { Pointer, blockName, elseName, isPathBranch, neighbourOf } from './names';
import { describeOutcome } from './outcome';

/**
 * The three stages of a hint. An author's own message takes the place of the last one's text. `replacement` is
 * what a removed block would have been changed to, if its choice were not locked.
 */
export function buildLadder(
  task: Task,
  program: Program,
  edit: Edit,
  authorMessage?: string,
  replacement?: Head,
): Stage[] {
  const [lookKey, editKey] = replacement
    ? (['look.replace', 'edit.replaceLocked'] as const)
    : keysFor(program, edit);
  const values = {
    ...valuesFor(task.messages, program, edit),
    ...(replacement && { name: blockName(task.messages, replacement) }),
  };
  const { grid, ...outcome } = describeOutcome(task, program, edit.at);
  const where = {
    blocks: blocksToMark(program, edit),
    cells: findParting(task, task.grids[grid ?? 0], program, applyEdit(program, edit)),
  };
  const onGrid = grid === undefined ? {} : { grid };
  const exact = authorMessage?.trim() || saySentence(task.messages, editKey, values);
  return [
    { kind: 'what happened', ...outcome, ...onGrid },
    { kind: 'where to look', text: saySentence(task.messages, lookKey, values), ...where, ...onGrid },
    { kind: 'exact edit', text: exact, ...where, ...onGrid },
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

function valuesFor(messages: Messages, program: Program, edit: Edit): Values {
  const pointer = new Pointer(messages, program);
  const touched = edit.kind === 'add' ? '' : pointer.blocks(edit.at, touchedCount(edit));
  return {
    block: touched,
    blocks: touched,
    name: 'head' in edit ? blockName(messages, edit.head) : '',
    place:
      edit.kind === 'add' && !isDefinition(edit.head)
        ? pointer.gap(edit.at)
        : edit.kind === 'move'
          ? pointer.gap(edit.to)
          : '',
    else: elseName(messages),
  };
}

/** The blocks that the edit acts upon, or for a new block the one that its place is named by. */
function blocksToMark(program: Program, edit: Edit): Path[] {
  const { at } = edit;
  if (edit.kind !== 'add')
    return touchedBlocks(program, edit).map((_, index) => at.with(-1, indexOf(at) + index));
  if (isDefinition(edit.head) || mainOf(sequenceAt(program, at)).length === 0)
    return at.length > 1 ? [at.slice(0, -2)] : [];
  return [neighbourOf(program, at)];
}

/** The cell from which the two programs first act differently, if they ever do. */
function findParting(task: Task, grid: Grid, program: Program, next: Program): Cell[] {
  const [before, after] = [program, next].map((blocks) => {
    const { x, y, key } = startState(task.world, grid);
    const states = [{ x, y, key }];
    runDraftOn(
      task,
      grid,
      blocks,
      (kind, { x, y, key }) => kind === 'test' || kind === 'call' || states.push({ x, y, key }),
    );
    return states;
  });
  for (let step = 1; step < Math.max(before.length, after.length); step++) {
    if (before.at(step)?.key !== after.at(step)?.key)
      return [{ x: before[step - 1].x, y: before[step - 1].y }];
  }
  return [];
}
