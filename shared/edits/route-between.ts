import { isSameProgram, type Program } from '../language/program';
import type { Task } from '../task/task';
import { Aligner } from './alignment';
import { EDIT_KINDS, type Edit, type EditResult } from '../language/edit';
import { listEdits } from './enumerate';
import { distinctHeads, findEdit, refereeFor } from './legal';
import { outlineOf } from './outline';
import { withoutLocks } from '../language/locks';

/** Legal edits that lead from one program to the other, few though not always the fewest. Nothing if the task's rules are in the way. */
export function findEdits(task: Task, from: Program, to: Program): Edit[] | undefined {
  const aligner = new Aligner(withoutLocks(to));
  const distanceOf = (program: Program): number => aligner.distanceFrom(outlineOf(program));
  const heads = distinctHeads([to]);
  const findNearer = (program: Program): EditResult | undefined => {
    const referee = refereeFor(task, program);
    const last = findEdit(program, to, task);
    const distance = distanceOf(program);
    for (const edit of last
      ? [last]
      : EDIT_KINDS.flatMap((kind) => listEdits(program, kind, heads, kind === 'move' ? 1 : Infinity))) {
      const next = referee(edit);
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
