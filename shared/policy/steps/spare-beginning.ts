import { isFold } from '../../edits/step';
import { FUNCTION_EDITS } from '../../language/edit';
import type { Assessment } from '../candidates/assessment';
import { isLikeRated } from '../style/circumstances';
import type { MeasuredRun } from '../targets/route';
import type { WeighedStep } from './weigh-steps';

/** How many more edits it is worth to leave a learner with a program that still runs. */
const WORTH_NOT_FAILING = 1;

const isRightSoFar = ({ outcome, strayActions }: MeasuredRun): boolean =>
  outcome === 'stopped' && strayActions === 0;
const isHarmless = ({ run, losses }: WeighedStep): boolean =>
  run.outcome === 'won' || (isRightSoFar(run) && !losses.progress);
const folds = ({ choice }: WeighedStep): boolean => isFold(choice.step);
const bringsStructure = ({ choice }: WeighedStep): boolean =>
  choice.step.edits.some(({ kind }) => kind === 'wrap' || kind === 'move' || FUNCTION_EDITS.includes(kind));

/**
 * A program that runs right as far as it goes is made to fail only by giving it a structure, such as a loop for
 * its copies, and only where no harmless step comes about as near. Where teachers have rated such programs, their
 * hints decide.
 */
export function spareRightBeginning(assessment: Assessment, steps: WeighedStep[]): WeighedStep[] {
  const { run, emptyBodies } = assessment;
  if (run.outcome !== 'stopped' || run.progress === 0 || emptyBodies > 0 || isLikeRated(assessment))
    return steps;
  const isFit = isRightSoFar(run) ? fitForRightBeginning(assessment, steps) : addsNoCrash;
  const kept = steps.filter((step) => step.preference > 0 || isFit(step));
  return kept.length > 0 ? kept : steps;
}

function fitForRightBeginning(
  { distance }: Assessment,
  steps: readonly WeighedStep[],
): (step: WeighedStep) => boolean {
  const harmless = steps.filter((step) => isHarmless(step) && step.distance <= distance);
  const nearest = Math.min(...harmless.map((step) => step.distance));
  const mayFail = steps.some(folds) ? folds : bringsStructure;
  return (step) => isHarmless(step) || (mayFail(step) && step.distance < nearest - WORTH_NOT_FAILING);
}

/** A program that has left the route is not given more blocks that only take it into a wall. */
function addsNoCrash(step: WeighedStep): boolean {
  return (
    step.run.outcome !== 'crashed' ||
    !step.choice.step.edits.some(({ kind }) => kind === 'add') ||
    bringsStructure(step)
  );
}
