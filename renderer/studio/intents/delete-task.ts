import type { TaskEntry } from '../../../shared/lesson/lesson';
import { call } from '../connection';
import { saveNow, takeChanges } from '../state/autosave';
import { currentTask, editLesson, rewriteLesson, titleOf, useLesson, type LessonTask } from '../state/lesson';
import { announce, showFailure, toast, useMessages } from '../state/messages';
import { goTo } from '../state/view';
import { addTasks } from './add-task';

export async function deleteTask(): Promise<void> {
  const task = currentTask();
  if (!task) return;
  // The trash takes the file, which must have the last edits.
  await saveNow();
  const { tasks } = useLesson.getState();
  const index = tasks.indexOf(task);
  if (index < 0) return;
  editLesson('delete task', () => ({ tasks: tasks.toSpliced(index, 1) }));
  goTo({ taskName: (tasks[index + 1] ?? tasks[index - 1])?.name });
  const restore = (): void => {
    const isIt = ({ name, file }: LessonTask): boolean =>
      task.file ? file?.id === task.file.id : !file && name === task.name;
    if (!useLesson.getState().tasks.some(isIt)) restoreTask(task, index).catch(showFailure);
  };
  toast('info', `Deleted “${titleOf(task)}”.`, { label: 'Restore', run: restore });
}

/** Adds a task from the trash, at an index or at the end. */
export async function restoreTask(task: LessonTask | TaskEntry, at?: number): Promise<void> {
  if (task.file) addTasks('restore task', [task], at);
  else {
    await saveNow();
    const entry = await call('restoreFile', { name: task.name, version: task.version });
    takeChanges([entry], []);
    goTo({ taskName: entry.name });
  }
  announce(`Restored ${titleOf(task)}.`);
}

export async function emptyTrash(): Promise<void> {
  await call('emptyTrash', {});
  // An undo can save a task again, but has nothing to bring an unreadable file back from.
  const present = useLesson.getState().tasks;
  rewriteLesson(({ manifest, tasks }) => ({
    manifest,
    tasks: tasks.filter((task) => task.file || present.includes(task)),
  }));
  useMessages.setState({ toasts: [] });
  toast('info', 'The lesson’s trash is empty.');
}
