import { isFold, stepOf } from '../../edits/step';
import { isLoop, isSameHead } from '../../language/blocks';
import { isSameEdit, type Edit } from '../../language/edit';
import { allBlocks, areSiblings, isSamePath } from '../../language/program';
import type { Reason } from '../../mistakes/reasons';
import type { Task } from '../../task/task';
import type { Assessment } from '../candidates/assessment';
import { isLikeRated } from '../style/circumstances';
import { workLeft } from '../targets/progress';
import type { Candidate, EditFilter } from '../candidates/shortlist';
import { proposeContinuations } from './continuations';
import { proposeNeedlessCuts, proposeTailCuts } from './cuts';
import { keepSound, withDistance, type MeasuredStep } from './rewrites';

/** A shortlisted edit, with the chance that a teacher would give it, and what the author's wishes add to that. */
export interface Opening {
  readonly candidate: Candidate;
  readonly chance: number;
  readonly preference: number;
}

/** Every step has at least this chance in the prior, so that REINFORCE tries it. */
export const LEAST_CHANCE = 0.02;
/** How many edits are also tried as the start of a longer step. */
const MOST_CONTINUED = 4;

const isAskedFor = ({ preference }: Opening): boolean => preference > 0;
const asStep = ({ candidate }: Opening): MeasuredStep => withDistance(stepOf(candidate), candidate.distance);

/** All the steps that the network may choose from. `openings` has the likeliest first. */
export function proposeSteps(
  task: Task,
  allows: EditFilter,
  assessment: Assessment,
  reason: Reason,
  openings: readonly Opening[],
): MeasuredStep[] {
  const { distance, milestone, rewrites } = assessment;
  // What is written out is the very thing to learn from, so it is not cut away.
  const hasCopies = rewrites.some(({ repeats = [] }) => repeats.length > 1) && reason.startsWith('needs-');
  const tailCuts = hasCopies ? [] : keepSound(task, assessment, proposeTailCuts(assessment));
  // Picking the usable blocks out of a muddle would save some, but no learner could see why.
  const canBegin = (step: MeasuredStep): boolean =>
    openings.some(({ candidate }) => step.openings.some((edit) => isSameEdit(edit, candidate.edit)));
  if (reason === 'start-again' && tailCuts.some(canBegin))
    return [...tailCuts, ...openings.filter(isAskedFor).map(asStep)];

  const others = proposeNeedlessCuts(assessment);
  const nearer = openings
    .map(({ candidate }) => candidate)
    .filter((candidate) => candidate.distance < distance && 'head' in candidate.edit);
  for (const first of nearer.slice(0, MOST_CONTINUED))
    others.push(...proposeContinuations(assessment, first, nearer, allows));
  const longer = [
    ...rewrites,
    ...tailCuts.filter((cut) => cut.distance <= distance),
    ...keepSound(task, assessment, others),
  ];
  const keepsToMilestone = ({ to, edits }: MeasuredStep): boolean =>
    !milestone || milestone.target.distance.from(to) <= milestone.distance - edits.length;
  const steps = [
    ...longer.filter(keepsToMilestone),
    ...singleEdits(assessment, reason, openings).map(asStep),
  ];
  return withoutHalfFolds(steps);
}

/** Where a loop can take the place of all the copies, no step puts it around one of them and leaves the others. */
function withoutHalfFolds(steps: MeasuredStep[]): MeasuredStep[] {
  const folds = steps.filter(isFold);
  const wrapsCopyOf = (fold: MeasuredStep, edit: Edit): boolean =>
    edit.kind === 'wrap' &&
    fold.openings.some((loop) => loop.kind === 'wrap' && isSameHead(loop.head, edit.head)) &&
    (fold.repeats ?? []).some(({ at, count }) => count === edit.count && isSamePath(at, edit.at));
  const isHalfFold = (step: MeasuredStep): boolean =>
    !isFold(step) &&
    step.distance > 0 &&
    folds.some((fold) => step.openings.some((edit) => wrapsCopyOf(fold, edit)));
  return steps.filter((step) => !isHalfFold(step));
}

/** The edits that are worth giving alone. */
function singleEdits(
  assessment: Assessment,
  reason: Reason,
  openings: readonly Opening[],
): readonly Opening[] {
  const work = workLeft(assessment.distance, assessment.size);
  const mayDetour = isLikeRated(assessment);
  // Teachers will take out a block that could have stayed, to go on from a clean end. That never empties a loop.
  const isTeachersDetour = ({ chance, candidate }: Opening): boolean =>
    mayDetour &&
    chance > LEAST_CHANCE &&
    !allBlocks(candidate.next).some((block) => isLoop(block) && block.bodies[0].length === 0);
  const isProgress = ({ candidate }: Opening): boolean =>
    candidate.isSolved || workLeft(candidate.distance, candidate.size) < work;
  // Shuffling blocks within their sequence can save an edit by luck, and then hides what was wrong.
  const isLucky = ({ candidate: { edit }, chance }: Opening): boolean =>
    edit.kind === 'move' && reason !== 'wrong-order' && chance < 0.5 && areSiblings(edit.at, edit.to);
  const singles = openings.filter(
    (opening) =>
      isAskedFor(opening) || ((isProgress(opening) || isTeachersDetour(opening)) && !isLucky(opening)),
  );
  return singles.length > 0 ? singles : openings;
}
