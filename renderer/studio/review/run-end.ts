import type { Task } from '../../../shared/maze/task';
import type { Program } from '../../../shared/program/program';
import { traceProgram } from '../../../shared/program/run';
import { sceneAfter, type Scene } from '../../maze/scene';

/** Where a program leaves the hero, with the thread behind it. */
export function endOfRun(task: Task, program: Program): Scene {
  const { pose, thread, mood } = sceneAfter(task.maze.start, program, traceProgram(task, program).trace);
  return { pose, thread, mood };
}
