import type { Assessment } from '../candidates/assessment';
import { CIRCUMSTANCES, circumstancesOf } from './circumstances';
import { traitsOf } from './traits';
import { loadMatrix, type StoredStyle } from '../network/weights';

/** What the teaching style makes of the shortlisted edits of one program. */
export interface Rating {
  /** For each of the style's circumstances, 1 where it holds. */
  readonly circumstances: readonly number[];
  /** A row for each edit. */
  readonly traits: readonly (readonly number[])[];
  /** Each point makes an edit e times as likely to be a teacher's. */
  readonly scores: readonly number[];
}

export type Style = (assessment: Assessment) => Rating;

export function loadStyle(stored: StoredStyle): Style {
  const traitCount = stored.traits.length;
  const allWeights = loadMatrix(stored.weights);
  const rows = stored.circumstances.map((name) => CIRCUMSTANCES.indexOf(name));
  const weights = new Float32Array(traitCount);
  return (assessment) => {
    const holding = circumstancesOf(assessment);
    const circumstances = rows.map((row) => holding[row] ?? 0);
    weights.fill(0);
    circumstances.forEach((holds, row) => {
      if (!holds) return;
      for (let trait = 0; trait < traitCount; trait++) weights[trait] += allWeights[row * traitCount + trait];
    });
    const traits = assessment.candidates.map((candidate) => traitsOf(assessment, candidate));
    const scores = traits.map((values) => {
      let score = 0;
      for (let trait = 0; trait < traitCount; trait++) score += values[trait] * weights[trait];
      return score;
    });
    return { circumstances, traits, scores };
  };
}
