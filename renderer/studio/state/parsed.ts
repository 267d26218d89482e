import { catchRefusal } from '../../../shared/errors';
import { toTask } from '../../../shared/task/read-task';
import type { TaskFile } from '../../../shared/task/task-file';
import type { Task } from '../../../shared/task/task';

export type Result<T> = { value: T; error?: undefined } | { value?: undefined; error: string };

/** What is being edited may not make sense yet, which is no reason for a view to fail. */
export function toResult<T>(read: () => T): Result<T> {
  return catchRefusal<Result<T>, Result<T>>(
    () => ({ value: read() }),
    (error) => ({ error }),
  );
}

/** An edit makes a new file, so what is worked out from one never goes out of date. */
export function oncePerFile<T>(workOut: (file: TaskFile) => T): (file: TaskFile) => T {
  const known = new WeakMap<TaskFile, T>();
  return (file) => {
    if (!known.has(file)) known.set(file, workOut(file));
    return known.get(file) as T;
  };
}

/** The same object for the same file, so it can be a hook's dependency. */
export const parsedTask = oncePerFile((file): Result<Task> => toResult(() => toTask(file)));
