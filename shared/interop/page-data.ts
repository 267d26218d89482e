import type { CarriedWords } from '../wording/carried';
import type { PackedBundle } from './packed-bundle';
import type { ProgressKeys } from './progress-keys';

/** The id of the element in which an exported page carries its lesson, as JSON. */
export const PAGE_DATA_ID = 'clew-lesson';

export interface PageTask extends ProgressKeys {
  readonly bundle: PackedBundle;
  /** For a twin, the index of the task that it gives practice in. */
  readonly twinOf?: number;
}

export interface PageData {
  readonly title: string;
  /** Progress goes to the LMS that opens the page. */
  readonly isScorm: boolean;
  /** The lesson's own, in order, and then their twins. */
  readonly tasks: readonly PageTask[];
  readonly words: CarriedWords;
}
