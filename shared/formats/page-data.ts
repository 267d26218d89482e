import type { Bundle } from '../hints/bundle';

/** The id of the element in which an exported page carries its lesson, as JSON. */
export const PAGE_DATA_ID = 'clew-lesson';

export interface PageTask {
  /** Saved progress goes by this: the task's id, or its hash if it has none. */
  readonly key: string;
  /** A short form of the key, since an LMS stores little. */
  readonly code: string;
  readonly bundle: Omit<Bundle, 'report'>;
}

export interface PageData {
  readonly title: string;
  /** Progress goes to the LMS that opens the page. */
  readonly isScorm: boolean;
  readonly tasks: readonly PageTask[];
}
