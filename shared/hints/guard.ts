import type { EditResult } from '../language/edit';
import { stepOf, type Step } from '../edits/step';
import { sizeOf, type Program } from '../language/program';
import type { Reason } from '../mistakes/reasons';
import type { PolicyContext } from '../policy/context';
import type { Policy } from '../policy/policy';
import { findWayForward, workLeftIn } from '../policy/targets/progress';
import { LARGEST_TO_LOOK_AHEAD_FROM } from '../policy/targets/targets';
import type { HintAnswer } from './answer';

const LOOK_AHEAD = 4;
const LOOK_AHEAD_WITH_MILESTONES = 8;

/** The step to give, and the edit that it begins with. */
export interface Decision extends EditResult {
  readonly step: Step;
  readonly source: HintAnswer['source'];
  readonly reason?: Reason;
  readonly message?: string;
}

/** A learner may make the first edit and ask again, or make the whole step. */
export function endsOf({ next, step }: Pick<Decision, 'next' | 'step'>): Program[] {
  return step.kind === 'edit' && step.to === next ? [next] : [next, step.to];
}

/**
 * The progress guard. The policy's first choice stands if, however much of each step the learner makes, the
 * policy's own hints soon get to less work left than there is now. The same then holds for each program on the
 * way, so they are followed that far. Otherwise the best choice that lowers the work at once is taken. So the
 * least work seen keeps falling, and hints can never go round.
 */
export function guardedStep({ task, targets }: PolicyContext, policy: Policy, program: Program): Decision {
  const work = workLeftIn(task, targets, program);
  const isProgress = (next: Program): boolean => workLeftIn(task, targets, next) < work;
  const arrives = (choice: Pick<Decision, 'next' | 'step'> | undefined, stepsLeft: number): boolean =>
    choice !== undefined &&
    endsOf(choice).every(
      (end) =>
        isProgress(end) ||
        (stepsLeft > 1 &&
          sizeOf(end) <= LARGEST_TO_LOOK_AHEAD_FROM &&
          arrives(policy(end).at(0), stepsLeft - 1)),
    );

  const choices = policy(program);
  const lookAhead = task.milestones.length > 0 ? LOOK_AHEAD_WITH_MILESTONES : LOOK_AHEAD;
  if (arrives(choices.at(0), lookAhead)) return { source: 'policy', ...choices[0] };
  const safe = choices.find((choice) => arrives(choice, 1));
  if (safe) return { source: 'guard', ...safe };
  const result = findWayForward(task, targets, program);
  return { step: stepOf(result), source: 'guard', ...result };
}
