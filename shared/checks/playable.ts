import { InputError } from '../errors';
import { toTask } from '../task/read-task';
import type { TaskFile } from '../task/task-file';
import type { Task } from '../task/task';
import { checkPrediction } from './prediction';
import { listSolutions, settleSolutions } from './solutions';

/** A task with at least one solution, each of which counts as solved. Otherwise throws an InputError. */
export function toPlayableTask(file: TaskFile): Task {
  const { task, errors } = settleSolutions(toTask(file), listSolutions(file));
  const error = [...checkPrediction(task), ...errors].at(0);
  if (error) throw new InputError(error.message);
  return task;
}
