import { unlessEmpty } from '../../../shared/collections';
import { puzzleOf } from '../../../shared/task/approvals';
import type { Pin } from '../../../shared/task/task';
import { isFor, isSameStep, putEntry, toEntry } from '../review/corrections';
import { editTask } from '../state/lesson';
import { announce } from '../state/messages';

/** Takes the place of any pin for the program, and of any approval that says otherwise or has lapsed. */
export function pinHint(pin: Pin): void {
  const entry = toEntry(pin);
  editTask('pin', (file) => ({
    pinnedHints: putEntry(file.pinnedHints ?? [], {
      ...entry,
      message: pin.message,
      puzzle: puzzleOf(file),
    }),
    approvedHints: file.approvedHints?.filter(
      (approval) =>
        !isFor(approval, entry.program) ||
        (isSameStep(approval, entry) && approval.puzzle === puzzleOf(file)),
    ),
  }));
  announce('Pinned the hint.');
}

export function unpinHint(index: number): void {
  editTask('unpin', ({ pinnedHints = [] }) => ({
    pinnedHints: unlessEmpty(pinnedHints.toSpliced(index, 1)),
  }));
  announce('Unpinned the hint.');
}
