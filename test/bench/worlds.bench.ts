import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { exportBundles } from '../../main/export/bundles';
import { readBundle } from '../../main/files/bundle';
import { randomStarts } from '../../main/training/starts';
import { InputError } from '../../shared/errors';
import { createHinter } from '../../shared/hints/hinter';
import { importLevel } from '../../shared/interop/level/import';
import { printProgram } from '../../shared/language/print';
import { seededRandom } from '../../shared/random';
import { printTaskFile } from '../../shared/task/task-file';
import { ROOT } from '../support/tasks';
import type { Row } from './run';

const RANDOM_PROGRAMS = 40;
const MOST_HINTS = 60;
/** Each process of the command adds its peak memory to a file, in kilobytes. */
const NOTE_PEAK = `data:text/javascript,import{appendFileSync as a}from"node:fs";process.on("exit",()=>a(process.env.PEAKS,process.resourceUsage().maxRSS+" "))`;

function importable(folder: string) {
  return ['worlds', 'other'].flatMap((name) =>
    readdirSync(join(folder, name))
      .filter((level) => level.endsWith('.level'))
      .flatMap((level) => {
        try {
          return { level, file: importLevel(readFileSync(join(folder, name, level), 'utf8'), level).file };
        } catch (error) {
          if (error instanceof InputError) return [];
          throw error;
        }
      }),
  );
}

/** Needs `npm run build`. Trains each real level with the command, then follows the exported module's hints. */
export default async function (): Promise<Row[]> {
  if (!process.env.CLEW_REFERENCE)
    return [{ work: 'Real levels in other worlds', measured: 'skipped: CLEW_REFERENCE is not set', bar: '' }];
  const scratch = mkdtempSync(join(tmpdir(), 'clew-bench-'));
  const results = [];
  for (const { level, file } of importable(join(process.env.CLEW_REFERENCE, 'levels'))) {
    const [task, bundlePath, module, peaks] = ['clew.json', 'clewbundle', 'mjs', 'peaks'].map((end) =>
      join(scratch, `${results.length}.${end}`),
    );
    writeFileSync(task, printTaskFile(file));
    const started = performance.now();
    const env = { ...process.env, PEAKS: peaks, NODE_OPTIONS: `--import=${encodeURI(NOTE_PEAK)}` };
    const { status, stderr } = spawnSync(
      process.execPath,
      [join(ROOT, 'out/main/cli.js'), 'train', task, '-o', bundlePath],
      { env, encoding: 'utf8' },
    );
    const seconds = (performance.now() - started) / 1000;
    if (status !== 0) throw new Error(`${level}: ${stderr}`);
    const megabytes = readFileSync(peaks, 'utf8')
      .split(' ')
      .reduce((sum, peak) => sum + Number(peak) / 1024, 0);

    const bundle = readBundle(bundlePath);
    await exportBundles([bundle], 'esm', module);
    const { hint } = await import(pathToFileURL(module).href);
    const trained = createHinter(bundle).task;
    const starts = [
      trained.start,
      ...Array.from({ length: RANDOM_PROGRAMS }, randomStarts(trained, seededRandom(1), 12)),
    ];
    const times: number[] = [];
    const arrives = starts.every((start) => {
      let text = printProgram(start);
      for (let hints = 0; hints < MOST_HINTS; hints++) {
        const asked = performance.now();
        const answer = hint(text);
        if (answer.status !== 'hint') return answer.status === 'solved';
        times.push(performance.now() - asked);
        text = answer.next;
      }
      return false;
    });
    const slowHint = times.sort((a, b) => a - b)[Math.floor(0.95 * times.length)];
    results.push({ seconds, megabytes, slowHint, arrives });
    console.error(
      `${level}: ${trained.grids.length} grids, ${seconds.toFixed(1)} s, ${Math.round(megabytes)} MB, ${slowHint.toFixed(1)} ms${arrives ? '' : ', does not arrive'}`,
    );
  }
  rmSync(scratch, { recursive: true });
  const spread = (key: string, unit: string) => {
    const values = results.map((result) => result[key]).sort((a, b) => a - b);
    return `${values[values.length >> 1].toFixed(1)} ${unit}; at most ${values.at(-1).toFixed(1)} ${unit}`;
  };
  return [
    {
      work: 'Levels whose hints arrive from the start code and random programs',
      measured: `${results.filter(({ arrives }) => arrives).length} of ${results.length}`,
      bar: 'all',
    },
    { work: 'Training, whole command: the median level', measured: spread('seconds', 's'), bar: '10 s' },
    { work: '… its peak memory, over all its processes', measured: spread('megabytes', 'MB'), bar: '400 MB' },
    { work: 'A hint, 95th percentile', measured: spread('slowHint', 'ms'), bar: '20 ms' },
  ];
}
