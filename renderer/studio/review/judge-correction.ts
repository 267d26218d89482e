import { findEdit } from '../../../shared/edits/legal';
import type { Hinter } from '../../../shared/hints/hinter';
import { isSolved, type Task } from '../../../shared/task/task';
import { isSameProgram, type Program } from '../../../shared/language/program';
import { describeEdit } from '../../../shared/wording/edit-words';

export interface Refusal {
  readonly status: 'refused';
  readonly text: string;
  readonly loop?: readonly Program[];
}

export type Judgement = Refusal | { readonly status: 'sound'; readonly text: string };

/** Whether going from `program` to `next` can be a hint of the task, and how it would read. */
export function judgeEdit(task: Task, program: Program, next: Program): Judgement {
  if (isSolved(task, program)) {
    return { status: 'refused', text: 'This program solves the task, so it gets no hint.' };
  }
  const edit = findEdit(program, next, task);
  if (edit) return { status: 'sound', text: describeEdit(task, program, edit) };
  const text = findEdit(program, next)
    ? 'The task’s toolbox, limits or locked blocks do not allow this edit.'
    : 'This is more than one edit. A hint adds, removes, changes, moves or wraps blocks in one place, or swaps them with a function’s call.';
  return { status: 'refused', text };
}

/** As `judgeEdit`, and the task's other hints must not lead back. */
export function judgeCorrection(
  hinter: Hinter,
  program: Program,
  next: Program,
): Judgement | { readonly status: 'unchanged' } {
  if (isSameProgram(program, next)) return { status: 'unchanged' };
  const judgement = judgeEdit(hinter.task, program, next);
  const loop = judgement.status === 'sound' && hinter.findPinLoop({ program, next });
  return loop
    ? { status: 'refused', text: 'With this edit, hints would go round in a circle.', loop }
    : judgement;
}
