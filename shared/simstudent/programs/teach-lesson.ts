import type { Act } from '../core/domain';
import { isSameAct } from '../core/rule';
import { giveFeedback, type Student } from '../core/student';
import type { Draft, EditCheck } from './draft';
import { thinkAt } from './reflect';
import { rightSteps, showStep } from './teacher';

/** The learner just after one of the teacher's answers, or after stopping itself. */
interface Exchange {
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

/**
 * Goes round a lesson, teaching each task that the learner cannot yet do unaided, until it can do them
 * all or the rounds run out. Watching it do a task unaided takes no answers.
 */
export function teachLesson(
  student: Student,
  lesson: readonly { draft: Draft; check?: EditCheck }[],
): Mastery {
  const counts = { demonstration: 0, yes: 0, no: 0, reflection: 0 };
  let mastered = 0;
  for (let round = 0; round < MOST_ROUNDS && mastered < lesson.length; round++) {
    mastered = 0;
    for (const { draft, check } of lesson) {
      const exchanges = [...teachTask(student, draft, check)];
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

/** Takes the learner through one task, answering each step that it proposes and showing it when it asks. */
function* teachTask(student: Student, from: Draft, check?: EditCheck): Generator<Exchange> {
  let draft: Draft | undefined = from;
  let refused: Act[] = [];
  while (draft && rightSteps(draft).length > 0) {
    const thought = thinkAt(student, draft, check);
    student = thought.student;
    for (let count = 0; count < thought.stopped.length; count++) yield { student, kind: 'reflection' };
    const proposed = thought.proposals.find(
      ({ act }) => !refused.some((other) => isSameAct(act, other)),
    )?.act;
    const act: Act = proposed ?? rightSteps(draft)[0];
    const isRight = rightSteps(draft).some((step) => isSameAct(step, act));
    student = proposed
      ? giveFeedback(student, draft.memory, act, isRight).student
      : showStep(student, draft, act);
    yield { student, kind: !proposed ? 'demonstration' : isRight ? 'yes' : 'no' };
    refused = isRight ? [] : [...refused, act];
    if (isRight) draft = draft.after(act);
  }
}
