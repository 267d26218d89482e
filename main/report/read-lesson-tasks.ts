import { existsSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { isOutdated } from '../../shared/bundle/bundle';
import { isStale } from '../../shared/bundle/task-hash';
import { InputError } from '../../shared/errors';
import { withLessonMisconceptions } from '../../shared/hints/lesson-misconceptions';
import type { ManifestEntry, TaskEntry } from '../../shared/lesson/lesson';
import { withLessonSettings } from '../../shared/lesson/inherit';
import { MANIFEST_FILE } from '../../shared/lesson/manifest';
import type { LessonTasks } from '../../shared/report/lesson-tasks';
import { TASK_EXTENSION, type TaskFile } from '../../shared/task/task-file';
import { isFolder } from '../cli/find-tasks';
import { readTaskFile } from '../files/read';
import { BundleStore } from '../lessons/bundle-store';
import { anywhere, type Reach } from '../lessons/reach';
import {
  inLessonOrder,
  listLessonFiles,
  readContents,
  refusalOf,
  taskFileName,
  taskName,
  toManifestEntry,
  toTaskEntry,
} from '../lessons/read-lesson';

interface LessonOnDisk extends ManifestEntry {
  readonly folder: string;
  readonly tasks: readonly Omit<TaskEntry, 'version'>[];
}

/** All of a lesson that a report or a sheet needs. Nothing has to be trained. */
export function lessonTasksOf({ folder, manifest, tasks }: LessonOnDisk, reach: Reach): LessonTasks {
  const bundles = new BundleStore(folder, reach);
  const asPupilsGetIt = (file: TaskFile): TaskFile => {
    const others = tasks.flatMap((other) => (other.file !== file && other.file) || []);
    return withLessonSettings(withLessonMisconceptions(file, others, manifest.language), manifest);
  };
  return {
    title: manifest.title,
    taught: manifest.taught,
    tasks: tasks.flatMap(({ name, file }) =>
      file
        ? {
            name,
            file: asPupilsGetIt(file),
            otherSolutions: otherSolutionsOf(bundles, name, file),
          }
        : [],
    ),
    notes: tasks.flatMap(({ error }) => (error === undefined ? [] : `A task is left out. ${error}`)),
  };
}

function otherSolutionsOf(bundles: BundleStore, name: string, file: TaskFile): readonly string[] {
  const stored = bundles.find({ name, id: file.id });
  try {
    const saved = stored && bundles.read(stored);
    return saved && !isOutdated(saved) && !isStale(saved, file) ? saved.otherSolutions : [];
  } catch (error) {
    refusalOf(error);
    return [];
  }
}

/** A lesson's folder, or one task's file. `files` are those that were read. */
export function readLessonTasks(path: string): { lesson: LessonTasks; files: string[] } {
  const isLesson = isFolder(path);
  const folder = isLesson ? path : dirname(path);
  const manifestPath = join(folder, MANIFEST_FILE);
  const { manifest, error } = toManifestEntry(
    resolve(folder),
    existsSync(manifestPath) ? readContents(manifestPath, anywhere) : undefined,
  );
  if (error) throw new InputError(error);
  if (!isLesson) {
    const [file, name] = [readTaskFile(path), basename(path, TASK_EXTENSION)];
    const lesson = lessonTasksOf({ folder, manifest, tasks: [{ name, file }] }, anywhere);
    return { lesson: { ...lesson, title: file.title || name }, files: [path, manifestPath] };
  }
  const listed = listLessonFiles(folder).filter((name) => name !== MANIFEST_FILE);
  const names = inLessonOrder(listed.map(taskName), manifest);
  if (names.length === 0) throw new InputError(`${path}: The folder holds no ${TASK_EXTENSION} file.`);
  const files = names.map((name) => join(folder, taskFileName(name)));
  const tasks = names.map((name, index) => toTaskEntry(name, readContents(files[index], anywhere)));
  return { lesson: lessonTasksOf({ folder, manifest, tasks }, anywhere), files: [...files, manifestPath] };
}
