import { join } from 'node:path';
import { writeWhole } from '../main/files/write';
import { FROM_NOTHING } from './ablations';
import { trainPolicy } from '../main/training/train';
import {
  loadMatrix,
  storeMatrix,
  type StoredLayer,
  type StoredMatrix,
  type StoredPolicy,
} from '../shared/policy/network/weights';
import { seededRandom } from '../shared/random';
import { practiceTasks } from './chain-cases';

// REINFORCE on one task after another. The shared network moves a shrinking share of the way to each result
// (Reptile; Nichol, Achiam and Schulman 2018), so it ends where a little more practice suits any task.

const PASSES = 2;
const FIRST_SHARE = 0.7;
const LAST_SHARE = 0.08;
const SETTINGS = {
  ...FROM_NOTHING.settings,
  learningRate: 0.015,
  fewestEpisodes: 960,
  mostEpisodes: 960,
  mostObserved: 5_000,
};

function towards(from: StoredMatrix, to: StoredMatrix, share: number): StoredMatrix {
  const target = loadMatrix(to);
  return storeMatrix(
    loadMatrix(from).map((value, at) => value + share * (target[at] - value)),
    from.rows,
    from.columns,
  );
}

const random = seededRandom(1);
const tasks = Array.from({ length: PASSES }, () => random.shuffled(practiceTasks())).flat();
let practice: readonly StoredLayer[] | null = null;
for (const [index, task] of tasks.entries()) {
  const { layers }: StoredPolicy = (
    await trainPolicy({ task, seed: index + 1 }, undefined, { practice, settings: SETTINGS })
  ).policy;
  const share = FIRST_SHARE + ((LAST_SHARE - FIRST_SHARE) * index) / tasks.length;
  const before: readonly StoredLayer[] = practice ?? layers;
  practice = before.map(({ weights, bias }, depth) => ({
    weights: towards(weights, layers[depth].weights, share),
    bias: towards(bias, layers[depth].bias, share),
  }));
}
await writeWhole(
  join(import.meta.dirname, '../main/training/clew/practice.weights.json'),
  JSON.stringify(practice),
);
console.log(`Practised on ${tasks.length / PASSES} tasks, ${PASSES} times each.`);
