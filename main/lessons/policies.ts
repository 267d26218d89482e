import { InputError } from '../../shared/errors';
import type { TaskFile } from '../../shared/formats/task-file';
import { taskHash, withWording } from '../../shared/formats/task-hash';
import type { Bundle } from '../../shared/hints/bundle';
import { NOTHING_TAUGHT } from '../../shared/learner/taught';
import { dataEntriesOf } from '../../shared/lesson/data-entries';
import type { PolicyStatus } from '../../shared/lesson/lesson';
import type { TrainingSources } from '../jobs/train-task';
import { BundleStore } from './bundle-store';
import { resolveData } from './learner-files';
import { digest } from './names';
import type { OpenLesson } from './open-lesson';
import type { Reach } from './reach';

/** A status is asked for many times a second, of every task. */
function remembered<Key extends object>(hash: (key: Key) => string): (key: Key) => string {
  const known = new WeakMap<Key, string>();
  return (key) => known.get(key) ?? known.set(key, hash(key)).get(key)!;
}
const hashOfTask = remembered(taskHash);
const hashOfTaught = remembered((taught) => digest(JSON.stringify(taught)));

/** What each task of a lesson should be trained from, and what it was trained from. */
export class Policies {
  private readonly store: BundleStore;

  constructor(
    private readonly lesson: OpenLesson,
    private readonly reach: Reach,
  ) {
    this.store = new BundleStore(lesson.folder, reach);
  }

  /** Changes whenever the task needs training again. A task that is gone or unreadable has none. */
  fingerprint(name: string): string | undefined {
    const file = this.lesson.find(name);
    const { taught = NOTHING_TAUGHT } = this.lesson.manifest;
    return file && digest([hashOfTask(file), hashOfTaught(taught), ...this.dataOf(file)].join('\n'));
  }

  status(name: string): PolicyStatus {
    const file = this.lesson.find(name);
    const stored = file && this.store.find({ name, id: file.id });
    if (!stored) return { state: 'untrained' };
    const state = stored.fingerprint === this.fingerprint(name) ? 'trained' : 'stale';
    return { state, bundleVersion: stored.version };
  }

  /** The stored bundle, which may be stale. */
  latest(name: string): Bundle | undefined {
    const file = this.lesson.fileOf(name);
    const stored = this.store.find({ name, id: file.id });
    return stored && withWording(this.store.read(stored), file);
  }

  /** Refuses unless every one of the tasks is trained as it now stands. */
  current(names: readonly string[]): Bundle[] {
    const problems = names.flatMap((name) => {
      const title = `“${this.lesson.fileOf(name).title || name}”`;
      const { state } = this.status(name);
      if (state === 'trained') return [];
      return state === 'stale'
        ? `${title} has changed since it was trained.`
        : `${title} has not been trained.`;
    });
    if (problems.length === 0) return names.map((name) => this.latest(name)!);
    const more = problems.length > 3 ? [`${problems.length - 3} more need training.`] : [];
    const advice = problems.length === 1 ? 'Train it first.' : 'Train them first.';
    throw new InputError([...problems.slice(0, 3), ...more, advice].join(' '));
  }

  sources(name: string): Omit<TrainingSources, 'seed'> {
    const task = this.lesson.fileOf(name);
    const resolve = (path: string): string => resolveData(this.lesson.folder, path, this.reach);
    return {
      task,
      taught: this.lesson.manifest.taught,
      data: this.dataOf(task).map(resolve),
      related: (task.relatedTasks ?? []).map((other) => ({
        task: resolve(other.task),
        data: resolve(other.data),
      })),
    };
  }

  keep(name: string, fingerprint: string, bundle: Bundle): Promise<void> {
    return this.store.write({ name, id: this.lesson.find(name)?.id }, fingerprint, bundle);
  }

  private dataOf(file: TaskFile): string[] {
    return dataEntriesOf(this.lesson.manifest, file).map(({ path }) => path);
  }
}
