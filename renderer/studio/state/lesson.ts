import { create } from 'zustand';
import type { TaskFile } from '../../../shared/task/task-file';
import type { UnreadableTask } from '../../../shared/lesson/lesson';
import { withDataTied } from '../../../shared/lesson/data-entries';
import { LESSON_FORMAT, type Manifest } from '../../../shared/lesson/manifest';
import { announce } from './messages';
import { goTo, useView, type Place } from './view';

/** `name` is the file's name without its extension. Here every task has an id, even before its first save. */
export interface OpenTask {
  readonly name: string;
  readonly file: TaskFile & { readonly id: string };
}

export type LessonTask = OpenTask | UnreadableTask;

/** All that the author edits, and so all that is saved and can be undone. `tasks` gives the order. */
export interface Contents {
  readonly manifest: Manifest;
  readonly tasks: readonly LessonTask[];
}

interface UndoStep {
  readonly label: string;
  readonly contents: Contents;
  readonly place: Place;
  readonly gesture?: string;
}

interface LessonState extends Contents {
  readonly folder?: string;
  readonly past: readonly UndoStep[];
  readonly future: readonly UndoStep[];
}

const MOST_STEPS = 500;

export const useLesson = create<LessonState>(() => ({
  manifest: { format: LESSON_FORMAT, title: '', order: [] },
  tasks: [],
  past: [],
  future: [],
}));

/**
 * The one way to change a lesson. `label` completes “Undo …”. Changes in a row with the same `gesture`, such
 * as the cells of one stroke, are undone together.
 */
export function editLesson(
  label: string,
  change: (contents: Contents) => Partial<Contents>,
  gesture?: string,
): void {
  if (useView.getState().disconnection) return;
  const { manifest, tasks, past, future } = useLesson.getState();
  const contents = { manifest, tasks };
  const changed = { ...contents, ...change(contents) };
  if (isSame(changed, contents)) return;
  const goesOn = gesture !== undefined && future.length === 0 && past.at(-1)?.gesture === gesture;
  const steps = goesOn ? past : [...past, { label, contents, place: here(), gesture }].slice(-MOST_STEPS);
  useLesson.setState({ ...changed, past: steps, future: [] });
  if (useView.getState().shownFinding) useView.setState({ shownFinding: undefined });
}

/** Changes fields of the task on screen. An undefined field is left out of the file. */
export function editTask(
  label: string,
  change: Partial<TaskFile> | ((file: TaskFile) => Partial<TaskFile>),
  gesture?: string,
): void {
  const task = currentTask();
  if (!task?.file) return;
  const { name, file } = task;
  const changed = { ...file, ...(typeof change === 'function' ? change(file) : change), id: file.id };
  if (isAlike(changed, file)) return;
  editLesson(
    label,
    ({ manifest, tasks }) => ({
      manifest: withDataTied(manifest, file, changed),
      tasks: tasks.with(tasks.indexOf(task), { name, file: changed }),
    }),
    gesture && `${name}/${gesture}`,
  );
}

export function editManifest(label: string, changes: Partial<Manifest>, gesture?: string): void {
  editLesson(label, ({ manifest }) => ({ manifest: { ...manifest, ...changes } }), gesture);
}

/** The next change is a step of its own, whatever its gesture. */
export function endGesture(): void {
  const { manifest, tasks, past } = useLesson.getState();
  const last = past.at(-1);
  if (!last?.gesture) return;
  const endedWhereItBegan = isSame(last.contents, { manifest, tasks }, isAlike);
  useLesson.setState({
    past: endedWhereItBegan ? past.slice(0, -1) : past.with(-1, { ...last, gesture: undefined }),
  });
}

export const undo = (): void => travel('past', 'future', 'Undid');
export const redo = (): void => travel('future', 'past', 'Redid');

function travel(from: 'past' | 'future', to: 'past' | 'future', verb: string): void {
  const { manifest, tasks, [from]: source, [to]: target } = useLesson.getState();
  const step = source.at(-1);
  if (!step) return;
  const back = { label: step.label, place: step.place, contents: { manifest, tasks } };
  useLesson.setState({ ...step.contents, [from]: source.slice(0, -1), [to]: [...target, back] });
  const returned = step.contents.tasks.find(({ name }) => !tasks.some((task) => task.name === name));
  goTo({ ...step.place, taskName: returned?.name ?? step.place.taskName });
  announce(`${verb} ${step.label}.`);
}

/** Puts another program's change in the whole history, so that no undo takes it back. */
export function rewriteLesson(change: (contents: Contents) => Contents): void {
  const { manifest, tasks, past, future } = useLesson.getState();
  const now = change({ manifest, tasks });
  const rewrite = (steps: readonly UndoStep[]): UndoStep[] =>
    steps
      .map((step) => ({ ...step, contents: change(step.contents) }))
      .filter(({ contents }, index, all) => !isSame(contents, all[index + 1]?.contents ?? now));
  useLesson.setState({ ...now, past: rewrite(past), future: rewrite(future) });
}

export function currentTask(): LessonTask | undefined {
  return findTask(useLesson.getState().tasks, useView.getState().taskName);
}

export function useCurrentTask(): LessonTask | undefined {
  return useOfCurrentTask((task) => task);
}

/** The component is drawn again only when what it selects changes. */
export function useOfCurrentTask<T>(select: (task: LessonTask | undefined) => T): T {
  const name = useView((view) => view.taskName);
  return useLesson(({ tasks }) => select(findTask(tasks, name)));
}

export function titleOf({ name, file }: { name: string; file?: TaskFile }): string {
  return file?.title?.trim() || name;
}

export function isOpenTask(task: LessonTask): task is OpenTask {
  return task.file !== undefined;
}

function findTask(tasks: readonly LessonTask[], name: string | undefined): LessonTask | undefined {
  return tasks.find((task) => task.name === name) ?? tasks.at(0);
}

function here(): Place {
  const { tab, slot, drawing } = useView.getState();
  return { taskName: currentTask()?.name, tab, slot, drawing };
}

function isAlike(a: unknown, b: unknown): boolean {
  return a === b || JSON.stringify(a) === JSON.stringify(b);
}

function isSame(a: Contents, b: Contents, matches = Object.is): boolean {
  return (
    matches(a.manifest, b.manifest) &&
    a.tasks.length === b.tasks.length &&
    a.tasks.every((task, index) => matches(task, b.tasks[index]))
  );
}
