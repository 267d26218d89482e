import type { TaskFile } from '../../../shared/task/task-file';
import type { Taught } from '../../../shared/simstudent/taught';
import { currentTask, editLesson } from '../state/lesson';

export type Misconception = NonNullable<TaskFile['misconceptions']>[number];

export interface KeepOptions {
  /** Which of the task's misconceptions to replace. With none, it is a new one. */
  readonly index?: number;
  /** The teaching with the answer that the misconception comes from. One undo takes back both. */
  readonly taught?: Taught;
}

export function keepMisconception(kept: Misconception, { index, taught }: KeepOptions): void {
  const task = currentTask();
  if (!task?.file) return;
  const { misconceptions: known = [] } = task.file;
  // The first match is the one shown, so the newest goes in front.
  const misconceptions = index === undefined ? [kept, ...known] : known.with(index, kept);
  editLesson('the misconception', ({ manifest, tasks }) => ({
    tasks: tasks.with(tasks.indexOf(task), { name: task.name, file: { ...task.file, misconceptions } }),
    manifest: taught ? { ...manifest, taught } : manifest,
  }));
}
