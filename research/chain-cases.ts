import { join } from 'node:path';
import { APP_ROOT } from '../main/files/app-root';
import { readTaskFile } from '../main/files/read';
import { exampleFiles } from './example-files';
import { parseProgram } from '../shared/language/parse';
import type { Program } from '../shared/language/program';
import { likelyWrongPrograms } from '../shared/playtest/simulate';
import { validateTaskFile, type TaskFile } from '../shared/task/task-file';
import labelled from './attempts.json';

export interface Case {
  readonly task: TaskFile;
  readonly attempts: readonly { readonly program: Program; readonly reason?: string }[];
}

const RATED_PUZZLES = ['hour-of-code/04.clew.json', 'hour-of-code/18.clew.json'];
const EVERY_NTH_TASK = 3;
const ATTEMPTS_FOR_A_TASK = 10;
/** Not a seed that training is given. */
const SEED = 977;

const isHeldOut = (_task: TaskFile, index: number): boolean => index % EVERY_NTH_TASK === 0;

/** The example tasks that the shipped network practises on: not those held out here, nor those that teachers rated. */
export function practiceTasks(): TaskFile[] {
  const rated = RATED_PUZZLES.map((name) => readTaskFile(join(APP_ROOT, 'examples', name)).maze.join());
  return exampleFiles().filter((task, index) => !isHeldOut(task, index) && !rated.includes(task.maze.join()));
}

/** Programs that whole simulated learners ran on some of the example tasks, from the commonest to the rarest. */
export function simulatedCases(): Case[] {
  return exampleFiles()
    .filter(isHeldOut)
    .map((task) => {
      const programs = likelyWrongPrograms(task, SEED);
      const stride = Math.ceil(programs.length / ATTEMPTS_FOR_A_TASK);
      const attempts = programs
        .filter((_, index) => index % stride === 0)
        .map(({ program }) => ({ program: parseProgram(program) }));
      return { task, attempts };
    });
}

/** Attempts that a model wrote, each to show one mistake. The steps and the diagnosis were developed on them. */
export function labelledCases(): Case[] {
  return labelled.map(({ task, attempts }) => ({
    task: validateTaskFile(task),
    attempts: Object.entries(attempts).flatMap(([reason, texts]: [string, string[]]) =>
      texts.map((text) => ({ program: parseProgram(text), reason })),
    ),
  }));
}
