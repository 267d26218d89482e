import type { Demonstration } from '../../../shared/bundle/training-types';
import { withoutLocks } from '../../../shared/language/locks';
import { parseProgram } from '../../../shared/language/parse';
import type { Observation } from '../../../shared/policy/observation';
import type { StoredLayer } from '../../../shared/policy/network/weights';
import type { Random } from '../../../shared/random';
import { isSolved } from '../../../shared/task/task';
import { commonest, crossEntropySlopes, markChoices } from '../demonstrations';
import { inputsOf, policiesFrom, type Environment } from '../environment';
import { concatenate } from '../matrices';
import { fitLayers, type Perceptron } from '../perceptron';
import { DROPOUT, IMITATION } from './settings';

interface Example {
  readonly observation: Observation;
  readonly isRight: readonly boolean[];
  /** How often it was seen. */
  readonly count: number;
}

/** Leaves out demonstrations whose edits are not among the network's choices. */
export function toExamples(environment: Environment, demonstrations: readonly Demonstration[]): Example[] {
  return commonest(demonstrations, IMITATION.mostExamples).flatMap((demonstration) => {
    const program = withoutLocks(parseProgram(demonstration.program));
    if (isSolved(environment.context.task, program)) return [];
    const observation = environment.observe(program);
    const isRight = markChoices(observation.choices, demonstration);
    return isRight.includes(true) ? [{ observation, isRight, count: demonstration.weight ?? 1 }] : [];
  });
}

/** Supervised learning with the paper's settings: `step` is given the shuffled batches of every epoch. */
export function fitInBatches<T>(
  layers: readonly StoredLayer[],
  examples: readonly T[],
  random: Random,
  step: (network: Perceptron, batch: T[]) => void,
): StoredLayer[] {
  const { learningRate, epochs, batch } = IMITATION;
  return fitLayers(layers, { learningRate, dropout: { rate: DROPOUT, random } }, (network) => {
    for (let epoch = 0; epoch < epochs; epoch++) {
      const shuffled = random.shuffled(examples);
      for (let from = 0; from < shuffled.length; from += batch)
        step(network, shuffled.slice(from, from + batch));
    }
  });
}

/** Cross-entropy pre-training (the paper's equation 3). */
export function imitate(
  layers: readonly StoredLayer[],
  examples: readonly Example[],
  random: Random,
): StoredLayer[] {
  return fitInBatches(layers, examples, random, (network, batch) => {
    const observations = batch.map(({ observation }) => observation);
    network.step(inputsOf(observations), (outputs) =>
      concatenate(
        policiesFrom(observations, outputs).map((policy, index) =>
          // Counts span six orders of magnitude, and the rare programs are the ones that need hints.
          crossEntropySlopes(policy, batch[index].isRight, Math.log2(1 + batch[index].count) / batch.length),
        ),
      ),
    );
  });
}
