import { catchRefusal } from '../errors';
import { toTask } from './read-task';
import type { TaskFile } from './task-file';
import { fingerprintOf } from './fingerprint';

export type Approval = NonNullable<TaskFile['approvedHints']>[number];

/** Stands for a puzzle whose fingerprint is not known, and so matches none. */
export const EARLIER_PUZZLE = 'earlier';

/**
 * The fingerprint that an approval must have to hold, or nothing while the puzzle cannot be read. It comes
 * from the file, since a hinter's task may have the solver's solutions added.
 */
export function puzzleOf(file: TaskFile): string | undefined {
  const advice = { milestones: [], misconceptions: [], pinnedHints: [], approvedHints: undefined };
  return catchRefusal(() => fingerprintOf(toTask({ ...file, ...advice })));
}

/** The approvals that the task has changed under. They are kept, but no longer hold. */
export function lapsedApprovals(file: TaskFile): Approval[] {
  const puzzle = puzzleOf(file);
  return (file.approvedHints ?? []).filter((approval) => approval.puzzle !== puzzle);
}
