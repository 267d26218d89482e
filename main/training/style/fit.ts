import * as tf from '@tensorflow/tfjs-core';
import { CIRCUMSTANCES } from '../../../shared/policy/circumstances';
import { softmax } from '../../../shared/policy/network';
import { storeMatrix, type StoredStyle } from '../../../shared/policy/weights';
import { crossEntropySlopes } from '../imitate';
import { concatenate, productOfData } from '../matrices';
import type { StyleExample } from './examples';
import { priorSpread } from './prior';

const STEPS = 150;
const LEARNING_RATE = 0.05;
const WEIGHT_DECAY = 0.003;
/** In the loss, a teacher's hint counts as 1 / TEACHER_HINTS, and all the drills together as DRILLS. */
const TEACHER_HINTS = 256;
const DRILLS = 0.1;

/**
 * Fits a weight for each trait in each circumstance, by cross-entropy with a Gaussian prior. It starts
 * from zero and draws nothing at random. The backend must be started.
 */
export function fitStyle(teachers: readonly StyleExample[], drills: readonly StyleExample[]): StoredStyle {
  const examples = [
    ...teachers.map((example) => ({ ...example, weight: 1 / TEACHER_HINTS })),
    ...drills.map((example) => ({ ...example, weight: DRILLS / drills.length })),
  ].filter(({ isRight }) => isRight.includes(true));
  const traits = examples[0].traitNames;
  const rows = examples.map((example) => example.traits.map((row) => Float32Array.from(row)));

  /** The loss's derivative by each example's trait weights, given those weights. */
  const slopesAt = (traitWeights: Float32Array): Float32Array => {
    const slopes = new Float32Array(traitWeights.length);
    examples.forEach(({ isRight, weight }, index) => {
      const offset = index * traits.length;
      const scores = Float32Array.from(rows[index], (row) => {
        let score = 0;
        for (let trait = 0; trait < row.length; trait++) score += row[trait] * traitWeights[offset + trait];
        return score;
      });
      crossEntropySlopes(softmax(scores), isRight, weight).forEach((slope, candidate) => {
        const row = rows[index][candidate];
        for (let trait = 0; trait < row.length; trait++) slopes[offset + trait] += slope * row[trait];
      });
    });
    return slopes;
  };

  const optimizer = tf.train.adam(LEARNING_RATE);
  const weights = tf.tidy(() => {
    const spread = tf.tensor2d(
      CIRCUMSTANCES.map((circumstance) => traits.map((trait) => priorSpread(circumstance, trait))),
    );
    const holds = tf.tensor2d(concatenate(examples.map((example) => example.circumstances)), [
      examples.length,
      CIRCUMSTANCES.length,
    ]);
    const standardised = tf.variable(tf.zerosLike(spread));
    for (let step = 0; step < STEPS; step++) {
      optimizer.minimize((): tf.Scalar => {
        const traitWeights = productOfData(holds, tf.mul(standardised, spread));
        const slopes = tf.tensor2d(slopesAt(traitWeights.dataSync<'float32'>()), traitWeights.shape);
        return tf.add(
          tf.sum(tf.mul(traitWeights, slopes)),
          tf.mul(WEIGHT_DECAY / 2, tf.sum(tf.square(standardised))),
        );
      });
    }
    const fitted = tf.mul(standardised, spread).dataSync<'float32'>();
    standardised.dispose();
    return fitted;
  });
  optimizer.dispose();
  // Circumstances that were given no say are left out of the bundle.
  const used = CIRCUMSTANCES.map((name, row) => ({
    name,
    values: weights.subarray(row * traits.length, (row + 1) * traits.length),
  })).filter(({ values }) => values.some((value) => value !== 0));
  return {
    circumstances: used.map(({ name }) => name),
    traits,
    weights: storeMatrix(concatenate(used.map(({ values }) => values)), used.length, traits.length),
  };
}
