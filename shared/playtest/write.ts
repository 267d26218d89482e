import { BLOCKS, isBranch } from '../language/blocks';
import type { Program } from '../language/program';
import type { Random } from '../random';
import type { Student } from '../simstudent/core/student';
import { MOVE_ON, WORK, actOf, type Draft, type WritingStep } from '../simstudent/programs/draft';
import { rightSteps } from '../simstudent/programs/teacher';
import type { Classroom } from './classroom';
import { HABITS } from './habits';

interface Writer {
  readonly student: Student;
  readonly budget: number;
  /** Some solutions turn on things that no rule of its can express, and those it can only recall. */
  readonly wasShownAll: boolean;
}

const GUESSES = 6;

/**
 * Lets a SimStudent write on, block by block, until it has nothing to add or has `budget` blocks.
 * It fills the bodies that it has opened even so.
 */
export function writeOn(
  room: Classroom,
  { student, budget, wasShownAll }: Writer,
  from: Draft,
  random: Random,
): Program {
  let draft = from;
  while (!draft.isDone) {
    const spare = budget - draft.sizeWhenFilled;
    const mustAdd = !draft.after(MOVE_ON);
    let step: WritingStep = MOVE_ON;
    if (mustAdd || (spare > 0 && !isBranchFull(draft, random))) {
      const thought = room.think(student, draft);
      student = thought.student;
      const most = Math.max(spare, 0) + Number(mustAdd);
      const proposed = thought.steps.filter((one) => costOf(one) <= most);
      step = chooseStep(room, draft, proposed, random);
    }
    const next = draft.after(wasShownAll ? recall(draft, step, random) : step);
    if (!next) break;
    draft = next;
  }
  return draft.program;
}

/** The block itself, and one for each body. */
function costOf({ action }: WritingStep): number {
  if (action === MOVE_ON.action) return 0;
  return action === WORK ? 1 : 1 + BLOCKS[action].bodyCount;
}

/** The step that it was shown here, if it remembers that, and otherwise its own. */
function recall(draft: Draft, own: WritingStep, random: Random): WritingStep {
  const shown = rightSteps(draft);
  const isAsShown = shown.some(({ action, input }) => action === own.action && input === own.input);
  return shown.length > 0 && !isAsShown && random.next() < HABITS.recallsStep ? shown[0] : own;
}

function isBranchFull({ observation: { around, previous } }: Draft, random: Random): boolean {
  return isBranch(around[0]) && previous !== undefined && random.next() < HABITS.putsOneBlockInABranch;
}

function chooseStep(
  room: Classroom,
  draft: Draft,
  proposed: readonly WritingStep[],
  random: Random,
): WritingStep {
  if (proposed.length > 0) {
    const other = random.next() < HABITS.takesSecondThought ? random.pick(proposed) : undefined;
    return other && !draft.objectionTo(other, room.check) ? other : proposed[0];
  }
  const shown = rightSteps(draft);
  return shown.length > 0 && random.next() < HABITS.getsHelp
    ? random.pick(shown)
    : guess(room, draft, random);
}

function guess(room: Classroom, draft: Draft, random: Random): WritingStep {
  if (room.actions.length === 0 || (draft.after(MOVE_ON) && random.next() < HABITS.guessesItIsDone))
    return MOVE_ON;
  const guesses: WritingStep[] = [];
  while (guesses.length < GUESSES) guesses.push(actOf(room.pickAction(random)));
  const possible = guesses.filter((step) => draft.after(step));
  return possible.find((step) => !draft.objectionTo(step, room.check)) ?? possible.at(0) ?? MOVE_ON;
}
