import type { Demonstration } from '../../shared/bundle/training-types';
import { parseProgram } from '../../shared/language/parse';
import type { Program } from '../../shared/language/program';
import type { Embedding } from '../../shared/policy/network/embedding';
import { Network } from '../../shared/policy/network/network';
import type { Random } from '../../shared/random';
import { commonest } from '../training/demonstrations';
import { concatenate } from '../training/matrices';
import { fitInBatches } from '../training/paper/imitate';
import { HIDDEN_LAYERS, IMITATION } from '../training/paper/settings';
import { randomLayers } from '../training/perceptron';

/** The paper's REGRESSION-HP: the policy's network less its last layer, from φ(s) to φ(s ⊕ a). The backend must be started. */
export function trainRegression(
  embedding: Embedding,
  demonstrations: readonly Demonstration[],
  random: Random,
): (program: Program) => Float32Array {
  const embed = (text: string): Float32Array => embedding.embed(parseProgram(text));
  const pairs = commonest(demonstrations, IMITATION.mostExamples).flatMap(({ program, next }) =>
    next.map((other) => ({ from: embed(program), to: embed(other) })),
  );
  const untrained = randomLayers([embedding.width, ...HIDDEN_LAYERS], random);
  const layers = fitInBatches(untrained, pairs, random, (learner, batch) => {
    const targets = concatenate(batch.map(({ to }) => to));
    learner.step(concatenate(batch.map(({ from }) => from)), (outputs) =>
      outputs.map((output, index) => (output - targets[index]) / batch.length),
    );
  });
  const network = new Network(layers);
  return (program) => network.forward(embedding.embed(program)).slice();
}
