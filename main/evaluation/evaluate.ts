import type { Bundle } from '../../shared/bundle/bundle';
import { createHinter } from '../../shared/hints/hinter';
import type { Demonstration } from '../../shared/bundle/training-types';
import { seededRandom } from '../../shared/random';
import { startBackend } from '../training/backend';
import { headAndTail, mark, summarise, type Agreement, type HintPolicy } from './agreement';
import mazeEmbedding from './embedding.weights.json';
import {
  frequentNextPolicy,
  poissonPolicy,
  randomPolicy,
  regressionPolicy,
  shortestDistancePolicy,
  trainedPolicy,
} from './policies';

export interface MethodScore extends Agreement {
  readonly name: string;
  readonly head?: Agreement;
  readonly tail?: Agreement;
}

export interface Evaluation extends Agreement {
  readonly programs: number;
  /** The bundle first, whose figures are also at the top. */
  readonly methods: readonly MethodScore[];
}

/** What the baselines may learn from. */
export interface BaselineData {
  readonly demonstrations: readonly Demonstration[];
  readonly counts: ReadonlyMap<string, number>;
}

export function scoreMethod(
  policy: HintPolicy,
  hints: readonly Demonstration[],
  counts: ReadonlyMap<string, number>,
): MethodScore {
  const marks = hints.map((hint) => mark(policy, hint));
  const frequencies = hints.map(({ program, weight }) => weight ?? counts.get(program) ?? 0);
  const hasCounts = frequencies.some((count) => count !== frequencies[0]);
  return { name: policy.name, ...summarise(marks), ...(hasCounts && headAndTail(marks, frequencies)) };
}

export async function evaluate(
  bundle: Bundle,
  hints: readonly Demonstration[],
  data: BaselineData,
  seed: number,
): Promise<Evaluation> {
  await startBackend();
  const hinter = createHinter(bundle);
  const { task } = hinter;
  const ownCounts = hints.flatMap(({ program, weight }) =>
    weight === undefined ? [] : [[program, weight] as const],
  );
  const counts = data.counts.size > 0 ? data.counts : new Map(ownCounts);
  const methods = [
    trainedPolicy('Clew', hinter),
    trainedPolicy('Clew, with no guard', hinter, true),
    randomPolicy(task),
    frequentNextPolicy(task, data.demonstrations),
    regressionPolicy(task, bundle.policy.embedding ?? mazeEmbedding, data.demonstrations, seededRandom(seed)),
    shortestDistancePolicy(task),
    ...(counts.size > 0 ? [poissonPolicy(task, counts)] : []),
  ].map((policy) => scoreMethod(policy, hints, counts));
  const [{ accuracy, firstChoice, interval }] = methods;
  return { programs: hints.length, accuracy, firstChoice, interval, methods };
}
