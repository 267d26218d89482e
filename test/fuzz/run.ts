/** `npm run fuzz [-- ROUNDS [FIRST_SEED [TARGET]]]`: the quick test's targets, for longer. */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { unpractised } from '../support/bundles';
import { exampleFile } from '../support/tasks';
import { TARGETS, fuzzOnce } from './targets';

const [rounds = '50000', firstSeed = '1000', only = ''] = process.argv.slice(2);
const LONGEST_ROUND_MS = 2000;
const MOST_FAULTS_SHOWN = 5;

const folder = mkdtempSync(join(tmpdir(), 'clew-fuzz-'));
const context = { folder, bundle: await unpractised(exampleFile('hour-of-code/01')) };
for (const [name, { share }] of Object.entries(TARGETS).filter(([each]) => each.includes(only))) {
  const tally = { read: 0, refused: 0, faults: 0 };
  const fault = (message: string) => {
    if (tally.faults++ < MOST_FAULTS_SHOWN) console.error(message);
    process.exitCode = 1;
  };
  for (let round = 0; round < Number(rounds) * share; round++) {
    const seed = Number(firstSeed) + round;
    const before = process.cpuUsage();
    await fuzzOnce(name, seed, context).then(
      (outcome) => tally[outcome]++,
      (error) => fault(error.message),
    );
    const milliseconds = process.cpuUsage(before).user / 1000;
    if (milliseconds > LONGEST_ROUND_MS) fault(`${name}, seed ${seed}: took ${milliseconds} ms`);
  }
  console.log(`${name}: ${tally.read} read, ${tally.refused} refused, ${tally.faults} faults`);
}
rmSync(folder, { recursive: true });
