import { randomUUID } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { InputError } from '../../shared/errors';
import { printTaskFile } from '../../shared/formats/task-file';
import type { LessonSummary } from '../../shared/lesson/lesson';
import { LESSON_FORMAT, MANIFEST_FILE } from '../../shared/lesson/manifest';
import { APP_ROOT } from '../files/app-root';
import { readTaskFile, readText } from '../files/read';
import { writeWhole } from '../files/write';
import type { Storage } from './lesson-files';
import { makeNewFolder } from './names';
import { anywhere } from './reach';
import { listLessonFiles, printManifest, refusalOf, summariseLesson } from './read-lesson';
import { readState } from './state-file';

const EXAMPLES = join(APP_ROOT, 'examples');
const MOST_RECENT = 20;

const historySchema = z.object({
  /** Latest first. */
  recent: z.array(z.object({ folder: z.string(), task: z.string().optional() })),
  /** By example: the folder of the author's copy. */
  copies: z.record(z.string(), z.string()),
});
type History = z.infer<typeof historySchema>;

/** The lessons that the author has opened or can start from. New ones are made in `folder`. */
export class Library {
  readonly firstLaunch: boolean;
  private readonly historyPath: string;
  private readonly history: History;

  constructor(
    private readonly folder: string,
    private readonly storage: Storage,
  ) {
    this.historyPath = join(storage.stateFolder, 'history.json');
    const history = readState(this.historyPath, historySchema, storage.reach);
    this.firstLaunch = !history;
    this.history = history ?? { recent: [], copies: {} };
  }

  /** Leaves out lessons that cannot be reached now. They come back when their drive does. */
  recent(): LessonSummary[] {
    return this.history.recent.flatMap(({ folder }) => this.find(folder) ?? []);
  }

  /** Their `folder` is a name, not a path. */
  examples(): LessonSummary[] {
    return readdirSync(EXAMPLES, { withFileTypes: true })
      .filter((entry) => entry.isDirectory())
      .map(({ name }) => ({ ...summariseLesson(join(EXAMPLES, name), anywhere), folder: name }))
      .filter(({ taskCount }) => taskCount > 0);
  }

  knows(folder: string): boolean {
    return this.history.recent.some((lesson) => lesson.folder === folder);
  }

  lastTask(folder: string): string | undefined {
    return this.history.recent.find((lesson) => lesson.folder === folder)?.task;
  }

  async remember(folder: string, task = this.lastTask(folder)): Promise<void> {
    const others = this.history.recent.filter((lesson) => lesson.folder !== folder);
    this.history.recent = [{ folder, task }, ...others].slice(0, MOST_RECENT);
    try {
      await writeWhole(this.storage.reach(this.historyPath), JSON.stringify(this.history));
    } catch (error) {
      // A full disk must not keep the author out of a lesson.
      refusalOf(error);
    }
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

  private find(folder: string): LessonSummary | undefined {
    try {
      return summariseLesson(folder, this.storage.reach);
    } catch (error) {
      refusalOf(error);
      return undefined;
    }
  }
}
