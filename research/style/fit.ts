import { CIRCUMSTANCES } from '../../shared/policy/style/circumstances';
import type { FittedStyle } from '../../shared/policy/style/shipped-style';
import { storeMatrix } from '../../shared/policy/network/weights';
import { concatenate } from '../../main/training/matrices';
import type { StyleExample } from './examples';
import { priorSpread, taskKindIn } from '../../main/training/clew/style-prior';
import { fitWeights, type Schedule } from '../../main/training/clew/fit-weights';

const SCHEDULE: Schedule = { steps: 150, learningRate: 0.05, weightDecay: 0.003 };
/** In the loss, a teacher's hint counts as 1 / TEACHER_HINTS, and all the drills together as DRILLS. */
const TEACHER_HINTS = 256;
const DRILLS = 0.1;

/** The backend must be started. */
export function fitStyle(teachers: readonly StyleExample[], drills: readonly StyleExample[]): FittedStyle {
  const examples = [
    ...teachers.map((example) => ({ ...example, weight: 1 / TEACHER_HINTS })),
    ...drills.map((example) => ({ ...example, weight: DRILLS / drills.length })),
  ].filter(({ isRight }) => isRight.includes(true));
  const traits = examples[0].traitNames;
  const spreads = CIRCUMSTANCES.map((circumstance) =>
    traits.map((trait) => priorSpread(circumstance, trait)),
  );
  const weights = fitWeights(
    examples.map((example) => ({
      ...example,
      priors: new Float32Array(example.traits.length),
    })),
    spreads,
    SCHEDULE,
  );
  // Circumstances that were given no say are left out of the bundle.
  const used = CIRCUMSTANCES.map((name, row) => ({
    name,
    values: weights.subarray(row * traits.length, (row + 1) * traits.length),
  })).filter((_, row) => spreads[row].some((spread) => spread > 0));
  const rated = CIRCUMSTANCES.filter((_, row) => teachers.some(({ circumstances }) => circumstances[row]));
  return {
    circumstances: used.map(({ name }) => name),
    traits,
    weights: storeMatrix(concatenate(used.map(({ values }) => values)), used.length, traits.length),
    ratedKinds: [...new Set(rated.map(taskKindIn))],
  };
}
