import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { randomStarts } from '../../main/training/starts';
import { trainPolicy } from '../../main/training/train';
import { ENGINE } from '../../shared/bundle/engine';
import { createHinter } from '../../shared/hints/hinter';
import type { Bundle } from '../../shared/bundle/bundle';
import { decodeBundle, encodeBundle } from '../../main/files/bundle';
import { printProgram } from '../../shared/language/print';
import { typicalWrongPrograms } from '../../shared/mistakes/typical';
import { seededRandom } from '../../shared/random';
import { nextOf } from '../support/bundles';
import { exampleFile, ROOT } from '../support/tasks';

// Backends and processors differ in their last digits, so the weights are recorded along with their hints.
const WEIGHTS = join(ROOT, 'test/fixtures/engine/recorded.clewbundle');
const HINTS = join(ROOT, 'test/fixtures/engine/hints.json');
const ADVICE = 'Change ENGINE in shared/bundle/engine.ts, then run: npm run record:hints';

const request = {
  task: exampleFile('hour-of-code/18'),
  seed: 1,
  demonstrations: [{ program: 'move', next: ['repeat until goal { move }'] }],
};

function hintsOf(bundle: Bundle, programs: string[]) {
  const hinter = createHinter(bundle);
  return Object.fromEntries(programs.map((program) => [program, nextOf(hinter, program)]));
}

function record(bundle: Bundle) {
  const { task } = createHinter(bundle);
  const programs = [
    ...Array.from({ length: 120 }, randomStarts(task, seededRandom(1))),
    ...typicalWrongPrograms(task, 24).map(({ program }) => program),
  ].map((program) => printProgram(program));
  writeFileSync(WEIGHTS, encodeBundle(bundle));
  writeFileSync(HINTS, `${JSON.stringify({ engine: ENGINE, hints: hintsOf(bundle, programs) }, null, 2)}\n`);
}

it('gives the recorded hints for as long as the engine keeps its id', async () => {
  const fresh = await trainPolicy(request, () => {});
  const read = () => JSON.parse(readFileSync(HINTS, 'utf8'));
  if (import.meta.env.MODE === 'record' && read().engine !== ENGINE) record(fresh);

  const { engine, hints } = read();
  const programs = Object.keys(hints);
  expect(programs.length).toBeGreaterThan(50);
  expect(engine, 'Run: npm run record:hints').toBe(ENGINE);
  const recorded = decodeBundle(readFileSync(WEIGHTS));
  expect(hintsOf(recorded, programs), ADVICE).toEqual(hints);

  const withoutPractice = ({ solutions, otherSolutions, policy, report }: Bundle) => ({
    solutions,
    otherSolutions,
    policy: { ...policy, layers: policy.layers.map(({ weights }) => [weights.rows, weights.columns]) },
    inputs: report.inputs,
  });
  expect(withoutPractice(fresh), ADVICE).toEqual(withoutPractice(recorded));
  const changed = Object.entries(hintsOf(fresh, programs)).filter(
    ([program, next]) => next !== hints[program],
  );
  expect(changed.length / programs.length, ADVICE).toBeLessThan(0.03);
});
