import { currentTask, editLesson, titleOf, useLesson } from '../state/lesson';
import { announce } from '../state/messages';
import { goTo } from '../state/view';

export function moveTask(name: string, to: number): void {
  const { tasks } = useLesson.getState();
  const from = tasks.findIndex((task) => task.name === name);
  if (from < 0 || to < 0 || to >= tasks.length) return;
  editLesson('reorder', () => ({ tasks: tasks.toSpliced(from, 1).toSpliced(to, 0, tasks[from]) }));
  goTo({ taskName: name });
  announce(`${titleOf(tasks[from])} is now task ${to + 1} of ${tasks.length}.`);
}

export function nudgeTask(places: number): void {
  const task = currentTask();
  if (task) moveTask(task.name, useLesson.getState().tasks.indexOf(task) + places);
}

export function showNeighbour(places: number): void {
  const { tasks } = useLesson.getState();
  const neighbour = tasks[tasks.findIndex((task) => task === currentTask()) + places];
  if (!neighbour) return;
  goTo({ taskName: neighbour.name });
  announce(titleOf(neighbour));
}
