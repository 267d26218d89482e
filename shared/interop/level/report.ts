import { catchRefusal } from '../../errors';

/** `problem`: the task cannot be trained until the author mends it. */
export type ImportNoteKind = 'problem' | 'changed' | 'assumed' | 'left out';

export interface ImportNote {
  readonly kind: ImportNoteKind;
  readonly message: string;
}

export type Report = (kind: ImportNoteKind, message: string) => void;

/** Runs `read`. If that refuses its input, reports that `what` is left out, and why. */
export function readOrLeaveOut<T>(what: string, read: () => T, report: Report): T | undefined {
  return catchRefusal(read, (reason) => void report('left out', `${what}. ${reason}`));
}
