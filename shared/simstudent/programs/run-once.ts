import { getOrCreate } from '../../collections';
import { printProgram } from '../../language/print';
import type { Program } from '../../language/program';
import { runDraft, type Run } from '../../language/run';
import type { Task } from '../../task/task';

const runs = new WeakMap<Task, Map<string, Run>>();

/** `runDraft`, remembered. Learners come to one program by many ways, and a task may have thousands of grids. */
export function runOnce(task: Task, program: Program): Run {
  if (task.grids.length === 1) return runDraft(task, program);
  const known = getOrCreate(runs, task, () => new Map());
  return getOrCreate(known, printProgram(program), () => runDraft(task, program));
}
