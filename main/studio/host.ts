import type { Delivery, InputOf, Menu } from '../../shared/contract';
import type { RunJob } from '../jobs/run-job';
import type { Storage } from '../lessons/lesson-files';

export interface Output {
  /** Suggested, without the extension. */
  readonly name: string;
  readonly extension: string;
  /** Such as “Web page”. */
  readonly kind: string;
  readonly data: Uint8Array;
}

/** What differs between the desktop window and a browser. */
export interface Host extends Storage {
  /** Where new lessons are made. */
  readonly libraryFolder: string;
  /** The lesson to open at the start, in place of the last one. */
  readonly lessonFolder?: string;
  readonly runJob: RunJob;
  deliver(output: Output): Promise<Delivery>;
  readonly desktop?: Desktop;
}

export interface Desktop {
  chooseFolder(title: string, buttonLabel: string): Promise<string | undefined>;
  showFolder(folder: string): void;
  setMenu(menus: readonly Menu[]): void;
  setTheme(theme: InputOf<'setTheme'>['theme']): void;
}
