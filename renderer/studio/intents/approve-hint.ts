import { EARLIER_PUZZLE, puzzleOf, type Approval } from '../../../shared/task/approvals';
import { isFor, putEntry } from '../review/corrections';
import { editTask } from '../state/lesson';
import { announce } from '../state/messages';

type Hint = Pick<Approval, 'program' | 'next' | 'to'>;

/** From now on these hints hold, for as long as the task on screen sets the same puzzle. */
export function approveHints(hints: readonly Hint[]): void {
  editTask('approval', (file) => {
    const puzzle = puzzleOf(file) ?? EARLIER_PUZZLE;
    return {
      approvedHints: hints.reduce<Approval[]>(
        (approvals, { program, next, to }) => putEntry(approvals, { program, next, to, puzzle }),
        file.approvedHints ?? [],
      ),
    };
  });
  announce('Approved.');
}

/** An empty list stays, or the approvals that an earlier Clew kept in the manifest would be read again. */
export function dropApprovals(programs: readonly string[]): void {
  editTask('dropping an approval', ({ approvedHints }) => ({
    approvedHints: approvedHints?.filter((approval) => !programs.some((program) => isFor(approval, program))),
  }));
  announce('No longer approved.');
}
