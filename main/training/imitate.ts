import type { Demonstration } from '../../shared/bundle/training-types';
import { isSolved } from '../../shared/task/task';
import type { Observation } from '../../shared/policy/observation';
import { withoutLocks } from '../../shared/language/locks';
import { parseProgram } from '../../shared/language/parse';
import { printProgram } from '../../shared/language/print';
import type { Random } from '../../shared/random';
import { inputsOf, policiesFrom, type Environment } from './environment';
import { concatenate } from './matrices';
import type { Perceptron } from './perceptron';
import { IMITATION } from './settings';

export interface Example {
  readonly observation: Observation;
  readonly isRight: readonly boolean[];
  /** How often it was seen. */
  readonly count: number;
}

/** Bounds the work on a large data set. A teacher's edit has no count, and is always kept. */
export function commonest(
  demonstrations: readonly Demonstration[],
  most: number = IMITATION.mostExamples,
): Demonstration[] {
  const rank = ({ weight = Number.MAX_SAFE_INTEGER }: Demonstration): number => weight;
  return demonstrations.toSorted((a, b) => rank(b) - rank(a)).slice(0, most);
}

/** Leaves out demonstrations whose edits are not among the network's choices. */
export function toExamples(
  environment: Environment,
  demonstrations: readonly Demonstration[],
  most?: number,
): Example[] {
  return commonest(demonstrations, most).flatMap(({ program: text, next, weight = 1 }) => {
    const program = withoutLocks(parseProgram(text));
    if (isSolved(environment.context.task, program)) return [];
    const observation = environment.observation(program);
    const wanted = next.map((other) => printProgram(parseProgram(other)));
    const isRight = observation.choices.map((choice) => wanted.includes(choice.text));
    return isRight.includes(true) ? [{ observation, isRight, count: weight }] : [];
  });
}

/** The derivative of −log Σ π(right edits) by each score. */
export function crossEntropySlopes(
  policy: Float32Array,
  isRight: readonly boolean[],
  weight: number,
): Float32Array {
  const floored = policy.map((probability) => probability + 1e-20);
  const right = floored.reduce((sum, probability, index) => (isRight[index] ? sum + probability : sum), 0);
  return floored.map(
    (probability, index) => weight * (probability - (isRight[index] ? probability / right : 0)),
  );
}

/** The shuffled batches of every epoch. */
export function* batchesOf<T>(items: readonly T[], random: Random): Generator<T[]> {
  for (let epoch = 0; epoch < IMITATION.epochs; epoch++) {
    const shuffled = random.shuffled(items);
    for (let from = 0; from < shuffled.length; from += IMITATION.batch)
      yield shuffled.slice(from, from + IMITATION.batch);
  }
}

/** Cross-entropy pre-training (the paper's equation 3). */
export function imitate(network: Perceptron, examples: readonly Example[], random: Random): void {
  for (const batch of batchesOf(examples, random)) {
    const observations = batch.map(({ observation }) => observation);
    network.step(inputsOf(observations), (outputs) =>
      concatenate(
        policiesFrom(observations, outputs).map((policy, index) =>
          // Counts span six orders of magnitude, and the rare programs are the ones that need hints.
          crossEntropySlopes(policy, batch[index].isRight, Math.log2(1 + batch[index].count) / batch.length),
        ),
      ),
    );
  }
}
