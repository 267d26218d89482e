import { create } from 'zustand';
import type { Events } from '../../../shared/contract';
import type {
  Lesson,
  ManifestEntry,
  TaskEntry,
  UnreadableTask,
  Version,
} from '../../../shared/lesson/lesson';
import type { Manifest } from '../../../shared/lesson/manifest';
import { call } from '../connection';
import { isOpenTask, rewriteLesson, titleOf, useLesson, type Contents, type LessonTask } from './lesson';
import { toast } from './messages';

const DELAY_MS = 400;

/** Something was changed both here and by another program. */
export interface Conflict {
  readonly what: string;
  readonly resolve: (keep: 'mine' | 'theirs') => void;
}

interface Saving {
  readonly isPending: boolean;
  /** Why the last save was refused. */
  readonly refusal?: string;
  /** Why saves are not reaching the lesson's folder. */
  readonly storageProblem?: string;
  readonly conflicts: readonly Conflict[];
}

export const useSaving = create<Saving>(() => ({ isPending: false, conflicts: [] }));

/** A file as it was last read or sent. `force` is set once the author has chosen to overwrite it. */
interface Known {
  version?: Version;
  force?: boolean;
  isInConflict?: boolean;
}

const knownTasks = new Map<string, Known & { task?: LessonTask; lacksId?: boolean }>();
let knownManifest: Known & { text: string } = { text: '' };
let lastSave = Promise.resolve();
let timer: ReturnType<typeof setTimeout> | undefined;

/** Takes a lesson that has just been read, and from then on saves whatever differs from it. */
export function startSaving({ folder, manifest, version, tasks, storageProblem }: Lesson): void {
  knownTasks.clear();
  const contents = { manifest, tasks: tasks.map(remember) };
  knownManifest = { version, text: JSON.stringify(manifestOf(contents)) };
  useLesson.setState({ ...contents, folder, past: [], future: [] });
  clearTimeout(timer);
  timer = undefined;
  useSaving.setState({ isPending: false, refusal: undefined, storageProblem, conflicts: [] });
}

/** The wait runs from the first unsaved edit, so that steady typing cannot put a save off. */
useLesson.subscribe((now, before) => {
  if (now.tasks === before.tasks && now.manifest === before.manifest) return;
  useSaving.setState({ isPending: true });
  timer ??= setTimeout(saveNow, DELAY_MS);
});

export function saveNow(): Promise<void> {
  clearTimeout(timer);
  timer = undefined;
  lastSave = lastSave.then(saveChanges);
  return lastSave;
}

/** For what must not go on from an older version of the lesson. */
export async function saveOrThrow(): Promise<void> {
  await saveNow();
  const { refusal, conflicts } = useSaving.getState();
  if (refusal) throw new Error(`Your last changes are not saved. ${refusal}`);
  // The conflict's dialog is asking, and a message would outlast the answer.
  if (conflicts.length > 0) throw new DOMException('Your last changes are not saved.', 'AbortError');
}

async function saveChanges(): Promise<void> {
  const contents = useLesson.getState();
  if (!contents.folder) return;
  const names = new Set(contents.tasks.map(({ name }) => name));
  const gone = [...knownTasks.keys()].filter((name) => !names.has(name));
  const outcomes = await Promise.allSettled([
    ...gone.map(deleteFile),
    ...contents.tasks.map((task) => saveTask(task, contents.manifest)),
    saveManifest(manifestOf(contents)),
  ]);
  const failure = outcomes.find((outcome) => outcome.status === 'rejected');
  useSaving.setState({ isPending: timer !== undefined, refusal: failure?.reason.message });
}

async function saveTask(task: LessonTask, { learnerData }: Manifest): Promise<void> {
  const { name } = task;
  if (knownTasks.get(name)?.isInConflict) return;
  const earlier = knownTasks.get(name)?.task;
  // A task was deleted, and another took its name before this save.
  if (earlier && earlier.file?.id !== task.file?.id) await deleteFile(name);
  const known = knownTasks.get(name) ?? {};
  if (!isOpenTask(task)) return known.task === task ? undefined : undelete(task);
  const mustSaveId = known.lacksId && learnerData?.[task.file.id];
  if (known.task === task && !mustSaveId) return;
  const result = await call('saveTask', {
    name,
    file: task.file,
    version: known.version,
    force: known.force,
  });
  if (result.status === 'saved') return void knownTasks.set(name, { task, version: result.version });
  knownTasks.set(name, known);
  raiseConflict(`“${titleOf(task)}”`, known, () => takeChanges([result.theirs], []));
}

async function deleteFile(name: string): Promise<void> {
  await call('deleteTask', { name });
  knownTasks.delete(name);
}

/** An undo has brought back a file that cannot be read. */
async function undelete(task: UnreadableTask): Promise<void> {
  const { name, version } = task;
  await call('restoreFile', { name, version });
  knownTasks.set(name, { task, version });
}

async function saveManifest(manifest: Manifest): Promise<void> {
  const text = JSON.stringify(manifest);
  const { version, force, isInConflict } = knownManifest;
  if (text === knownManifest.text || isInConflict) return;
  const result = await call('saveManifest', { manifest, version, force });
  if (result.status === 'saved') knownManifest = { text, version: result.version };
  else
    raiseConflict('the lesson’s title, order or settings', knownManifest, () => takeManifest(result.theirs));
}

function raiseConflict(what: string, known: Known, takeTheirs: () => void): void {
  known.isInConflict = true;
  const resolve: Conflict['resolve'] = (keep) => {
    useSaving.setState(({ conflicts }) => ({
      conflicts: conflicts.filter((one) => one.resolve !== resolve),
    }));
    if (keep === 'theirs') takeTheirs();
    else Object.assign(known, { isInConflict: false, force: true });
    void saveNow();
  };
  useSaving.setState(({ conflicts }) => ({ conflicts: [...conflicts, { what, resolve }] }));
}

/** A task with unsent edits is left as it is: its next save finds the conflict. */
export async function followDisk({ tasks, removed, manifest }: Events['changedOnDisk']): Promise<void> {
  await lastSave;
  const contents = useLesson.getState();
  const isUnedited = (name: string): boolean =>
    contents.tasks.find((task) => task.name === name) === knownTasks.get(name)?.task;
  const isManifestUnedited = JSON.stringify(manifestOf(contents)) === knownManifest.text;
  const changed = tasks.filter(({ name }) => isUnedited(name));
  const gone = contents.tasks.filter(({ name }) => removed.includes(name) && isUnedited(name));
  const goneNames = gone.map(({ name }) => name);
  takeChanges(changed, goneNames);
  if (isManifestUnedited) {
    if (manifest) takeManifest(manifest);
    else knownManifest.text = JSON.stringify(manifestOf(useLesson.getState()));
  }
  const [first, ...others] = [...changed, ...gone];
  if (manifest?.error) toast('bad', manifest.error);
  if (!first) return;
  const what = others.length > 0 ? `${others.length + 1} tasks` : `“${titleOf(first)}”`;
  const did = changed.length > 0 ? 'changed' : 'removed';
  toast('info', `Another program ${did} ${what}. Any earlier version is under File › Restore a task.`);
}

/** Shows files that are already on the disk. */
export function takeChanges(entries: readonly TaskEntry[], removed: readonly string[]): void {
  const theirs = new Map(entries.map((entry) => [entry.name, remember(entry)]));
  for (const name of removed) knownTasks.delete(name);
  rewriteLesson(({ manifest, tasks }) => {
    const kept = tasks.filter(({ name }) => !removed.includes(name));
    return {
      manifest,
      tasks: [...new Map([...kept.map((task) => [task.name, task] as const), ...theirs]).values()],
    };
  });
}

function takeManifest({ manifest, version }: ManifestEntry): void {
  const rank = ({ name }: LessonTask): number =>
    manifest.order.indexOf(name) + 1 || manifest.order.length + 1;
  rewriteLesson(({ tasks }) => ({ manifest, tasks: tasks.toSorted((a, b) => rank(a) - rank(b)) }));
  knownManifest = { version, text: JSON.stringify(manifestOf(useLesson.getState())) };
}

function remember({ name, version, file, error }: TaskEntry): LessonTask {
  const task = file
    ? { name, file: { ...file, id: file.id ?? crypto.randomUUID() } }
    : { name, version, error };
  knownTasks.set(name, { task, version, lacksId: file?.id === undefined });
  return task;
}

function manifestOf({ manifest, tasks }: Contents): Manifest {
  return { ...manifest, order: tasks.map(({ name }) => name) };
}
