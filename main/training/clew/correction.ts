import { argmax } from '../../../shared/policy/network/network';
import { fitWeights, scoresWith, type Decision } from './fit-weights';

const FOLDS = 5;
/** Among fewer, a correction can seem to spoil nothing only because there is little to spoil. */
const FEWEST_DECISIONS = 30;
/** By how many standard errors the first choices that are mended must outnumber those that are spoilt. */
const STANDARD_ERRORS = 2;
const STEPS = 30;

/**
 * A change to the style's weights that, fitted on some of these decisions, makes better first choices on
 * the others. Undefined if there is none. Cross-validation picks one of `strengths`, which say how much a decision
 * may count against the prior, the weakest first.
 */
export function findCorrection(
  decisions: readonly Decision[],
  spreads: number[][],
  strengths: readonly number[],
): Float32Array | undefined {
  const isProven = (mended: number, spoilt: number): boolean =>
    mended > spoilt && mended - spoilt >= STANDARD_ERRORS * Math.sqrt(mended + spoilt);
  const misses = decisions.filter(({ priors, isRight }) => !isRight[argmax(priors)]).length;
  if (decisions.length < FEWEST_DECISIONS || !isProven(misses, 0)) return undefined;

  const fit = (seen: readonly Decision[], strength: number): Float32Array =>
    fitWeights(
      seen.map((decision) => ({ ...decision, weight: strength })),
      spreads,
      { steps: STEPS, learningRate: 0.1 * Math.sqrt(strength), weightDecay: 1 },
    );
  let best: { strength: number; gain: number } | undefined;
  for (const strength of strengths) {
    const corrections = Array.from({ length: FOLDS }, (_, fold) =>
      fit(
        decisions.filter((_, index) => index % FOLDS !== fold),
        strength,
      ),
    );
    const changes = decisions.map((decision, index) => changeIn(decision, corrections[index % FOLDS]));
    const [mended, spoilt] = [1, -1].map((sign) => changes.filter((change) => change === sign).length);
    if (isProven(mended, spoilt) && mended - spoilt > (best?.gain ?? 0))
      best = { strength, gain: mended - spoilt };
  }
  return best && fit(decisions, best.strength);
}

/** 1 if the correction mends the first choice, −1 if it spoils it, else 0. */
export function changeIn(decision: Decision, correction: Float32Array): number {
  const { priors, isRight } = decision;
  return Number(isRight[argmax(scoresWith(decision, correction))]) - Number(isRight[argmax(priors)]);
}
