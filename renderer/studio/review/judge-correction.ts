import { bringsInTooMuch } from '../../../shared/checks/pins';
import { applyEdit } from '../../../shared/language/edit';
import { findEdit } from '../../../shared/edits/legal';
import { findEdits } from '../../../shared/edits/route-between';
import { MOST_NEW_BLOCKS } from '../../../shared/edits/step';
import type { Hinter } from '../../../shared/hints/hinter';
import { isSolved, type Pin, type Task } from '../../../shared/task/task';
import { isSameProgram, type Program } from '../../../shared/language/program';
import { exactWords } from './corrections';

export interface Refusal {
  readonly status: 'refused';
  readonly text: string;
  readonly loop?: readonly Program[];
}

export type Judgement = Refusal | { readonly status: 'sound'; readonly text: string; readonly pin: Pin };

const refuse = (text: string): Refusal => ({ status: 'refused', text });
const SOLVED = refuse('This program solves the task, so it gets no hint.');
const FORBIDDEN = refuse('The task’s toolbox, limits or locked blocks do not allow this step.');
const TOO_MUCH = refuse(
  `A step brings in at most ${MOST_NEW_BLOCKS} new blocks, so that the learner still has something to work out.`,
);

/** Why this cannot be a hint of the task, whatever its other hints are. */
export function refusePin(task: Task, { program, next, to }: Pin): Refusal | undefined {
  if (isSolved(task, program)) return SOLVED;
  if (!findEdit(program, next, task))
    return findEdit(program, next) ? FORBIDDEN : refuse('It begins with more than one edit.');
  if (to && bringsInTooMuch(program, to)) return TOO_MUCH;
  return to && !findEdits(task, next, to) ? FORBIDDEN : undefined;
}

/** How the hint would read, unless it is refused or the task's other hints lead back. */
export function judgePin(hinter: Hinter, pin: Pin): Judgement {
  const refusal = refusePin(hinter.task, pin);
  if (refusal) return refusal;
  const loop = hinter.findPinLoop(pin);
  if (loop) return { ...refuse('With this step, hints would go round in a circle.'), loop };
  const answer = hinter.tryPin({ ...pin, message: undefined });
  return answer ? { status: 'sound', text: exactWords(answer), pin } : FORBIDDEN;
}

/** Judges the step that takes `program` to `to`. Where Clew knows that step, it begins as Clew would begin it. */
export function judgeCorrection(
  hinter: Hinter,
  program: Program,
  to: Program,
): Judgement | { readonly status: 'unchanged' } {
  if (isSameProgram(program, to)) return { status: 'unchanged' };
  const { task } = hinter;
  if (findEdit(program, to, task)) return judgePin(hinter, { program, next: to });
  if (bringsInTooMuch(program, to)) return TOO_MUCH;
  const known = hinter.candidates(program).find(({ step }) => isSameProgram(step.to, to));
  const first = known?.edit ?? findEdits(task, program, to)?.at(0);
  return first ? judgePin(hinter, { program, next: applyEdit(program, first), to }) : FORBIDDEN;
}
