import { isSameEdit, touchedBlocks, type Edit } from '../language/edit';
import { countThrownAway, stepOf } from '../edits/step';
import { isLoop } from '../language/blocks';
import { printProgram } from '../language/print';
import { listBlocks, sizeOf, type Program } from '../language/program';
import type { Reason } from '../mistakes/reasons';
import { isSolved, keepsConcepts, type Task } from '../task/task';
import { assess, type Assessment } from './assessment';
import { isLikeRated } from './circumstances';
import { diagnose } from './diagnosis';
import type { Embedding } from './embedding';
import { softmax } from './network';
import type { Choice, Observation, Observer } from './observation';
import { preferenceReward } from './preferences';
import { workLeft } from './progress';
import { proposeContinuations } from './proposals/continuations';
import { proposeNeedlessCuts, proposeTailCuts } from './proposals/cuts';
import { keepSound, type MeasuredStep } from './proposals/rewrites';
import type { Candidate, EditFilter, Shortlister } from './shortlist';
import { STEP_TRAIT_COUNT, stepTraitsOf, type WeighedStep } from './step-traits';
import type { Style } from './style';
import type { Followed } from './weights';

/** A shortlisted edit, with the chance that a teacher would give it, and what the author's wishes add to that. */
interface Opening extends Candidate {
  readonly chance: number;
  readonly preference: number;
}

export interface StepObserverParts {
  readonly task: Task;
  readonly shortlister: Shortlister;
  readonly style: Style;
  readonly followed: readonly Followed[];
  readonly isTaught: boolean;
  readonly embedding: Embedding | undefined;
}

/** How many edits are also tried as the start of a longer step. */
const MOST_CONTINUED = 4;
/** Every step has at least this chance in the prior, so that REINFORCE tries it. */
const LEAST_CHANCE = 0.02;
/** Scales the prior, which keeps its order. It is hard to overturn where teachers have rated such programs, and easy elsewhere. */
const TRUST = { rated: 5, unrated: 0.25 };
/** What a step's other ways to begin count for, beside its likeliest. */
const OTHER_OPENINGS = 0.2;
/** What a teacher's example adds on its own program, in the units of the network's scores. */
const EXAMPLE_REWARD = 40;

/**
 * Clew's observation. Rules propose the steps. A step's prior is the chance, by the teaching style, that a
 * teacher's edit would be a way to begin it, and the likeliest such edit is the one that it begins with.
 */
export function stepObserver({
  task,
  shortlister,
  style,
  followed,
  isTaught,
  embedding,
}: StepObserverParts): Observer {
  const width = STEP_TRAIT_COUNT + 2 * (embedding?.width ?? 0);
  const examples = new Map(followed.map(({ program, next }) => [program, next]));

  const openingsOf = (assessment: Assessment): Opening[] => {
    const chances = softmax(style(assessment).scores);
    const shown = examples.size > 0 ? examples.get(printProgram(assessment.program)) : undefined;
    return assessment.candidates
      .map((candidate, row) => ({
        ...candidate,
        chance: chances[row],
        preference:
          preferenceReward(task, assessment, candidate) +
          (shown?.includes(candidate.text) ? EXAMPLE_REWARD : 0),
      }))
      .sort((a, b) => b.preference - a.preference || b.chance - a.chance);
  };

  const observe = (program: Program): Observation => {
    const assessment = assess(shortlister.survey(program));
    const reason = diagnose(assessment);
    const isRated = isTaught || isLikeRated(assessment);
    const openings = openingsOf(assessment);
    const weighed = weighSteps(
      task,
      assessment,
      proposeSteps(task, shortlister.allows, assessment, reason, openings),
      openings,
    );
    const inputs = new Float32Array(weighed.length * width);
    const before = embedding?.embed(program) ?? [];
    weighed.forEach((step, row) => {
      inputs.set(stepTraitsOf(assessment, step, { reason, isRated }), row * width);
      inputs.set(before, row * width + STEP_TRAIT_COUNT);
      embedding?.embed(step.choice.step.to, inputs, row * width + STEP_TRAIT_COUNT + embedding.width);
    });
    const trust = isRated ? TRUST.rated : TRUST.unrated;
    const priors = Float32Array.from(
      weighed,
      ({ chance, preference }) => trust * Math.log(chance + LEAST_CHANCE) + Math.max(1, trust) * preference,
    );
    return { choices: weighed.map(({ choice }) => choice), inputs, priors, reason, isLikeRated: isRated };
  };
  return { width, observe };
}

function proposeSteps(
  task: Task,
  allows: EditFilter,
  assessment: Assessment,
  reason: Reason,
  openings: readonly Opening[],
): MeasuredStep[] {
  const { distance, size, milestone, rewrites } = assessment;
  // What is written out is the very thing to learn from, so it is not cut away.
  const hasCopies = rewrites.some(({ repeats = [] }) => repeats.length > 1) && reason.startsWith('needs-');
  const tailCuts = hasCopies ? [] : keepSound(task, assessment, proposeTailCuts(assessment));
  const isAskedFor = ({ preference }: Opening): boolean => preference > 0;
  const single = (opening: Opening): MeasuredStep => ({ ...stepOf(opening), distance: opening.distance });
  // Picking the usable blocks out of a muddle would save some, but no learner could see why.
  if (reason === 'start-again' && tailCuts.length > 0)
    return [...tailCuts, ...openings.filter(isAskedFor).map(single)];

  const nearer = openings.filter((opening) => opening.distance < distance && 'head' in opening.edit);
  const continued = nearer
    .slice(0, MOST_CONTINUED)
    .flatMap((first) => proposeContinuations(assessment, first, nearer, allows));
  const longer = [
    ...rewrites,
    ...tailCuts.filter((cut) => cut.distance <= distance),
    ...keepSound(task, assessment, [...proposeNeedlessCuts(assessment), ...continued]),
  ];
  const keepsToMilestone = ({ to, edits }: MeasuredStep): boolean =>
    !milestone || milestone.target.distance.from(to) <= milestone.distance - edits.length;
  const mayDetour = isLikeRated(assessment);
  // Teachers will take out a block that could have stayed, to go on from a clean end. That never empties a loop.
  const isTeachersDetour = ({ chance, next }: Opening): boolean =>
    mayDetour &&
    chance > LEAST_CHANCE &&
    !listBlocks(next).some(({ block }) => isLoop(block) && block.bodies[0].length === 0);
  const isWorthWeighing = (opening: Opening): boolean =>
    workLeft(opening.distance, opening.size) < workLeft(distance, size) ||
    opening.isSolved ||
    isTeachersDetour(opening);
  // Shuffling blocks within their sequence can save an edit by luck, and then hides what was wrong.
  const isLucky = ({ edit, chance }: Opening): boolean =>
    edit.kind === 'move' &&
    reason !== 'wrong-order' &&
    chance < 0.5 &&
    edit.at.slice(0, -1).join() === edit.to.slice(0, -1).join();
  const singles = openings.filter(
    (opening) => isAskedFor(opening) || (isWorthWeighing(opening) && !isLucky(opening)),
  );
  return [...longer.filter(keepsToMilestone), ...(singles.length > 0 ? singles : openings).map(single)];
}

/** Leaves out a step that no shortlisted edit begins, and one that would solve the task without its concept. */
function weighSteps(
  task: Task,
  assessment: Assessment,
  steps: readonly MeasuredStep[],
  openings: readonly Opening[],
): WeighedStep[] {
  const { program, target, walk: before } = assessment;
  const seen = new Set<string>();
  const weighed = steps.flatMap((step): WeighedStep[] => {
    const endText = printProgram(step.to);
    const ways = waysToBegin(program, step);
    const own = openings.filter(
      ({ edit, text }) => text === endText || ways.some((way) => isSameEdit(way, edit)),
    );
    if (own.length === 0 || seen.size === seen.add(endText).size) return [];
    const [{ edit, next, text, preference }] = own;
    const whole = own.find((opening) => opening.text === endText);
    const walk = whole?.walk ?? target.route.walk(step.to, before.grid);
    const losses = {
      blocks: countThrownAway(program, step.to),
      workingProgram: before.outcome === 'won' && walk.outcome !== 'won',
      progress: walk.progress < before.progress,
    };
    const solves = whole?.isSolved ?? (walk.outcome === 'won' && isSolved(task, step.to));
    const choice: Choice = { edit, next, text, step, endText, isSolved: solves, losses };
    const chance = own.reduce(
      (sum, opening, index) => sum + (index === 0 ? 1 : OTHER_OPENINGS) * opening.chance,
      0,
    );
    return [{ choice, losses, walk, distance: step.distance, size: sizeOf(step.to), chance, preference }];
  });
  const solvedByOne = openings.filter((opening) => opening.isSolved).map(({ next }) => next);
  const teaching = weighed.filter(
    ({ choice: { next, step, isSolved: solves } }) =>
      (!solvedByOne.includes(next) || keepsConcepts(task, next)) && (!solves || keepsConcepts(task, step.to)),
  );
  return teaching.length > 0 ? teaching : weighed;
}

/** A block that is to go elsewhere, or to make way for another kind, may well be taken out first. */
function waysToBegin(program: Program, { openings, lifted = [] }: MeasuredStep): Edit[] {
  const replaced = openings.filter((edit) => {
    const [block] = touchedBlocks(program, edit);
    return edit.kind === 'change' && block.type !== edit.head.type && block.bodies.length === 0;
  });
  return [
    ...openings,
    ...[...lifted, ...replaced.map(({ at }) => at)].map((at): Edit => ({ kind: 'remove', at })),
  ];
}
