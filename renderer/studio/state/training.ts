import { create } from 'zustand';
import type { Finding } from '../../../shared/checks/finding';
import type { TaskFile } from '../../../shared/task/task-file';
import { taskHash } from '../../../shared/bundle/task-hash';
import type { TrainingStatus } from '../../../shared/lesson/lesson';
import { isReachable } from '../../../shared/world/terrain';
import { isSolved, keepsLocks, type Task } from '../../../shared/task/task';
import { drawnGrids } from '../../../shared/world/grid';
import type { LessonTask } from './lesson';
import { oncePerFile, parsedTask } from './parsed';

/** The main process's training queue, as it last told it. */
export const useTraining = create<TrainingStatus>(() => ({ policies: {}, waiting: [], finished: 0 }));

const ACT_AT_HINT_TIME = ['pinnedHints', 'approvedHints', 'messages', 'misconceptions', 'tips'];

export type Status =
  'unreadable' | 'faulty' | 'training' | 'waiting' | 'failed' | 'untrained' | 'stale' | 'ready';

export function statusOf({ name, file }: LessonTask, { policies, running, waiting }: TrainingStatus): Status {
  if (!file) return 'unreadable';
  if (isPlainlyFaulty(file)) return 'faulty';
  const { state = 'untrained', error, errorFor } = policies[name] ?? {};
  if (state !== 'trained' && untrainable.size > 0 && untrainable.has(hashOfTask(file))) return 'faulty';
  if (running?.name === name) return 'training';
  if (waiting.includes(name)) return 'waiting';
  if (state === 'trained') return 'ready';
  // An edit is saved a moment after it is made. Until then the error is about the task as it was.
  return error && errorFor === hashOfTask(file) ? 'failed' : state;
}

const hashOfTask = oncePerFile(taskHash);

/** The hashes of tasks in which the checks have found an error that training would meet too. */
const untrainable = new Set<string>();

/** Makes every list say what the checks say. */
export function noteFindings(file: TaskFile, findings: readonly Finding[]): void {
  const hash = hashOfTask(file);
  if (untrainable.has(hash) === findings.some(stopsTraining)) return;
  if (!untrainable.delete(hash)) untrainable.add(hash);
  useTraining.setState((training) => ({ ...training }));
}

function stopsTraining({ severity, field }: Finding): boolean {
  return severity === 'error' && !ACT_AT_HINT_TIME.includes(field);
}

export function useStatus(task: LessonTask): Status {
  return useTraining((training) => statusOf(task, training));
}

/** Only what is quick enough to see in every task of a lesson. The checks say more. */
export const isPlainlyFaulty = oncePerFile((file): boolean => {
  const task = parsedTask(file).value;
  return (
    !task ||
    hasUnreachableGoal(task) ||
    task.solutions.some((solution) => !isSolved(task, solution) || !keepsLocks(task, solution))
  );
});

export function hasUnreachableGoal({ grids }: Task): boolean {
  return drawnGrids(grids).some((grid) => grid.goal && !isReachable(grid, grid.goal));
}

export function canBeTrained(status: Status): boolean {
  return status === 'untrained' || status === 'stale' || status === 'failed';
}
