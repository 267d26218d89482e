import { isSameProgram, type Program } from '../language/program';
import type { Task } from '../task/task';
import { distanceTo } from './distance';
import { EDIT_KINDS, type Edit, type EditResult } from '../language/edit';
import { listEdits } from './enumerate';
import { distinctHeads, findEdit, legalEditorFor } from './legal';

/** Legal edits that lead from one program to the other, few though not always the fewest. Nothing if the task's rules are in the way. */
export function findEdits(task: Task, from: Program, to: Program): Edit[] | undefined {
  const distanceOf = distanceTo(to);
  const heads = distinctHeads([to]);
  const findNearer = (program: Program): EditResult | undefined => {
    const editIfLegal = legalEditorFor(task, program);
    const last = findEdit(program, to, task);
    const distance = distanceOf(program);
    for (const edit of last
      ? [last]
      : EDIT_KINDS.flatMap((kind) => listEdits(program, kind, heads, kind === 'move' ? 1 : Infinity))) {
      const next = editIfLegal(edit);
      if (next && distanceOf(next) < distance) return { edit, next };
    }
    return undefined;
  };
  const edits: Edit[] = [];
  for (let program = from; !isSameProgram(program, to);) {
    const nearer = findNearer(program);
    if (!nearer) return undefined;
    edits.push(nearer.edit);
    program = nearer.next;
  }
  return edits;
}
