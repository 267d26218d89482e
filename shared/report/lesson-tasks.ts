import type { Taught } from '../simstudent/taught';
import type { TaskFile } from '../task/task-file';

export interface LessonTask {
  /** Its file's name, without the extension. */
  readonly name: string;
  readonly file: TaskFile;
  /** From its bundle, so that a program is diagnosed as its hints diagnose it. */
  readonly otherSolutions?: readonly string[];
}

/** Plain data, so that it can be sent to a worker. */
export interface LessonTasks {
  readonly title: string;
  readonly tasks: readonly LessonTask[];
  /** Some of the simulated class start from it. */
  readonly taught?: Taught;
  /** Why some of its task files are not among them. */
  readonly notes?: readonly string[];
}
