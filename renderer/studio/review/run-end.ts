import type { Task } from '../../../shared/task/task';
import type { Program } from '../../../shared/language/program';
import { traceProgram } from '../../../shared/language/run';
import { sceneAfter, type Scene } from '../../grid/scene';

/** Where a program leaves the hero, with the thread behind it. */
export function endOfRun(task: Task, program: Program): Scene {
  const { pose, thread, mood } = sceneAfter(task.maze.start, program, traceProgram(task, program).trace);
  return { pose, thread, mood };
}
