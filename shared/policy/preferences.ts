import type { Task } from '../maze/task';
import { UNSET } from '../program/blocks';
import { blockAt, comparePaths } from '../program/program';
import { workLeft } from './progress';
import type { Scene } from './scene';
import type { Candidate } from './shortlist';

/** In the units of the network's scores: each point makes an edit e times as likely. */
const REWARDS = { milestone: 14, preferredKind: 8, lastLine: 8, fillsCount: 14 } as const;

/**
 * The reward for an edit that does what the author asked (the paper's section 3.3.1). It is added to
 * the edit's prior, which is the best policy for that reward alone, and REINFORCE goes on from there.
 */
export function preferenceReward(task: Task, scene: Scene, candidate: Candidate): number {
  const { edit } = candidate;
  if (candidate.nearsMilestone) return REWARDS.milestone + otherRewards(task, scene, candidate);
  if (workLeft(candidate.distance, candidate.size) >= workLeft(scene.distance, scene.size)) return 0;
  // A learner cannot run anything until the count is filled in.
  const fillsCount = edit.kind === 'change' && blockAt(scene.program, edit.at)?.field === UNSET;
  return otherRewards(task, scene, candidate) + (fillsCount ? REWARDS.fillsCount : 0);
}

function otherRewards(task: Task, scene: Scene, { edit }: Candidate): number {
  const lastLine = scene.blocks.at(-1)?.path ?? [];
  const isAtLastLine = task.preferLastLine && comparePaths(edit.at, lastLine) >= 0;
  return (
    (task.preferredEdits.includes(edit.kind) ? REWARDS.preferredKind : 0) +
    (isAtLastLine ? REWARDS.lastLine : 0)
  );
}
