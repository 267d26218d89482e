import { isSameHead } from '../../language/blocks';
import { isDefinition } from '../../language/functions';
import { countLocksKept } from '../../language/locks';
import { blockAt, comparePaths, listBlocks, sizeOf, type Block, type Program } from '../../language/program';
import type { Act } from '../core/domain';
import { isSameAct } from '../core/rule';
import { demonstrate, giveFeedback, type Student } from '../core/student';
import { focusOn } from './domain';
import { MOVE_ON, actOf, type Draft } from './draft';
import { thinkAt, type Conscience } from './reflect';

/** The learner just after one of the teacher's answers, or after stopping itself. */
export interface Exchange {
  readonly student: Student;
  readonly kind: 'demonstration' | 'yes' | 'no' | 'reflection';
}

export interface Mastery {
  readonly demonstrations: number;
  readonly yes: number;
  readonly no: number;
  readonly reflections: number;
  /** The tasks that it solved unaided in the last round. */
  readonly mastered: number;
  readonly tasks: number;
}

const MOST_ROUNDS = 12;
const known = new WeakMap<Draft, Act[]>();

/** The steps that keep the draft on the way to one of its task's solutions. */
export function rightSteps(draft: Draft): Act[] {
  const steps =
    known.get(draft) ?? draft.task.solutions.flatMap((solution) => stepTowards(draft, solution) ?? []);
  known.set(draft, steps);
  return steps;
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
  const [written, wanted] = [program, solution].map((blocks) =>
    listBlocks(blocks).filter(({ path }) => comparePaths(path, cursor) < 0),
  );
  const isOnTheWay =
    written.length === wanted.length &&
    written.every(
      ({ block, path }, at) =>
        isSameHead(block, wanted[at].block) && comparePaths(path, wanted[at].path) === 0,
    );
  if (!isOnTheWay) return undefined;
  const [given, next] = [blockAt(program, cursor), blockAt(solution, cursor)];
  const isKept = (block: Block, by: Block): boolean =>
    isDefinition(block) ? isSameHead(block, by) : countLocksKept([by], [block]) === sizeOf([block]);
  const isThere = !next || (given && isKept(given, next));
  const step = isThere ? MOVE_ON : actOf(next);
  return draft.after(step) && step;
}

/** Takes the learner through one task, answering each step that it proposes and showing it when it asks. */
export function* teachTask(student: Student, from: Draft, conscience?: Conscience): Generator<Exchange> {
  let draft: Draft | undefined = from;
  let refused: Act[] = [];
  while (draft && rightSteps(draft).length > 0) {
    const thought = thinkAt(student, draft, conscience);
    student = thought.student;
    for (let count = 0; count < thought.stopped.length; count++) yield { student, kind: 'reflection' };
    const proposed = thought.proposals.find(
      ({ act }) => !refused.some((other) => isSameAct(act, other)),
    )?.act;
    const act: Act = proposed ?? rightSteps(draft)[0];
    const isRight = rightSteps(draft).some((step) => isSameAct(step, act));
    student = proposed
      ? giveFeedback(student, draft.memory, act, isRight).student
      : demonstrate(student, draft.memory, { ...act, focus: focusOn() }).student;
    yield { student, kind: !proposed ? 'demonstration' : isRight ? 'yes' : 'no' };
    refused = isRight ? [] : [...refused, act];
    if (isRight) draft = draft.after(act);
  }
}

/** Goes through a task as a class would: every step that the learner thinks of gets an answer, not just its first. */
export function drill(student: Student, from: Draft, conscience?: Conscience, steps = Infinity): Student {
  let draft: Draft | undefined = from;
  for (let step = 0; step < steps && draft && rightSteps(draft).length > 0; step++) {
    const { memory } = draft;
    const right = rightSteps(draft);
    const thought = thinkAt(student, draft, conscience);
    student = thought.student;
    let isKnown = false;
    for (const { act } of thought.proposals) {
      const isRight = right.some((other) => isSameAct(other, act));
      student = giveFeedback(student, memory, act, isRight).student;
      isKnown ||= isRight;
    }
    if (!isKnown) student = demonstrate(student, memory, { ...right[0], focus: focusOn() }).student;
    draft = draft.after(right[0]);
  }
  return student;
}

/**
 * Goes round a lesson, teaching each task that the learner cannot yet do unaided, until it can do them
 * all or the rounds run out. Watching it do a task unaided takes no answers.
 */
export function teachLesson(
  student: Student,
  lesson: readonly { draft: Draft; conscience?: Conscience }[],
): Mastery {
  const counts = { demonstration: 0, yes: 0, no: 0, reflection: 0 };
  let mastered = 0;
  for (let round = 0; round < MOST_ROUNDS && mastered < lesson.length; round++) {
    mastered = 0;
    for (const { draft, conscience } of lesson) {
      const exchanges = [...teachTask(student, draft, conscience)];
      const isUnaided = exchanges.every(({ kind }) => kind === 'yes' || kind === 'reflection');
      if (isUnaided) {
        mastered++;
        continue;
      }
      for (const { kind } of exchanges) counts[kind]++;
      student = exchanges[exchanges.length - 1].student;
    }
  }
  const { demonstration, yes, no, reflection } = counts;
  return { demonstrations: demonstration, yes, no, reflections: reflection, mastered, tasks: lesson.length };
}
