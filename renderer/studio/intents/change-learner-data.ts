import { unlessEmpty } from '../../../shared/collections';
import { TASK_EXTENSION } from '../../../shared/task/task-file';
import {
  dataEntriesOf,
  dataName,
  gridOf,
  isCopy,
  listedPaths,
  type DataEntry,
} from '../../../shared/lesson/data-entries';
import type { Manifest } from '../../../shared/lesson/manifest';
import { editLesson, isOpenTask, useLesson, type LessonTask, type OpenTask } from '../state/lesson';
import { toast } from '../state/messages';

/** Changes the entries of every task, deleted ones too. Tasks that learn from another's data follow it. */
export function changeLearnerData(
  label: string,
  change: (entries: DataEntry[], id: string) => DataEntry[],
): void {
  editLesson(label, ({ manifest, tasks }) => {
    const ids = [...Object.keys(manifest.learnerData ?? {}), ...tasks.flatMap(({ file }) => file?.id ?? [])];
    const lists = ids.map((id) => [id, change(dataEntriesOf(manifest, { id }), id)] as const);
    const learnerData = Object.fromEntries(lists.filter(([, entries]) => entries.length > 0));
    const changed = { ...manifest, learnerData };
    return { manifest: changed, tasks: tasks.map((task) => followRelated(task, tasks, manifest, changed)) };
  });
}

/** With no ids, for every task. */
export function stopUsing(path: string, ids?: readonly string[]): void {
  changeLearnerData('remove logs', (entries, id) =>
    entries.filter((entry) => entry.path !== path || (ids !== undefined && !ids.includes(id))),
  );
  const isGone = isCopy(path) && !listedPaths(useLesson.getState().manifest).includes(path);
  const name = `“${dataName(path)}”`;
  toast('info', isGone ? `Removed ${name} from the lesson. Undo brings it back.` : `Stopped using ${name}.`);
}

export function confirmGrid({ file }: OpenTask, path: string): void {
  changeLearnerData('use logs on this grid', (entries, id) =>
    entries.map((entry) =>
      id === file.id && entry.path === path ? { ...entry, grid: gridOf(file), confirmed: true } : entry,
    ),
  );
}

function followRelated(
  task: LessonTask,
  tasks: readonly LessonTask[],
  before: Manifest,
  after: Manifest,
): LessonTask {
  if (!task.file?.relatedTasks) return task;
  let related = task.file.relatedTasks;
  for (const other of tasks.filter(isOpenTask)) {
    const name = other.name + TASK_EXTENSION;
    if (!related.some((one) => one.task === name)) continue;
    const [had, has] = [before, after].map((manifest) =>
      dataEntriesOf(manifest, other.file).map(({ path }) => path),
    );
    related = [
      ...related.filter((one) => one.task !== name || has.includes(one.data) || !had.includes(one.data)),
      ...has.filter((path) => !had.includes(path)).map((data) => ({ task: name, data })),
    ];
  }
  if (JSON.stringify(related) === JSON.stringify(task.file.relatedTasks)) return task;
  return { name: task.name, file: { ...task.file, relatedTasks: unlessEmpty(related) } };
}
