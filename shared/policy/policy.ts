import type { Program } from '../language/program';
import type { Reason } from '../mistakes/reasons';
import { Network, softmax } from './network/network';
import type { Choice, Observer } from './observation';
import type { StoredLayer } from './network/weights';

export interface RankedChoice extends Choice {
  readonly probability: number;
  /** The learner's main mistake, where the observer has found it. */
  readonly reason?: Reason;
}

/** Gives the choices for an unsolved program, the most likely first. */
export type Policy = (program: Program) => readonly RankedChoice[];

export function createPolicy(observer: Observer, layers: readonly StoredLayer[]): Policy {
  const network = new Network(layers);
  return (program) => {
    const { choices, inputs, priors, reason } = observer.observe(program);
    const scores = network.score(inputs).map((score, row) => score + priors[row]);
    const probabilities = softmax(scores);
    return choices
      .map((_, row) => row)
      .sort((a, b) => scores[b] - scores[a])
      .map((row) => ({ probability: probabilities[row], reason, ...choices[row] }));
  };
}
