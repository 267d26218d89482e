import { expect, it } from 'vitest';
import { unpractised } from '../support/bundles';
import { scratchFolder } from '../support/cli';
import { exampleFile } from '../support/tasks';
import { TARGETS, fuzzOnce } from './targets';

const ROUNDS = 1000;
const bundle = await unpractised(exampleFile('hour-of-code/01'));

it.each(Object.keys(TARGETS))('damaged %s is refused or read rightly', async (name) => {
  const context = { folder: scratchFolder(), bundle };
  const outcomes = new Set();
  for (let seed = 0; seed < ROUNDS * TARGETS[name].share; seed++)
    outcomes.add(await fuzzOnce(name, seed, context));
  expect(outcomes).toContain('refused');
  // A checksum lets almost no damage through.
  if (name !== 'bundle bytes') expect(outcomes).toContain('read');
});

it.each([1314, 1528, 7239])(
  'a level with an object in a cell does not crash its reader: seed %i',
  async (seed) => {
    const outcome = await fuzzOnce('level with items', seed, { folder: scratchFolder(), bundle });
    expect(['read', 'refused']).toContain(outcome);
  },
);
