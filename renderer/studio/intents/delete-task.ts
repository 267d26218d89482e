import { saveNow } from '../state/autosave';
import { currentTask, editLesson, titleOf, useLesson } from '../state/lesson';
import { toast } from '../state/messages';
import { goTo } from '../state/view';
import { addTasks } from './add-task';

export async function deleteTask(): Promise<void> {
  const task = currentTask();
  if (!task?.file) return;
  // The trash takes the file, which must have the last edits.
  await saveNow();
  const { tasks } = useLesson.getState();
  const index = tasks.indexOf(task);
  if (index < 0) return;
  editLesson('delete task', () => ({ tasks: tasks.toSpliced(index, 1) }));
  goTo({ taskName: (tasks[index + 1] ?? tasks[index - 1])?.name });
  const restore = (): void => {
    const now = useLesson.getState().tasks;
    if (!now.includes(task)) addTasks('restore task', [task], index);
  };
  toast('info', `Deleted “${titleOf(task)}”.`, { label: 'Restore', run: restore });
}
