import type { Bundle } from '../bundle/bundle';
import type { CarriedWords } from '../wording/carried';
import type { ProgressKeys } from './progress-keys';

/** The id of the element in which an exported page carries its lesson, as JSON. */
export const PAGE_DATA_ID = 'clew-lesson';

export interface PageTask extends ProgressKeys {
  readonly bundle: Omit<Bundle, 'report'>;
}

export interface PageData {
  readonly title: string;
  /** Progress goes to the LMS that opens the page. */
  readonly isScorm: boolean;
  readonly tasks: readonly PageTask[];
  readonly words: CarriedWords;
}
