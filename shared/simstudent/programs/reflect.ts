import { createChecker } from '../../grammar/checker';
import { learnProgramGrammar } from '../../grammar/program-grammar';
import type { Task } from '../../task/task';
import { think, type Student, type Thought } from '../core/student';
import type { Draft, EditCheck, WritingStep } from './draft';

/** Finding the words takes longer than the verdict, so a learner whom nobody watches does without them. */
export function editCheckFor(task: Task, givesReasons = true): EditCheck {
  const checker = createChecker(learnProgramGrammar(task.world, task.solutions), task.reflectionThreshold);
  return (program, edit) => {
    if (checker.allows(program, edit)) return undefined;
    return givesReasons ? checker.judge(program, edit).reason : 'It makes no sense.';
  };
}

/** Without a check, the learner does not reflect. `adapt` gives the step that it takes for a rule's. */
export function thinkAt(
  student: Student,
  draft: Draft,
  check?: EditCheck,
  adapt = (step: WritingStep): WritingStep => step,
): Thought {
  return think(
    student,
    draft.memory,
    (step) => draft.objectionTo(adapt(step), check),
    (step) => draft.after(adapt(step)) !== undefined,
  );
}
