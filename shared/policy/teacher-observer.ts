import type { Task } from '../task/task';
import type { Program } from '../language/program';
import { CIRCUMSTANCES, circumstancesOf } from './circumstances';
import type { Embedding } from './embedding';
import { preferenceReward } from './preferences';
import { assess } from './assessment';
import type { Shortlister } from './shortlist';
import { traitNames, traitsOf } from './traits';
import type { Observer, Observation } from './observation';
import { loadMatrix, type StoredStyle } from './weights';

/**
 * Clew's observation: the shortlisted edits, each with the two embeddings and its traits, and with a prior
 * from the teaching style and the author's preferences.
 */
export function teacherObserver(
  task: Task,
  shortlister: Shortlister,
  embedding: Embedding,
  style: StoredStyle,
): Observer {
  const traitCount = style.traits.length;
  const traitsAt = 2 * embedding.width;
  const width = traitsAt + traitCount;
  const styleWeights = loadMatrix(style.weights);
  // Weights are found by name, so that a bundle outlives additions to either list.
  const circumstanceIndexes = indexesIn(CIRCUMSTANCES, style.circumstances);
  let knownTraitIndexes: number[] | undefined;

  const traitWeightsIn = (circumstances: Float32Array): Float32Array => {
    const weights = new Float32Array(traitCount);
    circumstances.forEach((holds, row) => {
      if (!holds) return;
      for (let trait = 0; trait < traitCount; trait++)
        weights[trait] += styleWeights[row * traitCount + trait];
    });
    return weights;
  };

  const observe = (program: Program): Observation => {
    const assessment = assess(shortlister.survey(program));
    const choices = assessment.candidates;
    const holding = circumstancesOf(assessment);
    const circumstances = Float32Array.from(circumstanceIndexes, (index) => holding[index] ?? 0);
    const weights = traitWeightsIn(circumstances);
    const traitIndexes = (knownTraitIndexes ??= indexesIn(traitNames(assessment), style.traits));
    const before = embedding.embed(program);
    const inputs = new Float32Array(choices.length * width);
    const priors = new Float32Array(choices.length);
    choices.forEach((candidate, row) => {
      inputs.set(before, row * width);
      embedding.embed(candidate.next, inputs, row * width + embedding.width);
      const traits = traitsOf(assessment, candidate);
      let prior = preferenceReward(task, assessment, candidate);
      for (let trait = 0; trait < traitCount; trait++) {
        const value = traits[traitIndexes[trait]] ?? 0;
        inputs[row * width + traitsAt + trait] = value;
        prior += value * weights[trait];
      }
      priors[row] = prior;
    });
    return { choices, inputs, priors, circumstances };
  };
  return { width, observe };
}

function indexesIn(all: readonly string[], names: readonly string[]): number[] {
  return names.map((name) => all.indexOf(name));
}
