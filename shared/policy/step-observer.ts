import { printProgram } from '../language/print';
import type { Program } from '../language/program';
import type { Task } from '../task/task';
import { assess, type Assessment } from './candidates/assessment';
import { isLikeRated } from './style/circumstances';
import { diagnose } from './diagnosis';
import type { Embedding } from './network/embedding';
import { softmax } from './network/network';
import type { Observation, Observer } from './observation';
import { preferenceReward } from './style/preferences';
import { LEAST_CHANCE, proposeSteps, type Opening } from './steps/propose-steps';
import type { Shortlister } from './candidates/shortlist';
import { spareRightBeginning } from './steps/spare-beginning';
import { STEP_TRAIT_COUNT, writeStepTraits } from './steps/step-traits';
import type { Style } from './style/style';
import { weighSteps } from './steps/weigh-steps';
import type { Followed } from './network/weights';

export interface StepObserverParts {
  readonly task: Task;
  readonly shortlister: Shortlister;
  readonly style: Style;
  readonly followed: readonly Followed[];
  readonly isTaught: boolean;
  readonly embedding: Embedding | undefined;
}

/** Scales the prior, which keeps its order. It is hard to overturn where teachers have rated such programs, and easy elsewhere. */
const TRUST = { rated: 5, unrated: 0.25 };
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
        chance: chances[row],
        preference:
          preferenceReward(task, assessment, candidate) +
          (shown?.includes(candidate.text) ? EXAMPLE_REWARD : 0),
        candidate,
      }))
      .sort((a, b) => b.preference - a.preference || b.chance - a.chance);
  };

  const observe = (program: Program): Observation => {
    const assessment = assess(shortlister.shortlistFor(program));
    const reason = diagnose(assessment);
    const isRated = isTaught || isLikeRated(assessment);
    const openings = openingsOf(assessment);
    const steps = proposeSteps(task, shortlister.allows, assessment, reason, openings);
    const weighed = spareRightBeginning(assessment, weighSteps(task, assessment, steps, openings));
    const inputs = new Float32Array(weighed.length * width);
    weighed.forEach((step, row) => {
      writeStepTraits(inputs, row * width, assessment, step, { reason, isRated });
      embedding?.embed(program, inputs, row * width + STEP_TRAIT_COUNT);
      embedding?.embed(step.choice.step.to, inputs, row * width + STEP_TRAIT_COUNT + embedding.width);
    });
    const trust = isRated ? TRUST.rated : TRUST.unrated;
    const priors = new Float32Array(
      weighed.map(
        ({ chance, preference }) => trust * Math.log(chance + LEAST_CHANCE) + Math.max(1, trust) * preference,
      ),
    );
    return { choices: weighed.map(({ choice }) => choice), inputs, priors, reason, trust };
  };
  return { width, observe };
}
