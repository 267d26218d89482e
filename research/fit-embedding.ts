import { join } from 'node:path';
import { writeWhole } from '../main/files/write';
import { startBackend } from '../main/training/backend';
import { measureSample, trainEmbedding, type DistanceSample } from '../main/training/paper/embedding';
import { Embedding } from '../shared/policy/network/embedding';
import { LARGEST_COUNT, tokensFor } from '../shared/policy/network/tokens';
import { ALL_COUNTS, BLOCKS, blockTypesOf, headsOf } from '../shared/language/blocks';
import { randomProgram } from '../shared/edits/random-program';
import { seededRandom } from '../shared/random';
import { DEFAULT_WORLD } from '../shared/worlds';

const STEPS = 1500;
const PROGRAMS = 96;
const LARGEST = 9;
const TYPES = blockTypesOf(DEFAULT_WORLD).filter((type) => BLOCKS[type].fields !== 'name');
const HEADS = TYPES.flatMap((type) => headsOf(DEFAULT_WORLD, type, ALL_COUNTS.slice(0, LARGEST_COUNT + 1)));
const random = seededRandom(1);

/** Programs from one random toolbox, since only such programs are ever compared. */
function drawSample(): DistanceSample {
  const types = TYPES.filter((type) => random.next() < (type === 'move' || type === 'turn' ? 0.9 : 0.35));
  const heads = HEADS.filter(({ type }) => types.includes(type));
  if (!types.some((type) => BLOCKS[type].bodyCount === 0)) return drawSample();
  return measureSample(
    Array.from({ length: PROGRAMS }, () => randomProgram(heads, random.below(LARGEST + 1), random)),
  );
}

await startBackend();
const stored = trainEmbedding(tokensFor(HEADS), drawSample, STEPS, random);
await writeWhole(
  join(import.meta.dirname, '../main/evaluation/embedding.weights.json'),
  JSON.stringify(stored),
);

const embedding = new Embedding(stored);
const errors = Array.from({ length: 20 }, drawSample).flatMap(({ programs, distances }) => {
  const points = programs.map((program) => embedding.embed(program));
  return points.flatMap((a, row) =>
    points.map((b, column) =>
      Math.abs(Math.hypot(...a.map((value, at) => value - b[at])) - distances[row * PROGRAMS + column]),
    ),
  );
});
console.log(
  `Mean error on fresh programs: ${(errors.reduce((sum, error) => sum + error) / errors.length).toFixed(2)} edits`,
);
