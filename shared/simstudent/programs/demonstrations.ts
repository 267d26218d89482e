import type { Demonstration } from '../../bundle/training-types';
import { isSolved, type Task } from '../../task/task';
import { printProgram } from '../../language/print';
import { isSameAct } from '../core/rule';
import { propose, type Proposal } from '../core/student';
import type { Taught } from '../taught';
import { writeUnaided } from './unaided';
import { GAP } from './domain';
import { Draft } from './draft';
import { isSamePuzzle, replay } from './replay';
import { ruleId } from './rule-id';
import { draftsOnTheWay, rightSteps } from './teacher';

/**
 * What the hint policy can learn from the teaching: the steps that the author showed or agreed to on this
 * puzzle, and those that confirmed rules take on it. A step is used only if it leads to a solution, whether
 * a listed one or one that came of the teaching, so a wrong rule never becomes a hint.
 */
export function taughtDemonstrations(taught: Taught, task: Task): Demonstration[] {
  if (taught.moments.length === 0) return [];
  const { student, history } = replay(taught);
  const overruled = new Set(history.flatMap((answered) => answered.overruled));
  const agreed = history.filter(
    ({ moment: { kind }, draft }, index) =>
      (kind === 'demonstration' || kind === 'yes') && !overruled.has(index) && isSamePuzzle(draft.task, task),
  );
  const isConfirmed = (proposal: Proposal): boolean => taught.confirmed.includes(ruleId(proposal));
  const found = [
    ...agreed.flatMap(({ draft, moment }) => draft.after(moment) ?? []),
    writeUnaided(student, Draft.begin(task), undefined, isConfirmed),
  ].flatMap(({ program }) => (isSolved(task, program) ? [program] : []));

  const nextByProgram = new Map<string, Set<string>>();
  for (const draft of draftsOnTheWay(Draft.begin({ ...task, solutions: [...task.solutions, ...found] }))) {
    const program = printProgram(draft.program);
    const taken = [
      ...agreed
        .filter(
          (other) =>
            printProgram(other.draft.program) === program && `${other.draft.cursor}` === `${draft.cursor}`,
        )
        .map(({ moment }) => ({ ...moment, selection: GAP })),
      ...propose(student, draft.memory)
        .filter(isConfirmed)
        .map(({ act }) => act),
    ];
    for (const step of rightSteps(draft).filter((right) => taken.some((act) => isSameAct(act, right)))) {
      const next = printProgram(draft.after(step)?.program ?? draft.program);
      if (next !== program)
        nextByProgram.set(program, (nextByProgram.get(program) ?? new Set<string>()).add(next));
    }
  }
  return [...nextByProgram].map(([program, next]) => ({ program, next: [...next] }));
}
