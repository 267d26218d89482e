import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { exportBundles } from '../../main/export/bundles';
import { trainPolicy } from '../../main/training/train';
import { toTask } from '../../shared/task/read-task';
import type { TaskFile } from '../../shared/task/task-file';
import { placeableHeads } from '../../shared/task/task';
import { printProgram } from '../../shared/language/print';
import { randomProgram } from '../../shared/edits/random-program';
import { seededRandom } from '../../shared/random';
import { exampleFile } from '../support/tasks';
import { longTask } from './long-task';
import type { Row } from './run';

const milliseconds = (value: number) => `${value.toFixed(1)} ms`;

async function measure(name: string, file: TaskFile, folder: string): Promise<Row[]> {
  const path = join(folder, `${name}.mjs`);
  await exportBundles([await trainPolicy({ task: file, seed: 1 })], 'esm', path);
  const { hint } = await import(pathToFileURL(path).href);
  const heads = placeableHeads(toTask(file));
  const random = seededRandom(1);
  const seen = new Set<string>();

  /** The 95th percentile, over programs that the module has not been asked about. */
  const slowHint = (count: number, size: () => number) => {
    const texts = Array.from({ length: count }, () => printProgram(randomProgram(heads, size(), random)));
    const times = texts
      .filter((text) => seen.size < seen.add(text).size)
      .map((text) => {
        const started = performance.now();
        const { status, message } = hint(text);
        if (status === 'error') throw new Error(message);
        return performance.now() - started;
      });
    return times.sort((a, b) => a - b)[Math.floor(0.95 * times.length)];
  };
  const small = slowHint(600, () => random.below(13));
  const [five, fifty, largest] = [slowHint(200, () => 5), slowHint(100, () => 50), slowHint(20, () => 200)];
  return [
    { work: `${name}: a hint, up to 12 blocks`, measured: milliseconds(small), bar: '20 ms' },
    {
      work: `${name}: at 50 blocks`,
      measured: `${milliseconds(fifty)}; ${(fifty / five).toFixed(1)} times the baseline`,
      bar: '250 ms; 50 times',
      baseline: `At 5 blocks: ${milliseconds(five)}`,
    },
    { work: `${name}: at 200 blocks`, measured: milliseconds(largest), bar: '2000 ms' },
  ];
}

/** Needs `npm run build`. Times the exported module, with reading the text, the guard and the wording. */
export default async function (): Promise<Row[]> {
  const folder = mkdtempSync(join(tmpdir(), 'clew-bench-'));
  const rows = [
    ...(await measure('Puzzle 18', exampleFile('hour-of-code/18'), folder)),
    ...(await measure('Blockly Games 10', exampleFile('blockly-games/10'), folder)),
    ...(await measure('20-block solution', longTask(), folder)),
  ];
  rmSync(folder, { recursive: true });
  return rows;
}
