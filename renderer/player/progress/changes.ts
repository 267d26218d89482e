import type { PredictedEnd } from '../../../shared/generate/exercises/prediction';
import type { HintAnswer } from '../../../shared/hints/answer';
import { printAnswer, withHintsJoined, type Attempt } from '../../../shared/interop/attempt-log';
import { resultAfter, withAid } from '../../../shared/interop/help-used';
import { printProgram } from '../../../shared/language/print';
import type { Program } from '../../../shared/language/program';
import { resultOf, type Change, type TaskProgress } from './progress';

// What each thing that a pupil does adds to their record of a task.

/** Keeps a long lesson within the browser's storage. */
const MOST_ATTEMPTS = 500;

export const logging =
  (attempt: Attempt): Change =>
  (before) => ({ ...before, attempts: withHintsJoined([...before.attempts, attempt]).slice(-MOST_ATTEMPTS) });

/** Where in the attempts the pupil first had a hint for this program, or -1. */
export function findHintFor({ attempts }: TaskProgress, program: string): number {
  return attempts.findIndex((attempt) => attempt.kind === 'hint' && attempt.program === program);
}

/** A hint is counted at its first stage, and only once for one program. */
export const seeingHint =
  (program: string, stage: number, { next, step: { reason, to }, stages }: HintAnswer): Change =>
  (before) => {
    const isNew = before.used.hints === 0 || (stage === 1 && findHintFor(before, program) < 0);
    const counted = { ...before.used, hints: before.used.hints + Number(isNew) };
    const used = stages[stage - 1].kind === 'exact edit' ? withAid(counted, 'exact edit') : counted;
    return logging({ kind: 'hint', program, stage, reason, next, to })({ ...before, used });
  };

export const applyingHint =
  (program: string, { step: { to } }: HintAnswer): Change =>
  (before) =>
    logging({ kind: 'apply', program, to })({ ...before, used: withAid(before.used, 'done for') });

/** The first result stands. Later help does not spoil it, nor does a second go undo the help that went before. */
export const solving =
  (solution: string): Change =>
  (before) => {
    const result = resultAfter(before.used);
    return before.solved && resultOf(before) !== result
      ? before
      : { ...before, solved: true, solution, result };
  };

export const answering =
  (program: Program, end: PredictedEnd): Change =>
  (before) => {
    const [answer, correct] = [printAnswer(end), end.isRight];
    const logged = logging({ kind: 'answer', program: printProgram(program), answer, correct })(before);
    if (correct) return solving(answer)(logged);
    return { ...logged, used: withAid(before.used, 'wrong answer') };
  };

/** Whether opening another task now is to give this one up. */
export function isGivingUp({ solved, stacks, attempts }: TaskProgress): boolean {
  return !solved && stacks.length + attempts.length > 0 && attempts.at(-1)?.kind !== 'leave';
}
