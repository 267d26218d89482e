import { getOrCreate } from '../../collections';
import { isSameHead } from '../../language/blocks';
import { isDefinition } from '../../language/functions';
import { countLocksKept } from '../../language/locks';
import { blockAt, isSameProgram, sizeOf, type Block, type Path, type Program } from '../../language/program';
import type { Act } from '../core/domain';
import { isSameAct } from '../core/rule';
import { demonstrate, giveFeedback, type Student } from '../core/student';
import { focusOn } from './domain';
import { MOVE_ON, actOf, type Draft, type EditCheck } from './draft';
import { thinkAt } from './reflect';

const ALL_READINGS = focusOn();
const known = new WeakMap<Draft, Act[]>();

/** The steps that keep the draft on the way to one of its task's solutions. */
export function rightSteps(draft: Draft): Act[] {
  return getOrCreate(known, draft, () =>
    draft.task.solutions.map((solution) => stepTowards(draft, solution)).filter((step) => step !== undefined),
  );
}

/** Every draft that comes up when the task's solutions are written in order. */
export function draftsOnTheWay(from: Draft): Draft[] {
  const drafts = new Set([from]);
  for (const draft of drafts) for (const step of rightSteps(draft)) drafts.add(draft.after(step) ?? from);
  return [...drafts].filter((draft) => !draft.isDone);
}

export function stepTowards(draft: Draft, solution: Program): Act | undefined {
  const { program, cursor } = draft;
  if (draft.isDone) return undefined;
  if (!isSameBefore(program, solution, cursor)) return undefined;
  const [given, next] = [blockAt(program, cursor), blockAt(solution, cursor)];
  const isKept = (block: Block, by: Block): boolean =>
    isDefinition(block) ? isSameHead(block, by) : countLocksKept([by], [block]) === sizeOf([block]);
  const isThere = !next || (given && isKept(given, next));
  const step = isThere ? MOVE_ON : actOf(next);
  return draft.after(step) && step;
}

/** Whether the two have the same blocks in the same places, in reading order up to the gap. */
function isSameBefore(a: Program, b: Program, [index, body, ...rest]: Path): boolean {
  if (!isSameProgram(a.slice(0, index), b.slice(0, index))) return false;
  if (body === undefined) return true;
  return (
    index < b.length &&
    isSameHead(a[index], b[index]) &&
    a[index].bodies.slice(0, body).every((earlier, at) => isSameProgram(earlier, b[index].bodies[at])) &&
    isSameBefore(a[index].bodies[body], b[index].bodies[body], rest)
  );
}

/** Demonstrates a step, without pointing at what matters for it. */
export function showStep(student: Student, { memory }: Draft, act: Act): Student {
  return demonstrate(student, memory, { focus: ALL_READINGS, ...act }).student;
}

/** Goes through a task as a class would: every step that the learner thinks of gets an answer, not just its first. */
export function drill(student: Student, from: Draft, check?: EditCheck, steps = Infinity): Student {
  let draft: Draft | undefined = from;
  for (let step = 0; step < steps && draft && rightSteps(draft).length > 0; step++) {
    const { memory } = draft;
    const right = rightSteps(draft);
    const thought = thinkAt(student, draft, check);
    student = thought.student;
    let isKnown = false;
    for (const { act } of thought.proposals) {
      const isRight = right.some((other) => isSameAct(other, act));
      student = giveFeedback(student, memory, act, isRight).student;
      isKnown ||= isRight;
    }
    if (!isKnown) student = showStep(student, draft, right[0]);
    draft = draft.after(right[0]);
  }
  return student;
}
