import type { Demonstration } from '../../shared/bundle/training-types';
import type { Embedding } from '../../shared/policy/embedding';
import { Network } from '../../shared/policy/network';
import { parseProgram } from '../../shared/language/parse';
import type { Program } from '../../shared/language/program';
import type { Random } from '../../shared/random';
import { batchesOf, commonest } from './imitate';
import { concatenate } from './matrices';
import { Perceptron, randomLayers, using } from './perceptron';
import { PAPER } from './settings';

/** The paper's REGRESSION-HP: the policy's network less its last layer, from φ(s) to φ(s ⊕ a). The backend must be started. */
export function trainRegression(
  embedding: Embedding,
  demonstrations: readonly Demonstration[],
  random: Random,
): (program: Program) => Float32Array {
  const embed = (text: string): Float32Array => embedding.embed(parseProgram(text));
  const pairs = commonest(demonstrations).flatMap(({ program, next }) =>
    next.map((other) => ({ from: embed(program), to: embed(other) })),
  );
  const untrained = randomLayers([embedding.width, ...PAPER.hiddenLayers], random);
  const layers = using(
    new Perceptron(untrained, PAPER.imitationRate, { rate: PAPER.dropout, random }),
    (network) => {
      for (const batch of batchesOf(pairs, random)) {
        const targets = concatenate(batch.map(({ to }) => to));
        network.step(concatenate(batch.map(({ from }) => from)), (outputs) =>
          outputs.map((output, index) => (output - targets[index]) / batch.length),
        );
      }
      return network.store();
    },
  );
  const network = new Network(layers);
  return (program) => network.forward(embedding.embed(program)).slice();
}
