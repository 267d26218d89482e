import { expect, it } from 'vitest';
import { trainPolicy } from '../../main/training/train';
import { scratchFolder } from '../support/cli';
import { exampleFile } from '../support/tasks';
import { TARGETS, fuzzOnce } from './targets';

const ROUNDS = 1000;
const bundle = await trainPolicy({ task: exampleFile('hour-of-code/01'), seed: 1 }, undefined, {
  settings: { fewestEpisodes: 0, mostEpisodes: 0 },
});

it.each(Object.keys(TARGETS))('damaged %s is refused or read rightly', async (name) => {
  const context = { folder: scratchFolder(), bundle };
  const outcomes = new Set();
  for (let seed = 0; seed < ROUNDS * TARGETS[name][0]; seed++)
    outcomes.add(await fuzzOnce(name, seed, context));
  expect(outcomes).toContain('refused');
  // A checksum lets almost no damage through.
  if (name !== 'bundle bytes') expect(outcomes).toContain('read');
});
