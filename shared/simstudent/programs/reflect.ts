import type { Edit } from '../../language/edit';
import { createChecker } from '../../grammar/checker';
import { learnProgramGrammar } from '../../grammar/program-grammar';
import type { Task } from '../../task/task';
import type { Program } from '../../language/program';
import { think, type Student, type Thought } from '../core/student';
import type { Draft, WritingStep } from './draft';

/** Says why the grammar cannot produce what an edit would write, or undefined if it can. */
export type Conscience = (program: Program, edit: Edit) => string | undefined;

/** Finding the words takes longer than the verdict, so a learner whom nobody listens to can do without them. */
export function conscienceFor(task: Task, isHeard = true): Conscience {
  const checker = createChecker(learnProgramGrammar(task.world, task.solutions), task.reflectionThreshold);
  return (program, edit) => {
    if (checker.allows(program, edit)) return undefined;
    return isHeard ? checker.judge(program, edit).reason : 'It makes no sense.';
  };
}

export function doubtAbout(draft: Draft, step: WritingStep, conscience?: Conscience): string | undefined {
  const edit = conscience && draft.editFor(step);
  return edit && conscience(draft.program, edit);
}

/** Without a conscience, the learner does not reflect. `adapt` gives the step that it takes for a rule's. */
export function thinkAt(
  student: Student,
  draft: Draft,
  conscience?: Conscience,
  adapt = (step: WritingStep): WritingStep => step,
): Thought {
  return think(
    student,
    draft.memory,
    (step) => doubtAbout(draft, adapt(step), conscience),
    (step) => draft.after(adapt(step)) !== undefined,
  );
}
