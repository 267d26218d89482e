import type { Attempt } from '../interop/attempt-log';
import type { Reason } from '../mistakes/reasons';
import type { Judge } from './judge';
import type { HintOutcome } from './report';

type Hint = Extract<Attempt, { kind: 'hint' }>;

export interface AskedHint {
  readonly program: string;
  readonly to?: string;
  readonly reason?: Reason;
  readonly outcome: HintOutcome;
}

/** What came of each hint. Asking again about the same program, before changing it, is the same hint. */
export function hintsIn(judge: Judge, attempts: readonly Attempt[]): AskedHint[] {
  const asked: AskedHint[] = [];
  let start = 0;
  while (start < attempts.length) {
    let end = start + 1;
    while (attempts.at(end)?.program === attempts[start].program) end++;
    const onOneProgram = attempts.slice(start, end);
    const hint = onOneProgram.findLast((attempt) => attempt.kind === 'hint');
    if (hint && !judge.read(hint.program).isSolved) {
      const isApplied = onOneProgram.some(({ kind }) => kind === 'apply');
      asked.push({
        program: judge.read(hint.program).text,
        to: hint.to === undefined ? undefined : judge.read(hint.to).text,
        reason: hint.reason,
        outcome: isApplied ? 'done-for' : outcomeOf(judge, hint, attempts.at(end)?.program),
      });
    }
    start = end;
  }
  return asked;
}

/** `after` is the pupil's next different program. */
function outcomeOf(judge: Judge, { program, next, to }: Hint, after: string | undefined): HintOutcome {
  if (after === undefined) return 'nowhere';
  if (to === undefined) return 'unknown';
  const isAlongTheWay =
    after === to || after === next || judge.distance(after, to) < judge.distance(program, to);
  // Whoever makes the step and builds on has a program that lies nearer to its end than to its start.
  if (isAlongTheWay || judge.distance(to, after) < judge.distance(program, after)) return 'followed';
  return judge.read(after).isSolved ? 'own-way' : 'nowhere';
}
