import { argmax } from '../../../shared/policy/network/network';
import { fitWeights, scoresWith, type Decision } from './fit-weights';

const FOLDS = 5;
const STEPS = 30;

/** How warily some evidence is treated. */
export interface Caution {
  /** How much one decision may count against the prior. Cross-validation picks one; the weakest come first. */
  readonly strengths: readonly number[];
  /** By how many standard errors the first choices that are mended must outnumber those that are spoilt. */
  readonly standardErrors: number;
}

/**
 * A change to the style's weights that, fitted on some of these decisions, makes better first choices on
 * the others. Undefined if there is none.
 */
export function findCorrection(
  decisions: readonly Decision[],
  spreads: number[][],
  { strengths, standardErrors }: Caution,
): Float32Array | undefined {
  const isProven = (mended: number, spoilt: number): boolean =>
    mended > spoilt && mended - spoilt >= standardErrors * Math.sqrt(mended + spoilt);
  const misses = decisions.filter(({ priors, isRight }) => !isRight[argmax(priors)]).length;
  if (decisions.length < 2 || !isProven(misses, 0)) return undefined;

  const fit = (seen: readonly Decision[], strength: number): Float32Array =>
    fitWeights(
      seen.map((decision) => ({ ...decision, weight: strength })),
      spreads,
      { steps: STEPS, learningRate: 0.1 * Math.sqrt(strength), weightDecay: 1 },
    );
  let best: { strength: number; gain: number } | undefined;
  for (const strength of strengths) {
    const corrections = Array.from({ length: Math.min(FOLDS, decisions.length) }, (_, fold) =>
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
