import { getOrCreate } from '../../shared/collections';
import { catchRefusal, InputError } from '../../shared/errors';
import type { TaskFile } from '../../shared/task/task-file';
import { taskHash, withWording } from '../../shared/bundle/task-hash';
import { isOutdated, requestOf, type Bundle } from '../../shared/bundle/bundle';
import { DEFAULT_SEED } from '../../shared/bundle/training-types';
import { withLessonMisconceptions } from '../../shared/hints/lesson-misconceptions';
import { dataEntriesOf } from '../../shared/lesson/data-entries';
import { withLessonSettings } from '../../shared/lesson/inherit';
import type { PolicyStatus } from '../../shared/lesson/lesson';
import type { Manifest } from '../../shared/lesson/manifest';
import { digestContents } from '../files/contents';
import { hashSources, sourcesOf, type TrainingSources } from '../jobs/sources';
import { BundleStore, isFromThisEngine, storedFingerprint, type StoredBundle } from './bundle-store';
import { resolveData } from './learner-files';
import { digest } from './names';
import type { OpenLesson } from './open-lesson';
import type { Reach } from './reach';

const OTHER_ENGINE = 'Another version of Clew trained this lesson’s hints, so they are being trained again.';

/** A status is asked for many times a second, of every task. */
interface Known {
  readonly file: TaskFile;
  readonly manifest: Manifest;
  readonly fingerprint: string;
  verdict?: { readonly of: StoredBundle; readonly state: PolicyStatus['state'] };
}

/** A file that cannot be read leaves its refusal in place of a hash, so that mending it is a change. */
function orRefusal(hash: () => string): string {
  return catchRefusal(hash, (refusal) => refusal);
}

/** What each task of a lesson should be trained from, and what it was trained from. */
export class Policies {
  /** A data file or a related task has changed. */
  onFilesChanged = (): void => {};
  private readonly store: BundleStore;
  private readonly known = new Map<string, Known>();
  private readonly wholePaths = new Map<string, string>();
  private readonly digests = new Map<string, string>();

  constructor(
    private readonly lesson: OpenLesson,
    private readonly reach: Reach,
  ) {
    this.store = new BundleStore(lesson.folder, reach);
    const stored = lesson.tasks.flatMap(({ name }) => this.storedFor(name) ?? []);
    if (!stored.every(isFromThisEngine)) lesson.notices.push(OTHER_ENGINE);
    lesson.on('changed', () => {
      for (const [name, { file }] of this.known) if (file.relatedTasks?.length) this.known.delete(name);
    });
  }

  /** Changes whenever the task may need training again. A task that is gone or unreadable has none. */
  fingerprint(name: string): string | undefined {
    return this.knownOf(name)?.fingerprint;
  }

  status(name: string): PolicyStatus {
    const stored = this.storedFor(name);
    const known = stored && this.knownOf(name);
    if (!stored || !known) return { state: 'untrained' };
    if (known.verdict?.of !== stored) {
      const isCurrent =
        isFromThisEngine(stored) &&
        stored.fingerprint === this.toStored(name, () => this.latest(name)?.solutions ?? []);
      known.verdict = { of: stored, state: isCurrent ? 'trained' : 'stale' };
    }
    return { state: known.verdict.state, bundleVersion: stored.version };
  }

  /** Takes in what has changed in the files that tasks are trained from, other than their own. */
  lookAtFiles(): void {
    this.wholePaths.clear();
    this.digests.clear();
    const changed = [...this.known].filter(
      ([name, { file, fingerprint }]) =>
        this.usesOtherFiles(file) && fingerprint !== this.takeFingerprint(name),
    );
    for (const [name] of changed) this.known.delete(name);
    if (changed.length > 0) this.onFilesChanged();
  }

  /** The stored bundle, which may be stale. Another engine's is of no use. */
  latest(name: string): Bundle | undefined {
    const file = this.lesson.fileOf(name);
    const stored = this.storedFor(name);
    const saved = stored && this.store.read(stored);
    if (!saved || isOutdated(saved)) return undefined;
    const { tasks, manifest } = this.lesson;
    const others = tasks.flatMap((task) => (task.name !== name && task.file) || []);
    const shared = withLessonMisconceptions(file, others, manifest.language);
    return withWording(saved, withLessonSettings(shared, manifest));
  }

  lastSeed(name: string): number {
    const stored = this.storedFor(name);
    return (stored && catchRefusal(() => requestOf(this.store.read(stored)).seed)) ?? DEFAULT_SEED;
  }

  /** Refuses unless every one of the tasks is trained as it now stands. */
  current(names: readonly string[]): Bundle[] {
    this.lookAtFiles();
    const problems = names.flatMap((name) => {
      const title = `“${this.lesson.fileOf(name).title || name}”`;
      const { state } = this.status(name);
      if (state === 'trained') return [];
      const stored = this.storedFor(name);
      if (!stored) return `${title} has not been trained.`;
      return isFromThisEngine(stored)
        ? `${title} has changed since it was trained.`
        : `${title} was trained by another version of Clew.`;
    });
    if (problems.length === 0) return names.map((name) => this.latest(name)!);
    const more = problems.length > 3 ? [`${problems.length - 3} more need training.`] : [];
    const advice = problems.length === 1 ? 'Train it first.' : 'Train them first.';
    throw new InputError([...problems.slice(0, 3), ...more, advice].join(' '));
  }

  sources(name: string): TrainingSources {
    const { folder, manifest } = this.lesson;
    const locate = (path: string): string =>
      getOrCreate(this.wholePaths, path, () => resolveData(folder, path, this.reach));
    return sourcesOf(this.lesson.fileOf(name), manifest, locate);
  }

  /** `fingerprint` is the task's from when training began. If that has changed, the bundle is stale at once. */
  keep(name: string, fingerprint: string, bundle: Bundle): Promise<void> {
    this.lookAtFiles();
    const stored =
      fingerprint === this.fingerprint(name)
        ? this.toStored(name, () => bundle.solutions)
        : storedFingerprint(fingerprint);
    return this.store.write({ name, id: this.lesson.find(name)?.id }, stored, bundle);
  }

  private usesOtherFiles(file: TaskFile): boolean {
    return Boolean(file.relatedTasks?.length) || dataEntriesOf(this.lesson.manifest, file).length > 0;
  }

  private storedFor(name: string): StoredBundle | undefined {
    const file = this.lesson.find(name);
    return file && this.store.find({ name, id: file.id });
  }

  private knownOf(name: string): Known | undefined {
    const { manifest } = this.lesson;
    const file = this.lesson.find(name);
    const known = this.known.get(name);
    if (!file) return void this.known.delete(name);
    if (known?.file === file && known.manifest === manifest) return known;
    const fingerprint = this.takeFingerprint(name);
    const verdict = fingerprint === known?.fingerprint ? known.verdict : undefined;
    return this.known.set(name, { file, manifest, fingerprint, verdict }).get(name);
  }

  /** What the teaching means for a task is known only once it is solved, so here all of it counts. */
  private takeFingerprint(name: string): string {
    const hash = orRefusal(() => this.hash({ ...this.sources(name), taught: undefined }, () => []));
    const file = this.lesson.find(name);
    return digest(JSON.stringify([hash, file && taskHash(file), this.lesson.manifest.taught]));
  }

  private toStored(name: string, solutions: () => readonly string[]): string {
    return storedFingerprint(orRefusal(() => this.hash(this.sources(name), solutions)));
  }

  private hash(sources: TrainingSources, solutions: () => readonly string[]): string {
    return hashSources(sources, solutions, (path) =>
      getOrCreate(this.digests, path, () => digestContents(path)),
    );
  }
}
