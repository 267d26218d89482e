import { directionsIn } from '../checks/directions';
import { trustedLocks } from '../language/identify-locks';
import type { Program } from '../language/program';
import { diagnoseProgram } from '../policy/diagnosis';
import type { Targets } from '../policy/targets/targets';
import {
  findListedMisconception,
  isSolved,
  type Misconception,
  type MisconceptionPattern,
  type NamedMistake,
  type Task,
} from '../task/task';
import { patternOf, withoutSides } from './mistake-pattern';

export type MisconceptionFinder = (program: Program) => NamedMistake | undefined;

/** A listed program comes first, then the task's own patterns, then those of the lesson's other tasks. */
export function misconceptionFinder(task: Task, targets: Targets): MisconceptionFinder {
  let known: readonly MisconceptionPattern[] | undefined;
  return (program) => {
    const listed = findListedMisconception(task, program);
    if (listed) return listed;
    known ??= [
      ...task.misconceptions.map((misconception) => generalise(task, targets, misconception)),
      ...task.lessonMisconceptions,
    ].filter(({ message, patterns }) => message.trim() && patterns.length > 0);
    const pattern = known.length > 0 ? findPattern(task, targets, program) : undefined;
    if (pattern === undefined) return undefined;
    const forms = [pattern, withoutSides(pattern)];
    return known.find(({ patterns }) => forms.some((form) => patterns.includes(form)));
  };
}

/** A message that says “turn left” would be untrue of the mirror image, so its patterns keep their sides. */
export function generalise(task: Task, targets: Targets, misconception: Misconception): MisconceptionPattern {
  const { name, message, programs, reach } = misconception;
  const found = reach === 'programs' ? [] : programs.flatMap((one) => findPattern(task, targets, one) ?? []);
  const patterns = directionsIn(message).length > 0 ? found : found.map(withoutSides);
  return { name, message, patterns: [...new Set(patterns)] };
}

function findPattern(task: Task, targets: Targets, given: Program): string | undefined {
  const program = trustedLocks(given, task.start);
  if (isSolved(task, program)) return undefined;
  const reason = diagnoseProgram(task, targets, program);
  return patternOf(program, targets.aimFor(program).target.program, reason);
}
