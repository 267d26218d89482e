import { touchedBlocks } from '../../language/edit';
import type { Task } from '../../task/task';
import { isUnset } from '../../language/blocks';
import { comparePaths } from '../../language/program';
import { workLeft } from '../targets/progress';
import type { Assessment } from '../candidates/assessment';
import type { Candidate } from '../candidates/shortlist';

/** In the units of the network's scores: each point makes an edit e times as likely. */
const REWARDS = { milestone: 14, preferredKind: 8, lastLine: 8, fillsField: 14 } as const;

/**
 * The reward for an edit that does what the author asked (the paper's section 3.3.1). It is added to
 * the edit's prior, which is the best policy for that reward alone, and REINFORCE goes on from there.
 */
export function preferenceReward(task: Task, assessment: Assessment, candidate: Candidate): number {
  const { edit } = candidate;
  if (candidate.nearsMilestone) return REWARDS.milestone + otherRewards(task, assessment, candidate);
  if (workLeft(candidate.distance, candidate.size) >= workLeft(assessment.distance, assessment.size))
    return 0;
  // A learner cannot run anything until every count and dropdown is filled in.
  const fillsField = edit.kind === 'change' && isUnset(touchedBlocks(assessment.program, edit)[0]);
  return otherRewards(task, assessment, candidate) + (fillsField ? REWARDS.fillsField : 0);
}

function otherRewards(task: Task, assessment: Assessment, { edit }: Candidate): number {
  const lastLine = assessment.blocks.at(-1)?.path ?? [];
  const isAtLastLine = task.preferLastLine && comparePaths(edit.at, lastLine) >= 0;
  return (
    (task.preferredEdits.includes(edit.kind) ? REWARDS.preferredKind : 0) +
    (isAtLastLine ? REWARDS.lastLine : 0)
  );
}
