import { randomUUID } from 'node:crypto';
import { EventEmitter } from 'node:events';
import { watch, type FSWatcher } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import type { Events } from '../../shared/contract';
import { InputError } from '../../shared/errors';
import { printTaskFile, type TaskFile } from '../../shared/task/task-file';
import { unusedName } from '../../shared/file-name';
import type { ManifestEntry, SaveResult, TaskEntry, TrashEntry } from '../../shared/lesson/lesson';
import { MANIFEST_FILE, type Manifest } from '../../shared/lesson/manifest';
import { withReleasedApprovals } from '../../shared/lesson/released-approvals';
import { LIMITS } from '../../shared/limits';
import { LessonFiles, type Replacing, type Storage } from './lesson-files';
import { digest } from './names';
import {
  inLessonOrder,
  isLessonFile,
  listLessonFiles,
  printManifest,
  refusalOf,
  taskFileName,
  taskName,
  toManifestEntry,
  toTaskEntry,
  type Contents,
} from './read-lesson';

/** Long enough for an editor that saves by removing a file and writing it again. */
const SETTLE_MS = 250;
const RETRY_MS = 2000;

interface LessonEvents {
  /** By the studio or by another program. */
  changed: [];
  changedOnDisk: [Events['changedOnDisk']];
  storageProblem: [Events['storageProblem']];
}

/** A lesson's tasks and manifest, kept in step with its folder. */
export class OpenLesson extends EventEmitter<LessonEvents> {
  readonly files: LessonFiles;
  readonly notices: string[] = [];
  manifestEntry: ManifestEntry;
  private readonly entries = new Map<string, TaskEntry>();
  private lastTurn: Promise<unknown> = Promise.resolve();
  private toldProblem?: string;
  private watcher?: FSWatcher;
  private timer?: NodeJS.Timeout;
  private closed = false;

  private constructor(
    readonly folder: string,
    storage: Storage,
  ) {
    super();
    this.files = new LessonFiles(storage.reach(folder), storage);
    this.manifestEntry = toManifestEntry(folder);
  }

  static async open(folder: string, storage: Storage): Promise<OpenLesson> {
    const lesson = new OpenLesson(folder, storage);
    const { files, notices } = lesson;
    if (files.holdsEdits) notices.push('Clew recovered changes that could not be saved last time.');
    for (const fileName of await files.retry()) {
      notices.push(`Another program has changed ${fileName} since. Your version is in the lesson’s trash.`);
    }
    await lesson.takeChanges(files.readAll());
    const { error } = lesson.manifestEntry;
    if (error) notices.push(`${error} The lesson opens without its title and order.`);
    lesson.watch();
    return lesson;
  }

  get manifest(): Manifest {
    return this.manifestEntry.manifest;
  }

  get tasks(): TaskEntry[] {
    return inLessonOrder(this.entries.keys(), this.manifest).map((name) => this.entries.get(name)!);
  }

  find(name: string): TaskFile | undefined {
    return this.entries.get(name)?.file;
  }

  fileOf(name: string): TaskFile {
    const entry = this.entries.get(name);
    if (entry?.file) return entry.file;
    throw new InputError(entry?.error ?? `The lesson has no task named “${name}”.`);
  }

  saveTask(name: string, given: TaskFile, replacing: Replacing): Promise<SaveResult<TaskEntry>> {
    return this.inTurn(async () => {
      const { format, id = this.find(name)?.id ?? randomUUID(), ...rest } = given;
      const file = { format, id, ...rest };
      const text = printTaskFile(file);
      const theirs = await this.save(taskFileName(name), text, replacing, this.entries.get(name));
      const entry = theirs
        ? this.withApprovals(toTaskEntry(name, theirs))
        : { name, file, version: digest(text) };
      this.entries.set(name, entry);
      this.emit('changed');
      return theirs ? { status: 'conflict', theirs: entry } : { status: 'saved', version: entry.version };
    });
  }

  saveManifest(manifest: Manifest, replacing: Replacing): Promise<SaveResult<ManifestEntry>> {
    return this.inTurn(async () => {
      const text = printManifest(manifest);
      const version = digest(text);
      const theirs = await this.save(MANIFEST_FILE, text, replacing, this.manifestEntry);
      this.manifestEntry = theirs ? toManifestEntry(this.folder, theirs) : { manifest, version };
      this.emit('changed');
      return theirs ? { status: 'conflict', theirs: this.manifestEntry } : { status: 'saved', version };
    });
  }

  deleteTask(name: string): Promise<void> {
    return this.inTurn(async () => {
      await this.files.delete(taskFileName(name));
      this.entries.delete(name);
      this.emit('changed');
    });
  }

  /** Brings a deleted file back byte for byte, as it must if it cannot be read. It replaces nothing. */
  restoreFile(name: string, version: string): Promise<TaskEntry> {
    return this.inTurn(async () => {
      const free = unusedName(name, [...this.entries.keys(), ...listLessonFiles(this.folder).map(taskName)]);
      await this.files.trash.giveBack(taskFileName(name), version, taskFileName(free));
      const entry = this.add(toTaskEntry(free, this.files.readFromDisk(taskFileName(free))));
      this.emit('changed');
      return entry;
    });
  }

  emptyTrash(): Promise<void> {
    return this.inTurn(() => this.files.trash.empty());
  }

  /** Lists each version once, and leaves out what is back in the lesson, though a copy has another id. */
  listTrash(): TrashEntry[] {
    const isAlike = (a: TaskEntry, b: TaskEntry): boolean =>
      Boolean(a.file && b.file) && isDeepStrictEqual({ ...a.file, id: '' }, { ...b.file, id: '' });
    const isBack = (entry: TrashEntry): boolean =>
      (entry.reason === 'deleted' &&
        entry.file?.id !== undefined &&
        this.find(entry.name)?.id === entry.file.id) ||
      [...this.entries.values()].some((task) => isAlike(task, entry));
    return this.files.trash
      .list()
      .map((entry) => this.withApprovals(entry))
      .filter(
        (entry, index, all) => !isBack(entry) && !all.slice(0, index).some((later) => isAlike(later, entry)),
      );
  }

  /** The manifest and every readable task, by file name, as they would be saved now. */
  async texts(): Promise<[string, string][]> {
    await this.settled();
    const tasks = this.tasks.flatMap(({ name, file }): [string, string][] =>
      file ? [[taskFileName(name), printTaskFile(file)]] : [],
    );
    return [[MANIFEST_FILE, printManifest(this.manifest)], ...tasks];
  }

  /** Writes held edits, and takes in what other programs have changed. */
  refresh(): Promise<void> {
    return this.inTurn(async () => {
      await this.files.retry();
      const changes = await this.takeChanges(this.files.readAll());
      if (changes.tasks.length + changes.removed.length > 0 || changes.manifest) {
        this.emit('changedOnDisk', changes);
        this.emit('changed');
      }
    });
  }

  /** Resolves when every save that has been asked for has ended. */
  async settled(): Promise<void> {
    await this.lastTurn;
  }

  async close(): Promise<void> {
    this.closed = true;
    this.watcher?.close();
    clearTimeout(this.timer);
    this.removeAllListeners();
    await this.settled();
  }

  private watch(): void {
    this.toldProblem = this.files.problem;
    if (this.files.holdsEdits) this.refreshIn(RETRY_MS);
    try {
      this.watcher = watch(this.folder, (_, fileName) => {
        if (fileName === null || isLessonFile(fileName)) this.refreshIn(SETTLE_MS);
      }).on('error', () => {});
    } catch {
      // Some network drives cannot be watched. A save still notices another program's change.
    }
  }

  private refreshIn(milliseconds: number): void {
    clearTimeout(this.timer);
    // A folder that has gone is reported by the next save.
    if (!this.closed) this.timer = setTimeout(() => this.refresh().catch(refusalOf), milliseconds);
  }

  /** One change at a time, so that each sees the files as the last one left them. */
  private inTurn<T>(change: () => Promise<T>): Promise<T> {
    const turn = this.lastTurn.then(change).finally(() => {
      const message = this.files.problem;
      if (message !== this.toldProblem) this.emit('storageProblem', { message });
      this.toldProblem = message;
      if (this.files.holdsEdits) this.refreshIn(RETRY_MS);
    });
    this.lastTurn = turn.catch(() => {});
    return turn;
  }

  private save(
    fileName: string,
    text: string,
    { version, force }: Replacing,
    current?: TaskEntry | ManifestEntry,
  ): Promise<Contents | undefined> {
    if (Buffer.byteLength(text) > LIMITS.fileBytes) {
      throw new InputError(`${fileName}: The file would be larger than the limit of 5 MB.`);
    }
    // Forcing keeps a broken file in the trash, since the studio could not show what it holds.
    const broken = current?.error !== undefined && current.version === version;
    return this.files.save(fileName, text, { version, force: force || broken });
  }

  private async takeChanges(all: Map<string, Contents>): Promise<Events['changedOnDisk']> {
    const manifest = all.get(MANIFEST_FILE);
    const manifestChanged = manifest?.version !== this.manifestEntry.version;
    if (manifestChanged) {
      const { manifest: earlier, version, error } = this.manifestEntry;
      if (version && !error) await this.keepReplaced(MANIFEST_FILE, printManifest(earlier));
      const entry = toManifestEntry(this.folder, manifest);
      this.manifestEntry = entry.error ? { ...entry, manifest: earlier } : entry;
    }
    all.delete(MANIFEST_FILE);

    const removed = [...this.entries.keys()].filter((name) => !all.has(taskFileName(name)));
    const changed = inLessonOrder([...all.keys()].map(taskName), this.manifest).filter(
      (name) => all.get(taskFileName(name))?.version !== this.entries.get(name)?.version,
    );
    const replaced = [...removed, ...changed].flatMap((name) => this.entries.get(name) ?? []);
    for (const { name } of replaced) this.entries.delete(name);
    const tasks = changed.map((name) => this.add(toTaskEntry(name, all.get(taskFileName(name))!)));
    for (const { name, file } of replaced) {
      if (file) await this.keepReplaced(taskFileName(name), printTaskFile(file));
    }
    return { tasks, removed, manifest: manifestChanged ? this.manifestEntry : undefined };
  }

  /** A copy made outside Clew has its original's id. It gets its own at its first save. */
  private add(read: TaskEntry): TaskEntry {
    const found = this.withApprovals(read);
    const id = found.file?.id;
    const taken = id !== undefined && [...this.entries.values()].some(({ file }) => file?.id === id);
    const entry = taken && found.file ? { ...found, file: { ...found.file, id: undefined } } : found;
    this.entries.set(entry.name, entry);
    return entry;
  }

  private withApprovals<Entry extends TaskEntry>(entry: Entry): Entry {
    return entry.file ? { ...entry, file: withReleasedApprovals(entry.file, this.manifest) } : entry;
  }

  /** The other program may have been a careless one. A folder that refuses the copy still opens. */
  private async keepReplaced(fileName: string, text: string): Promise<void> {
    await this.files.trash.keep(fileName, text, 'conflict', digest(text)).catch(refusalOf);
  }
}
