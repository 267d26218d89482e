import { existsSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { toPlayableTask } from '../../shared/checks/playable';
import { getOrCreate } from '../../shared/collections';
import { InputError } from '../../shared/errors';
import type { TaskFile } from '../../shared/task/task-file';
import { hashOf, isStale, taskHash, withoutCorrections } from '../../shared/bundle/task-hash';
import type { Bundle } from '../../shared/bundle/bundle';
import type { Demonstration } from '../../shared/bundle/training-types';
import { taughtDemonstrations } from '../../shared/simstudent/programs/demonstrations';
import type { Taught } from '../../shared/simstudent/taught';
import {
  dataEntriesOf,
  readingOf,
  relatedEntry,
  toEntry,
  type DataEntry,
} from '../../shared/lesson/data-entries';
import { withLessonMisconceptions } from '../../shared/hints/lesson-misconceptions';
import { withLessonSettings } from '../../shared/lesson/inherit';
import { MANIFEST_FILE, type Manifest } from '../../shared/lesson/manifest';
import { withReleasedApprovals } from '../../shared/lesson/released-approvals';
import { digestContents } from '../files/contents';
import { readTaskFile, readTaskIfAny } from '../files/read';
import type { SourcePaths } from '../files/source-link';
import { anywhere } from '../lessons/reach';
import { listLessonFiles, readContents, toManifestEntry } from '../lessons/read-lesson';

/** All that a task is trained from, in the studio and on the command line alike. */
export interface TrainingSources extends Pick<SourcePaths, 'teach' | 'data' | 'dataTask'> {
  readonly task: TaskFile;
  readonly taught?: Taught;
  /** The learner data that the lesson lists for the task. */
  readonly loaded?: readonly DataEntry[];
  readonly related?: readonly { readonly task: string; readonly data: string | DataEntry }[];
}

/** `locate` makes a path from the lesson's folder whole. */
export function sourcesOf(
  task: TaskFile,
  manifest: Manifest,
  locate: (path: string) => string,
): TrainingSources {
  const located = (entry: DataEntry): DataEntry => ({ ...entry, path: locate(entry.path) });
  return {
    task,
    taught: manifest.taught,
    loaded: dataEntriesOf(manifest, task).map(located),
    related: (task.relatedTasks ?? []).map((other) => {
      const owner = readTaskIfAny(locate(other.task));
      const entry = owner ? relatedEntry(manifest, owner, other.data) : toEntry(other.data);
      return { task: locate(other.task), data: located(entry) };
    }),
  };
}

/** Each folder's tasks by file name, so that a command with many tasks reads their lesson once. */
export type LessonCache = Map<string, ReadonlyMap<string, TaskFile | undefined>>;

/** A task's lesson is the folder that it lies in. */
export function readSources(
  { task: path, related = [], ...given }: SourcePaths,
  lessons: LessonCache = new Map(),
): TrainingSources {
  const file = readTaskFile(path);
  const folder = dirname(path);
  const manifest = readManifest(folder);
  const lesson = getOrCreate(lessons, folder, () => readTasksIn(folder));
  const others = [...lesson].flatMap(([name, other]) => (other && name !== basename(path) ? other : []));
  const shared = withLessonMisconceptions(file, others, manifest.language);
  const task = withLessonSettings(withReleasedApprovals(shared, manifest), manifest);
  const own = sourcesOf(task, manifest, (other) => resolve(folder, other));
  return { ...own, ...given, related: [...(own.related ?? []), ...related] };
}

function readTasksIn(folder: string): Map<string, TaskFile | undefined> {
  const names = listLessonFiles(folder).filter((name) => name !== MANIFEST_FILE);
  return new Map(names.map((name) => [name, readTaskIfAny(join(folder, name))]));
}

export function readManifest(folder: string): Manifest {
  const path = join(folder, MANIFEST_FILE);
  const { manifest, error } = toManifestEntry(
    folder,
    existsSync(path) ? readContents(path, anywhere) : undefined,
  );
  if (error) throw new InputError(error);
  return manifest;
}

/** The files and folders, other than the task's own. */
export function filesOf({
  teach = [],
  data = [],
  loaded = [],
  related = [],
}: Omit<TrainingSources, 'task'>): string[] {
  return [
    ...teach,
    ...data,
    ...loaded.map(({ path }) => path),
    ...related.flatMap((other) => [other.task, toEntry(other.data).path]),
  ];
}

/** `solutions` are the task's own or the solver's. They are asked for only if something was taught. */
export function taughtFor(
  { task, taught }: TrainingSources,
  solutions: () => readonly string[],
): Demonstration[] {
  if (!taught?.moments.length) return [];
  return taughtDemonstrations(
    taught,
    toPlayableTask({ ...withoutCorrections(task), solutions: [...solutions()] }),
  );
}

/** The one hash that says whether a task must be trained again. It covers contents, and no paths. */
export function hashSources(
  sources: TrainingSources,
  solutions: () => readonly string[],
  digestOf = digestContents,
): string {
  const { task, teach = [], data = [], dataTask = [], loaded = [], related = [] } = sources;
  const describe = (owner: TaskFile, listed: string | DataEntry): unknown[] => [
    digestOf(toEntry(listed).path),
    readingOf(toEntry(listed), owner),
  ];
  return hashOf([
    taskHash(task),
    taughtFor(sources, solutions),
    [teach, data, loaded].map((list) => list.map((listed) => describe(task, listed))),
    dataTask,
    related.map((other) => {
      const owner = readTaskIfAny(other.task);
      return owner && [taskHash(owner), describe(owner, other.data)];
    }),
  ]);
}

export function isTrainedFrom(bundle: Bundle, sources: TrainingSources): boolean {
  return (
    !isStale(bundle, sources.task) &&
    bundle.report.sourcesHash === hashSources(sources, () => bundle.solutions)
  );
}
