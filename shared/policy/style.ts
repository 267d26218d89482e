import type { Assessment } from './assessment';
import { CIRCUMSTANCES, circumstancesOf } from './circumstances';
import { traitsOf } from './traits';
import { loadMatrix, type StoredStyle } from './weights';

/** What the teaching style makes of the shortlisted edits of one program. */
export interface Rating {
  /** For each of the style's circumstances, 1 where it holds. */
  readonly circumstances: Float32Array;
  /** A row for each edit. */
  readonly traits: readonly Float32Array[];
  /** Each point makes an edit e times as likely to be a teacher's. */
  readonly scores: Float32Array;
}

export type Style = (assessment: Assessment) => Rating;

export function loadStyle(stored: StoredStyle): Style {
  const traitCount = stored.traits.length;
  const allWeights = loadMatrix(stored.weights);
  const rows = stored.circumstances.map((name) => CIRCUMSTANCES.indexOf(name));
  return (assessment) => {
    const holding = circumstancesOf(assessment);
    const circumstances = Float32Array.from(rows, (row) => holding[row] ?? 0);
    const weights = new Float32Array(traitCount);
    circumstances.forEach((holds, row) => {
      if (!holds) return;
      for (let trait = 0; trait < traitCount; trait++) weights[trait] += allWeights[row * traitCount + trait];
    });
    const traits = assessment.candidates.map(
      (candidate) => new Float32Array(traitsOf(assessment, candidate)),
    );
    const scores = Float32Array.from(traits, (values) => {
      let score = 0;
      for (let trait = 0; trait < traitCount; trait++) score += values[trait] * weights[trait];
      return score;
    });
    return { circumstances, traits, scores };
  };
}
