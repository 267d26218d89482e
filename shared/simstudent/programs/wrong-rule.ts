import { splice } from '../../language/edit';
import { keepsLocks, wins } from '../../task/task';
import { findBrokenLimit } from '../../task/toolbox';
import { printProgram } from '../../language/print';
import {
  blockAt,
  findFollowedFinal,
  indexOf,
  makeBlock,
  sequenceAt,
  type Program,
} from '../../language/program';
import { isFinished } from '../../language/run';
import { isSameAct } from '../core/rule';
import { propose, type Proposal, type Student } from '../core/student';
import { writeUnaided } from './unaided';
import { Draft, headOf, type EditCheck, type WritingStep } from './draft';
import { draftsOnTheWay, rightSteps, stepTowards } from './teacher';

const MOST_PROGRAMS = 12;
const MOST_TIMES_AS_LONG = 3;

/**
 * The programs by which one can tell that a real learner holds a wrong rule: those that come of following
 * it at `draft`, or wherever else it fires on the way to a solution, and getting the rest right.
 */
export function programsOfWrongRule(
  student: Student,
  draft: Draft,
  wrong: Proposal,
  check?: EditCheck,
): string[] {
  const { task } = draft;
  const elsewhere = draftsOnTheWay(Draft.begin(task)).flatMap((other) =>
    propose(student, other.memory)
      .filter(({ clause }) => clause === wrong.clause)
      .filter(
        ({ act }) =>
          !rightSteps(other).some((step) => isSameAct(step, act)) && !other.objectionTo(act, check),
      )
      .flatMap(({ act }) => consequences(other, act)),
  );
  const next = draft.after(wrong.act);
  const own = next ? [writeUnaided(student, next, check).program] : [];
  const longest =
    MOST_TIMES_AS_LONG *
    Math.max(
      printProgram(next?.program ?? []).length,
      ...task.solutions.map((solution) => printProgram(solution).length),
    );
  const programs = [...consequences(draft, wrong.act), ...own, ...elsewhere].filter(
    (program) =>
      isFinished(program) &&
      !findFollowedFinal(program) &&
      keepsLocks(task, program) &&
      !findBrokenLimit(task, program) &&
      !wins(task, program),
  );
  const texts = programs.map((program) => printProgram(program)).filter((text) => text.length <= longest);
  return [...new Set(texts)].slice(0, MOST_PROGRAMS);
}

/** The draft with the step taken, and each solution with the step put in, or put in place of the right one. */
function consequences(draft: Draft, step: WritingStep): Program[] {
  const { task, cursor } = draft;
  const next = draft.after(step);
  if (!next) return [];
  const head = headOf(step);
  const altered = task.solutions
    .filter((solution) => stepTowards(draft, solution))
    .flatMap((solution) => {
      const rest = sequenceAt(solution, cursor).slice(indexOf(cursor));
      if (!head) return [splice(solution, cursor, rest.length, [])];
      const block = makeBlock(head.type, head.field);
      const right = blockAt(solution, cursor);
      if (block.bodies.length === 0) return [0, 1].map((count) => splice(solution, cursor, count, [block]));
      const bodies = right?.bodies.length === block.bodies.length ? right.bodies : undefined;
      return [
        bodies
          ? splice(solution, cursor, 1, [{ ...block, bodies }])
          : splice(solution, cursor, rest.length, [makeBlock(head.type, head.field, rest)]),
      ];
    });
  return [next.program, ...altered];
}
