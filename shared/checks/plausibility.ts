import { findEdit } from '../edits/legal';
import { createChecker, type Checker } from '../grammar/checker';
import { corpusOf, learnProgramGrammar } from '../grammar/program-grammar';
import type { Task } from '../task/task';
import { isDefinition } from '../language/functions';
import { isSameProgram, listBlocks, type Program } from '../language/program';
import type { Finding, Listed } from './finding';

/** Each solution that the corpus alone finds odd needs a grammar of its own, which takes a while. */
const MOST_SOLUTIONS_REPORTED = 10;

const corpusCheckers = new Map<string, Checker>();

const hasFunctions = (program: Program): boolean => program.some(isDefinition);

/** Nothing is judged by a grammar that was learned from it. The start code may be wrong on purpose. */
export function checkPlausibility(
  task: Task,
  solutions: readonly Listed[],
  milestones: readonly Listed[],
): Finding[] {
  const { world } = task;
  // The grammar knows of functions only if it is shown some, so the corpus lends its own.
  const lent = task.solutions.some(hasFunctions) ? corpusOf(world).filter(hasFunctions) : [];
  const learn = (programs: readonly Program[]): Checker =>
    createChecker(
      learnProgramGrammar(world, programs.some(hasFunctions) ? programs : [...lent, ...programs]),
      0,
    );
  const key = `${world.name} ${lent.length}`;
  const corpusChecker = corpusCheckers.get(key) ?? learn([]);
  corpusCheckers.set(key, corpusChecker);
  const checkerFrom = (programs: readonly Program[]): Checker =>
    programs.length === 0 ? corpusChecker : learn(programs);

  const inSolutions = solutions
    .filter((solution) => checkBlocks(corpusChecker, solution).length > 0)
    .slice(0, MOST_SOLUTIONS_REPORTED)
    .flatMap((solution) => {
      const others = task.solutions.filter((other) => !isSameProgram(other, solution.program));
      return checkBlocks(checkerFrom(others), solution);
    });
  if (milestones.length + task.pins.length === 0) return inSolutions;

  const checker = checkerFrom(task.solutions);
  const inPins = task.pins.flatMap(({ program, next }, index): Finding[] => {
    const edit = findEdit(program, next, task);
    if (!edit || checker.allows(program, edit)) return [];
    const message = `Pinned hint ${index + 1} looks odd. ${checker.judge(program, edit).reason}`;
    return [
      { severity: 'warning', code: 'implausible', message, field: 'pinnedHints', index, path: edit.at },
    ];
  });
  return [...inSolutions, ...milestones.flatMap((milestone) => checkBlocks(checker, milestone)), ...inPins];
}

/** Each oddity is reported once for a program, at its first block. */
function checkBlocks(checker: Checker, { program, name, place }: Listed): Finding[] {
  const reasons = new Set<string>();
  return listBlocks(program).flatMap(({ path }, index): Finding[] => {
    const { allowed, reason } = checker.judgeBlock(program, path);
    if (allowed || reasons.has(reason)) return [];
    reasons.add(reason);
    const message = `${name} looks odd at block ${index + 1}. ${reason}`;
    return [{ severity: 'warning', code: 'implausible', message, ...place, path }];
  });
}
