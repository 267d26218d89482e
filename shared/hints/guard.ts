import type { EditResult } from '../edits/edit';
import type { Policy } from '../policy/policy';
import { findWayForward, workLeftIn } from '../policy/progress';
import type { PolicyContext } from '../policy/context';
import { sizeOf, type Program } from '../language/program';

const LOOK_AHEAD = 4;
const LOOK_AHEAD_WITH_MILESTONES = 8;
const LARGEST_TO_LOOK_AHEAD_FROM = 12;

export interface GuardedStep extends EditResult {
  readonly source: 'policy' | 'guard';
}

/**
 * The progress guard. The policy's first choice stands if the policy's own chain soon gets to less work
 * left than there is now. The same then holds for each program on the way, so the chain is followed that
 * far. Otherwise the best choice that lowers the work at once is taken. So the least work seen keeps
 * falling, and hints can never go round.
 */
export function guardedStep({ task, targets }: PolicyContext, policy: Policy, program: Program): GuardedStep {
  const work = workLeftIn(task, targets, program);
  const isProgress = (next: Program): boolean => workLeftIn(task, targets, next) < work;
  const choices = policy(program);
  const lookAhead = task.milestones.length > 0 ? LOOK_AHEAD_WITH_MILESTONES : LOOK_AHEAD;

  let ahead = choices.at(0);
  for (let steps = 1; ahead; steps++) {
    if (isProgress(ahead.next)) return { edit: choices[0].edit, next: choices[0].next, source: 'policy' };
    const mayGoOn = steps < lookAhead && sizeOf(ahead.next) <= LARGEST_TO_LOOK_AHEAD_FROM;
    ahead = mayGoOn ? policy(ahead.next).at(0) : undefined;
  }
  const { edit, next } =
    choices.find((choice) => isProgress(choice.next)) ?? findWayForward(task, targets, program);
  return { edit, next, source: 'guard' };
}
