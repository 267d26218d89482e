import { readFileSync } from 'node:fs';
import { legalEdits } from '../../shared/edits/legal';
import { createChecker } from '../../shared/grammar/checker';
import { learnProgramGrammar } from '../../shared/grammar/program-grammar';
import type { Task } from '../../shared/task/task';
import { placeableHeads } from '../../shared/task/toolbox';
import { parseProgram } from '../../shared/language/parse';
import { isSameProgram, type Program } from '../../shared/language/program';
import { randomProgram } from '../../shared/edits/random-program';
import { seededRandom } from '../../shared/random';

export const checkerFor = (task: Task, threshold = 0) =>
  createChecker(learnProgramGrammar(task.world, task.solutions), threshold);

/** Fifty programs of each size from 0 to 8. */
export function randomPrograms(task: Task) {
  const random = seededRandom(1);
  return Array.from({ length: 450 }, (_, index) => randomProgram(placeableHeads(task), index % 9, random));
}

export const readAnnotated = (path: string) =>
  readFileSync(path, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line) as { program: string; next: string[] })
    .map(({ program, next }) => ({ program: parseProgram(program), next: next.map(parseProgram) }));

export function rejectedShare(task: Task, programs: readonly Program[], threshold = 0) {
  const checker = checkerFor(task, threshold);
  const verdicts = programs.flatMap((program) =>
    legalEdits(task, program).map(({ edit }) => checker.allows(program, edit)),
  );
  return verdicts.filter((allowed) => !allowed).length / verdicts.length;
}

/** Of the programs with a one-edit hint, how many keep one. */
export function countHintsKept(task: Task, annotated: ReturnType<typeof readAnnotated>, threshold = 0) {
  const checker = checkerFor(task, threshold);
  const verdicts = annotated
    .map(({ program, next }) =>
      legalEdits(task, program)
        .filter((step) => next.some((target) => isSameProgram(target, step.next)))
        .map(({ edit }) => checker.allows(program, edit)),
    )
    .filter((hints) => hints.length > 0);
  return { kept: verdicts.filter((hints) => hints.includes(true)).length, of: verdicts.length };
}
