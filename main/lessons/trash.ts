import { existsSync, readdirSync, statSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { TrashEntry } from '../../shared/lesson/lesson';
import { MANIFEST_FILE } from '../../shared/lesson/manifest';
import { explainFileError } from '../files/errors';
import { writeWhole } from '../files/write';
import { move, PRIVATE_FOLDER } from './names';
import type { Reach } from './reach';
import { listLessonFiles, readContents, taskName, toTaskEntry } from './read-lesson';

type Reason = TrashEntry['reason'];

/** Plain files at `.clew/trash/REASON-KEY/NAME`. A later file with the same key and name replaces one. */
export class Trash {
  private readonly folder: string;

  constructor(
    private readonly lessonFolder: string,
    private readonly reach: Reach,
  ) {
    this.folder = join(lessonFolder, PRIVATE_FOLDER, 'trash');
  }

  async keep(fileName: string, text: string, reason: Reason, key: string): Promise<void> {
    await writeWhole(this.pathOf(fileName, reason, key), text);
  }

  /** Moving keeps every byte, even of a file that Clew cannot read. */
  async take(fileName: string, reason: Reason, key: string): Promise<void> {
    await move(join(this.lessonFolder, fileName), this.pathOf(fileName, reason, key));
  }

  /** Undoes the `take` of a deleted file, under the name `as`. */
  async giveBack(fileName: string, key: string, as: string): Promise<void> {
    await move(this.pathOf(fileName, 'deleted', key), join(this.lessonFolder, as));
  }

  async empty(): Promise<void> {
    await rm(this.reach(this.folder), { recursive: true, force: true }).catch((error) => {
      throw explainFileError(error, this.folder);
    });
  }

  /** Newest first. A file that cannot be read is listed only if the author deleted it. */
  list(): TrashEntry[] {
    if (!existsSync(this.reach(this.folder))) return [];
    return readdirSync(this.folder, { withFileTypes: true })
      .filter((slot) => slot.isDirectory())
      .flatMap((slot) => this.listSlot(slot.name))
      .sort((a, b) => b.time - a.time);
  }

  private listSlot(slot: string): TrashEntry[] {
    const reason = slot.startsWith('deleted') ? 'deleted' : 'conflict';
    return listLessonFiles(join(this.folder, slot))
      .filter((fileName) => fileName !== MANIFEST_FILE)
      .flatMap((fileName) => {
        const path = join(this.folder, slot, fileName);
        const entry = toTaskEntry(taskName(fileName), readContents(path, this.reach));
        const isListed = entry.file || slot === `deleted-${entry.version}`;
        return isListed ? [{ ...entry, reason, time: statSync(path).ctimeMs }] : [];
      });
  }

  private pathOf(fileName: string, reason: Reason, key: string): string {
    return this.reach(join(this.folder, `${reason}-${key}`, fileName));
  }
}
