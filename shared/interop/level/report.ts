/** `problem`: the task cannot be trained until the author mends it. */
export type ImportNoteKind = 'problem' | 'changed' | 'assumed' | 'left out';

export interface ImportNote {
  readonly kind: ImportNoteKind;
  readonly message: string;
}

export type Report = (kind: ImportNoteKind, message: string) => void;
