import { findEdit } from '../../../shared/edits/legal';
import type { Hinter } from '../../../shared/hints/hinter';
import { isSameProgram, type Program } from '../../../shared/program/program';
import { describeEdit } from '../../../shared/wording/ladder';

export type Judgement =
  | { readonly status: 'unchanged' }
  | { readonly status: 'refused'; readonly text: string; readonly loop?: readonly Program[] }
  | { readonly status: 'sound'; readonly text: string };

/** Whether going from `program` to `next` can be pinned as a hint, and how it would read. */
export function judgeCorrection(hinter: Hinter, program: Program, next: Program): Judgement {
  if (isSameProgram(program, next)) return { status: 'unchanged' };
  const edit = findEdit(program, next, hinter.task);
  if (!edit) {
    const text = findEdit(program, next)
      ? 'The task’s toolbox, limits or locked blocks do not allow this edit.'
      : 'This is more than one edit. A hint adds, removes, changes, moves or wraps blocks in one place.';
    return { status: 'refused', text };
  }
  const loop = hinter.findPinLoop({ program, next });
  return loop
    ? { status: 'refused', text: 'With this pin, hints would go round in a circle.', loop }
    : { status: 'sound', text: describeEdit(hinter.task, program, edit) };
}
