import { countThrownAway } from '../edits/step';
import { isSameProgram, type Program } from '../language/program';
import type { PolicyContext } from '../policy/context';
import type { Policy } from '../policy/policy';
import { workLeftIn } from '../policy/targets/progress';
import { endsOf, type Decision } from './guard';

/** A program that the learner ran or asked about, and where the hint for it led, if they had one. */
export interface HistoryEntry {
  readonly program: Program;
  readonly hint?: Program;
}

/** Older entries are not looked at, so a learner who follows hints soon gets those that the guard has proved. */
export const HISTORY_LENGTH = 8;

export interface Reconsidered {
  readonly decision: Decision;
  /** The learner has had the usual hint, and got no further. */
  readonly wasIgnored: boolean;
}

/**
 * Puts another step in place of one that leads back to a program which the learner has given up, or that they
 * have ignored. The other step must make progress at once, and cost the learner no more of their blocks.
 */
export function reconsider(
  { task, targets }: PolicyContext,
  policy: Policy,
  program: Program,
  usual: Decision,
  history: readonly HistoryEntry[],
): Reconsidered {
  const recent = history.slice(-HISTORY_LENGTH);
  const workIn = (other: Program): number => workLeftIn(task, targets, other);
  const work = workIn(program);
  const leadsBack = ({ step }: Pick<Decision, 'step'>): boolean =>
    recent.some((entry) => isSameProgram(entry.program, step.to)) && workIn(step.to) >= 0;
  const isIgnored = ({ step }: Pick<Decision, 'step'>): boolean =>
    recent.some(({ program: then, hint }) => hint && isSameProgram(hint, step.to) && workIn(then) <= work);
  const wasIgnored = isIgnored(usual);
  if (usual.source === 'pin' || !(wasIgnored || leadsBack(usual))) return { decision: usual, wasIgnored };

  const mostLost = countThrownAway(program, usual.step.to);
  const other = policy(program).find(
    (choice) =>
      !leadsBack(choice) &&
      !isIgnored(choice) &&
      countThrownAway(program, choice.step.to) <= mostLost &&
      endsOf(choice).every((end) => workIn(end) < work),
  );
  return { decision: other ? { source: 'history', ...other } : usual, wasIgnored };
}
