import type { Scalar } from '@tensorflow/tfjs-core';
import { softmax } from '../../../shared/policy/network/network';
import { crossEntropySlopes } from '../demonstrations';
import { concatenate, productOfData } from '../matrices';
import { tf } from '../tensorflow';

/** A choice among edits, as a style sees it. */
export interface Decision {
  readonly circumstances: Float32Array;
  /** For each candidate edit. */
  readonly traits: readonly ArrayLike<number>[];
  /** The scores that the weights add to. */
  readonly priors: Float32Array;
  readonly isRight: readonly boolean[];
}

export interface Schedule {
  readonly steps: number;
  readonly learningRate: number;
  readonly weightDecay: number;
}

/** `traitWeights` are those of the decision's circumstances, summed. */
function scoresOf({ traits, priors }: Decision, traitWeights: Float32Array): Float32Array {
  const scores = new Float32Array(traits.length);
  traits.forEach((row, candidate) => {
    let score = priors[candidate];
    for (let trait = 0; trait < row.length; trait++) score += row[trait] * traitWeights[trait];
    scores[candidate] = score;
  });
  return scores;
}

/** `weights` has a row for each circumstance and a column for each trait. */
export function scoresWith(decision: Decision, weights: Float32Array): Float32Array {
  const width = decision.traits[0].length;
  const traitWeights = new Float32Array(width);
  decision.circumstances.forEach((holds, row) => {
    for (let trait = 0; trait < width; trait++) traitWeights[trait] += holds * weights[row * width + trait];
  });
  return scoresOf(decision, traitWeights);
}

/**
 * Fits a weight for each trait in each circumstance, by cross-entropy with a Gaussian prior of these
 * `spreads`. It starts from zero and draws nothing at random. The backend must be started.
 */
export function fitWeights(
  decisions: readonly (Decision & { readonly weight: number })[],
  spreads: number[][],
  { steps, learningRate, weightDecay }: Schedule,
): Float32Array {
  const width = spreads[0].length;

  /** The loss's derivative by each decision's trait weights, given those weights. */
  const slopesAt = (traitWeights: Float32Array): Float32Array => {
    const slopes = new Float32Array(traitWeights.length);
    decisions.forEach((decision, index) => {
      const offset = index * width;
      const scores = scoresOf(decision, traitWeights.subarray(offset, offset + width));
      crossEntropySlopes(softmax(scores), decision.isRight, decision.weight).forEach((slope, candidate) => {
        const row = decision.traits[candidate];
        for (let trait = 0; trait < width; trait++) slopes[offset + trait] += slope * row[trait];
      });
    });
    return slopes;
  };

  const optimizer = tf.train.adam(learningRate);
  const weights = tf.tidy(() => {
    const spread = tf.tensor2d(spreads);
    const holds = tf.tensor2d(concatenate(decisions.map(({ circumstances }) => circumstances)), [
      decisions.length,
      spreads.length,
    ]);
    const standardised = tf.variable(tf.zerosLike(spread));
    for (let step = 0; step < steps; step++) {
      optimizer.minimize(
        (): Scalar => {
          const traitWeights = productOfData(holds, tf.mul(standardised, spread));
          const slopes = tf.tensor2d(slopesAt(traitWeights.dataSync<'float32'>()), traitWeights.shape);
          return tf.add(
            tf.sum(tf.mul(traitWeights, slopes)),
            tf.mul(weightDecay / 2, tf.sum(tf.square(standardised))),
          );
        },
        false,
        [standardised],
      );
    }
    const fitted = tf.mul(standardised, spread).dataSync<'float32'>();
    standardised.dispose();
    return fitted;
  });
  optimizer.dispose();
  return weights;
}
