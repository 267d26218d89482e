import { randomUUID } from 'node:crypto';
import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, join, relative, sep } from 'node:path';
import { z } from 'zod';
import { catchRefusal, InputError } from '../../shared/errors';
import { printTaskFile } from '../../shared/task/task-file';
import type { LessonSummary, ListedLesson } from '../../shared/lesson/lesson';
import { LESSON_FORMAT, MANIFEST_FILE } from '../../shared/lesson/manifest';
import { APP_ROOT } from '../files/app-root';
import { readTaskFile, readText } from '../files/read';
import { writeWhole } from '../files/write';
import { findLessons } from './find-lessons';
import type { Storage } from './lesson-files';
import { makeNewFolder, move, PRIVATE_FOLDER, unusedPath } from './names';
import { anywhere } from './reach';
import { listLessonFiles, printManifest, refusalOf, summariseLesson } from './read-lesson';
import { readState } from './state-file';

const EXAMPLES = join(APP_ROOT, 'examples');

const historySchema = z.object({
  /** Latest first. */
  recent: z.array(z.object({ folder: z.string(), task: z.string().optional() })),
  /** By example: the folder of the author's copy. */
  copies: z.record(z.string(), z.string()),
});
type History = z.infer<typeof historySchema>;

/** The lessons that the author has opened or can start from. New ones are made in `folder`. */
export class Library {
  private hasHistory: boolean;
  private readonly historyPath: string;
  private readonly history: History;

  constructor(
    private readonly folder: string,
    private readonly storage: Storage,
  ) {
    this.historyPath = join(storage.stateFolder, 'history.json');
    const history = readState(this.historyPath, historySchema, storage.reach);
    this.hasHistory = history !== undefined;
    this.history = history ?? { recent: [], copies: {} };
  }

  /** Nothing has been opened yet, and there is nothing to open. */
  get isNew(): boolean {
    return !this.hasHistory && this.folders().length === 0;
  }

  /** All that were opened or are in the library. One that cannot be reached comes back when its drive does. */
  lessons(): ListedLesson[] {
    const folders = this.folders();
    return folders.flatMap((folder) => {
      const summary = this.find(folder);
      return summary ? { ...summary, ...this.placeOf(folder, folders) } : [];
    });
  }

  /** Their `folder` is a name, not a path. */
  examples(): LessonSummary[] {
    return readdirSync(EXAMPLES, { withFileTypes: true })
      .filter((entry) => entry.isDirectory())
      .map(({ name }) => ({ ...summariseLesson(join(EXAMPLES, name), anywhere), folder: name }))
      .filter(({ taskCount }) => taskCount > 0);
  }

  deleted(): LessonSummary[] {
    return findLessons(this.deletedFolder).flatMap((folder) => this.find(folder) ?? []);
  }

  /** The renderer cannot name a folder that is not on the list. */
  listed(folder: string): Pick<ListedLesson, 'place' | 'removal'> {
    const folders = this.folders();
    if (!folders.includes(folder)) throw new InputError(`${folder}: This is not one of your lessons.`);
    return this.placeOf(folder, folders);
  }

  /** Gives where a deleted lesson went. */
  async remove(folder: string): Promise<string | undefined> {
    const isDeleted = this.listed(folder).removal === 'delete';
    const deleted = isDeleted
      ? unusedPath(this.storage.reach(this.deletedFolder), basename(folder))
      : undefined;
    if (deleted) await move(folder, deleted);
    this.history.recent = this.history.recent.filter((lesson) => lesson.folder !== folder);
    this.history.copies = Object.fromEntries(
      Object.entries(this.history.copies).filter(([, copy]) => copy !== folder),
    );
    await this.saveHistory();
    return deleted;
  }

  async restore(folder: string): Promise<void> {
    if (!findLessons(this.deletedFolder).includes(folder)) {
      throw new InputError(`${folder}: This is not one of the deleted lessons.`);
    }
    await move(this.storage.reach(folder), unusedPath(this.folder, basename(folder)));
  }

  lastLesson(): string | undefined {
    return this.history.recent.find(({ folder }) => this.find(folder))?.folder;
  }

  lastTask(folder: string): string | undefined {
    return this.history.recent.find((lesson) => lesson.folder === folder)?.task;
  }

  async remember(folder: string, task = this.lastTask(folder)): Promise<void> {
    const others = this.history.recent.filter((lesson) => lesson.folder !== folder);
    this.history.recent = [{ folder, task }, ...others];
    await this.saveHistory();
  }

  async create(title: string): Promise<string> {
    const folder = makeNewFolder(this.folder, title);
    await writeWhole(join(folder, MANIFEST_FILE), printManifest({ format: LESSON_FORMAT, title, order: [] }));
    return folder;
  }

  async copyOfExample(name: string): Promise<string> {
    const example = this.examples().find(({ folder }) => folder === name);
    if (!example) throw new InputError(`There is no example lesson named “${name}”.`);
    const earlier = this.history.copies[name];
    if (earlier && this.find(earlier)) return earlier;

    const folder = makeNewFolder(this.folder, example.title);
    const copies = listLessonFiles(join(EXAMPLES, name)).map((fileName) => {
      const path = join(EXAMPLES, name, fileName);
      const text =
        fileName === MANIFEST_FILE
          ? readText(path)
          : printTaskFile({ ...readTaskFile(path), id: randomUUID() });
      return writeWhole(join(folder, fileName), text);
    });
    await Promise.all(copies);
    this.history.copies[name] = folder;
    return folder;
  }

  private get deletedFolder(): string {
    return join(this.folder, PRIVATE_FOLDER, 'deleted-lessons');
  }

  private folders(): string[] {
    return [...new Set([...this.history.recent.map(({ folder }) => folder), ...findLessons(this.folder)])];
  }

  private placeOf(folder: string, all: readonly string[]): Pick<ListedLesson, 'place' | 'removal'> {
    if (folder === this.folder) return {};
    if (!folder.startsWith(this.folder + sep)) return { place: basename(dirname(folder)), removal: 'forget' };
    const holdsOthers = all.some((other) => other.startsWith(folder + sep) && existsSync(other));
    return {
      place: relative(this.folder, dirname(folder)) || undefined,
      removal: holdsOthers ? undefined : 'delete',
    };
  }

  private async saveHistory(): Promise<void> {
    this.hasHistory = true;
    try {
      await writeWhole(this.storage.reach(this.historyPath), JSON.stringify(this.history));
    } catch (error) {
      // A full disk must not keep the author out of a lesson.
      refusalOf(error);
    }
  }

  private find(folder: string): LessonSummary | undefined {
    return catchRefusal(() => summariseLesson(folder, this.storage.reach));
  }
}
