import { parseProgram } from '../../language/parse';
import { listBlocks, type Program } from '../../language/program';
import { toTask } from '../../task/read-task';
import type { TaskFile } from '../../task/task-file';
import { isOffered } from '../../task/toolbox';

/** The toolbox, with the kinds of block added that the program has and a learner could not take. */
export function toolboxFor(file: TaskFile, program: Program): string[] {
  const task = toTask(file);
  const lacking = listBlocks(program).filter(({ block }) => !isOffered(task, block));
  return [...new Set([...file.toolbox, ...lacking.map(({ block }) => block.type)])];
}

/** An exercise as the task of writing its solution. Any other task stays as it is. */
export function asWritingTask(file: TaskFile): TaskFile {
  if (!file.exercise) return file;
  const solutions = (file.solutions ?? []).flatMap((text) => parseProgram(text));
  return { ...file, exercise: undefined, start: undefined, toolbox: toolboxFor(file, solutions) };
}
