import { BLOCKS, isBranch } from '../language/blocks';
import { sizeOf, type Program } from '../language/program';
import type { Random } from '../random';
import type { Student } from '../simstudent/core/student';
import { MOVE_ON, actOf, headOf, type Draft, type WritingStep } from '../simstudent/programs/draft';
import { doubtAbout } from '../simstudent/programs/reflect';
import { rightSteps } from '../simstudent/programs/teacher';
import type { Classroom } from './classroom';
import { HABITS } from './habits';
import { pickAction } from './tinker';

export interface Writer {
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
    const spare = budget - sizeOf(draft.program) - countEmptyBodies(draft.program);
    const mustAdd = !draft.after(MOVE_ON);
    const isAffordable = (step: WritingStep): boolean => costOf(step) <= Math.max(spare, 0) + Number(mustAdd);
    let step: WritingStep = MOVE_ON;
    if (mustAdd || (spare > 0 && !isBranchFull(draft, random))) {
      const thought = room.think(student, draft);
      student = thought.student;
      const proposed = thought.proposals.map(({ act }) => room.nearestStep(act)).filter(isAffordable);
      step = chooseStep(room, draft, proposed, random);
    }
    const shown = wasShownAll ? rightSteps(draft) : [];
    const isAsShown = shown.some(({ action, input }) => action === step.action && input === step.input);
    if (shown.length > 0 && !isAsShown && random.next() < HABITS.recallsStep) step = shown[0];
    const next = draft.after(step);
    if (!next) break;
    draft = next;
  }
  return draft.program;
}

/** The block itself, and one for each body. */
function costOf(step: WritingStep): number {
  const head = headOf(step);
  return head ? 1 + BLOCKS[head.type].bodyCount : 0;
}

function countEmptyBodies(program: Program): number {
  let count = 0;
  for (const { bodies } of program)
    for (const body of bodies) count += body.length === 0 ? 1 : countEmptyBodies(body);
  return count;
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
    return other && !doubtAbout(draft, other, room.conscience) ? other : proposed[0];
  }
  const shown = rightSteps(draft);
  return shown.length > 0 && random.next() < HABITS.getsHelp
    ? random.pick(shown)
    : guess(room, draft, random);
}

function guess(room: Classroom, draft: Draft, random: Random): WritingStep {
  if (room.actions.length === 0 || (draft.after(MOVE_ON) && random.next() < HABITS.guessesItIsDone))
    return MOVE_ON;
  const guesses = Array.from({ length: GUESSES }, () => actOf(pickAction(room.actions, random)));
  const possible = guesses.filter((step) => draft.after(step));
  return possible.find((step) => !doubtAbout(draft, step, room.conscience)) ?? possible.at(0) ?? MOVE_ON;
}
