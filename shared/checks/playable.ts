import { InputError } from '../errors';
import { toTask } from '../task/read-task';
import type { TaskFile } from '../task/task-file';
import type { Task } from '../task/task';
import { listSolutions, settleSolutions } from './solutions';

/** A task with at least one solution, each of which counts as solved. Otherwise throws an InputError. */
export function toPlayableTask(file: TaskFile): Task {
  const { task, errors } = settleSolutions(toTask(file), listSolutions(file));
  if (errors.length > 0) throw new InputError(errors[0].message);
  return task;
}
