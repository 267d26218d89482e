import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, rm, rmdir, stat, writeFile } from 'node:fs/promises';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { DATA_FOLDER, isCopy, listedPaths } from '../../shared/lesson/data-entries';
import type { ManifestEntry, SaveResult } from '../../shared/lesson/lesson';
import type { Manifest } from '../../shared/lesson/manifest';
import { explainFileError } from '../files/errors';
import type { Replacing } from './lesson-files';
import type { OpenLesson } from './open-lesson';
import type { Reach } from './reach';
import { refusalOf } from './read-lesson';

const isWithin = (path: string, folder: string): boolean => (path + sep).startsWith(folder + sep);

/**
 * Takes a copy of learner data out of the lesson once the author stops using it, so that sharing the lesson
 * does not share it. It is held in memory, which lasts as long as the undo history, and no longer.
 */
export class UnlistedData {
  /** By whole path, the copies that the author has unlisted. Those that are still on disk have no files here. */
  private readonly held = new Map<string, Map<string, Buffer> | undefined>();

  constructor(private readonly reach: Reach) {}

  /** The folders that an undo may put back, whose names a new copy must not take. */
  folderNames(lessonFolder: string): string[] {
    return [...this.held.keys()].map((path) => relative(join(lessonFolder, DATA_FOLDER), path).split(sep)[0]);
  }

  async saveManifest(
    lesson: OpenLesson,
    manifest: Manifest,
    replacing: Replacing,
  ): Promise<SaveResult<ManifestEntry>> {
    const whole = (path: string): string => resolve(lesson.folder, path);
    for (const path of this.held.keys()) if (!isWithin(path, resolve(lesson.folder))) this.held.delete(path);
    const before = listedPaths(lesson.manifest).filter(isCopy).map(whole);
    const listed = listedPaths(manifest).map(whole);
    for (const path of listed) if (this.held.has(path)) await this.putBack(path);
    const result = await lesson.saveManifest(manifest, replacing);
    if (result.status !== 'saved') return result;

    // A forced save replaces another program's list, whose data the author has not chosen to remove.
    if (!replacing.force)
      for (const path of before)
        if (!listed.includes(path) && !this.held.has(path)) this.held.set(path, undefined);
    const related = lesson.tasks
      .flatMap(({ file }) => file?.relatedTasks ?? [])
      .map(({ data }) => whole(data));
    for (const [path, files] of this.held) {
      const isUsed = [...listed, ...related].some((used) => isWithin(used, path) || isWithin(path, used));
      // A folder that refuses is tried again at the next save.
      if (!files && !isUsed)
        await this.takeOut(path).catch((error) => refusalOf(explainFileError(error, path)));
    }
    return result;
  }

  private async takeOut(path: string): Promise<void> {
    const isFolder = (await stat(this.reach(path))).isDirectory();
    const entries = isFolder ? await readdir(path, { recursive: true, withFileTypes: true }) : [];
    const inner = entries
      .filter((entry) => entry.isFile())
      .map((entry) => join(entry.parentPath, entry.name));
    const files = new Map<string, Buffer>();
    for (const file of isFolder ? inner : [path]) files.set(file, await readFile(file));
    await rm(path, { recursive: true });
    this.held.set(path, files);
    // The folder's name may be a learner's.
    if (!isFolder && (await readdir(dirname(path))).length === 0) await rmdir(dirname(path));
  }

  private async putBack(path: string): Promise<void> {
    try {
      for (const [file, bytes] of this.held.get(path) ?? []) {
        await mkdir(dirname(this.reach(file)), { recursive: true });
        if (!existsSync(file)) await writeFile(file, bytes);
      }
      this.held.delete(path);
    } catch (error) {
      refusalOf(explainFileError(error, path));
    }
  }
}
