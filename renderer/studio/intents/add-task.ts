import type { TaskFile } from '../../../shared/task/task-file';
import { toFileName, unusedName } from '../../../shared/file-name';
import type { World } from '../../../shared/world/world';
import { DEFAULT_WORLD } from '../../../shared/worlds';
import { newTask } from '../design/new-task';
import { currentTask, editLesson, titleOf, useLesson, type OpenTask } from '../state/lesson';
import { announce } from '../state/messages';
import { goTo } from '../state/view';

/** Puts tasks at an index, or at the end. None takes the file or the id of another. */
export function addTasks(
  label: string,
  wanted: readonly { name: string; file: TaskFile }[],
  at = Infinity,
): OpenTask[] {
  const { tasks } = useLesson.getState();
  const added: OpenTask[] = [];
  for (const { name, file } of wanted) {
    const others = [...tasks, ...added];
    const isIdFree = !others.some((other) => other.file?.id === file.id);
    added.push({
      name: unusedName(
        toFileName(name),
        others.map((other) => other.name),
      ),
      file: { ...file, id: (isIdFree && file.id) || crypto.randomUUID() },
    });
  }
  editLesson(label, () => ({ tasks: tasks.toSpliced(at, 0, ...added) }));
  if (added.length > 0) goTo({ taskName: added[0].name });
  return added;
}

export function addNewTask(world: World = DEFAULT_WORLD): void {
  const { tasks } = useLesson.getState();
  const title = unusedName('Task', ['Task', ...tasks.map(titleOf)], tasks.length + 1);
  addTasks('new task', [{ name: title, file: { ...newTask(world), title } }]);
  goTo({ tab: 'Design' });
  announce(`Added ${title}.`);
}

export function duplicateTask(): void {
  const task = currentTask();
  if (!task?.file) return;
  const { tasks } = useLesson.getState();
  const title = unusedName(`${titleOf(task)} copy`, tasks.map(titleOf));
  addTasks('duplicate', [{ name: title, file: { ...task.file, title } }], tasks.indexOf(task) + 1);
  announce(`Added ${title}.`);
}
