import { create } from 'zustand';
import type { TaskFile } from '../../../shared/formats/task-file';
import type { TrainingStatus } from '../../../shared/lesson/lesson';
import { isGoalReachable } from '../../../shared/maze/maze';
import { isSolved } from '../../../shared/maze/task';
import type { LessonTask } from './lesson';
import { parsedTask } from './parsed';

/** The main process's training queue, as it last told it. */
export const useTraining = create<TrainingStatus>(() => ({ policies: {}, waiting: [], finished: 0 }));

export type Status =
  'unreadable' | 'faulty' | 'training' | 'waiting' | 'failed' | 'untrained' | 'stale' | 'ready';

export function statusOf({ name, file }: LessonTask, { policies, running, waiting }: TrainingStatus): Status {
  if (!file) return 'unreadable';
  if (running?.name === name) return 'training';
  if (isPlainlyFaulty(file)) return 'faulty';
  if (waiting.includes(name)) return 'waiting';
  const { state = 'untrained', error } = policies[name] ?? {};
  return state === 'trained' ? 'ready' : error ? 'failed' : state;
}

export function useStatus(task: LessonTask): Status {
  return useTraining((training) => statusOf(task, training));
}

const faults = new WeakMap<TaskFile, boolean>();

/** Only what is quick enough to see in every task of a lesson. The checks say more. */
export function isPlainlyFaulty(file: TaskFile): boolean {
  const task = parsedTask(file).value;
  const isFaulty =
    faults.get(file) ??
    (!task || !isGoalReachable(task.maze) || task.solutions.some((solution) => !isSolved(task, solution)));
  faults.set(file, isFaulty);
  return isFaulty;
}
