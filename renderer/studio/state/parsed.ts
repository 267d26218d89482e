import { InputError } from '../../../shared/errors';
import { toTask } from '../../../shared/task/read-task';
import type { TaskFile } from '../../../shared/task/task-file';
import type { Task } from '../../../shared/task/task';

export type Result<T> = { value: T; error?: undefined } | { value?: undefined; error: string };

/** What is being edited may not make sense yet, which is no reason for a view to fail. */
export function toResult<T>(read: () => T): Result<T> {
  try {
    return { value: read() };
  } catch (error) {
    if (error instanceof InputError) return { error: error.message };
    throw error;
  }
}

const tasks = new WeakMap<TaskFile, Result<Task>>();

/** The same object for the same file, so it can be a hook's dependency. */
export function parsedTask(file: TaskFile): Result<Task> {
  const parsed = tasks.get(file) ?? toResult(() => toTask(file));
  tasks.set(file, parsed);
  return parsed;
}
