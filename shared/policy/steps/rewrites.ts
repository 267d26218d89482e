import { touchedCount } from '../../language/edit';
import { MOST_NEW_BLOCKS, countBroughtIn, isFold, isLegal, type Step } from '../../edits/step';
import { sizeOf } from '../../language/program';
import { isSolved, keepsConcepts, type Task } from '../../task/task';
import { workLeft } from '../targets/progress';
import type { MeasuredProgram } from '../targets/measured-program';
import { CopyFinder } from './copies';
import { proposeFolds } from './folds';
import { proposeFunctions } from './functions';
import { proposeCrossings, proposeFlips, proposeSwaps } from './rearrangements';

/** A step, with the distance from its end to the target. */
export interface MeasuredStep extends Step {
  readonly distance: number;
}

export function withDistance(
  { kind, edits, to, openings, lifted, repeats }: Step,
  distance: number,
): MeasuredStep {
  return { kind, edits, to, openings, lifted, repeats, distance };
}

/** Those of the steps that are legal, small enough, and leave less work. */
export function keepSound(task: Task, measured: MeasuredProgram, steps: readonly Step[]): MeasuredStep[] {
  const { program, size, target, distance: before } = measured;
  const sound: MeasuredStep[] = [];
  for (const step of steps) {
    const { kind, to } = step;
    const mayBringMany =
      kind !== 'function' && step.edits.filter((edit) => 'head' in edit).length > MOST_NEW_BLOCKS;
    if (mayBringMany && countBroughtIn(program, to) > MOST_NEW_BLOCKS) continue;
    const distance = isSolved(task, to) && keepsConcepts(task, to) ? 0 : target.distance.from(to);
    // Copies that a loop replaces may look useful further on, but only by luck.
    const isProgress = isFold(step) || workLeft(distance, sizeOf(to)) < workLeft(before, size);
    if (isProgress && isLegal(task, program, step)) sound.push(withDistance(step, distance));
  }
  return sound;
}

/** The steps that undo a misconception: they keep the learner's blocks, and put them together another way. */
export function proposeRewrites(task: Task, measured: MeasuredProgram): MeasuredStep[] {
  const finder = new CopyFinder(measured);
  // A block that was merely on the wrong side saves two edits. One that saves less is being swept up with the rest.
  const crossings = keepSound(task, measured, proposeCrossings(measured)).filter(
    ({ distance, edits: [edit] }) => distance === 0 || measured.distance - distance >= 2 * touchedCount(edit),
  );
  return keepSound(task, measured, [
    ...proposeFunctions(measured, finder),
    ...proposeFolds(measured, finder),
    ...proposeFlips(measured),
    ...proposeSwaps(measured),
  ]).concat(crossings);
}
