import { fork, spawnSync, type ChildProcess } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createJobRunner } from '../../main/jobs/run-job';
import { createHinter } from '../../shared/hints/hinter';
import { placeableHeads } from '../../shared/task/task';
import { sizeOf } from '../../shared/language/program';
import { randomProgram } from '../../shared/edits/random-program';
import { seededRandom } from '../../shared/random';
import { follow } from '../support/bundles';
import { ROOT, exampleFile } from '../support/tasks';
import { longTask } from './long-task';
import type { Row } from './run';

const task = exampleFile('hour-of-code/18');
const seconds = (value: number) => `${value.toFixed(1)} s`;
const megabytes = (bytes: number) => `${Math.round(bytes / 2 ** 20)} MB`;

/** A new worker of the built app. Its first job pays for starting it. */
function startWorker(env: NodeJS.ProcessEnv) {
  const children: ChildProcess[] = [];
  const runJob = createJobRunner((path, { onMessage, onExit }) => {
    const execArgv = ['--expose-gc', '--import', new URL('report-memory.js', import.meta.url).href];
    const child = fork(path, { serialization: 'advanced', execArgv, env })
      .on('message', onMessage)
      .on('exit', onExit);
    children.push(child);
    return { send: (request) => child.send(request), setBusy() {}, kill: () => child.kill() };
  });
  const run = async (kind, input) => {
    const started = Date.now();
    const result = await runJob(kind, input);
    return { ...result, seconds: (result.finished - started) / 1000 };
  };
  return { run, stop: () => children.forEach((child) => child.kill()) };
}

async function inNewWorker(env: NodeJS.ProcessEnv, request: object) {
  const worker = startWorker(env);
  return worker.run('train', { seed: 1, ...request }).finally(worker.stop);
}

async function fromNothing(env: NodeJS.ProcessEnv): Promise<Row[]> {
  const ours = await inNewWorker(env, { task });
  const paper = await inNewWorker(env, { task, method: 'paper' });
  const describe = ({ seconds: taken, peak, bundle }) =>
    `${seconds(taken)}, ${megabytes(peak)}, ${bundle.report.episodes} episodes`;
  return [
    {
      work: 'Train puzzle 18 from nothing',
      measured: `${describe(ours)}; ${Math.round(paper.seconds / ours.seconds)} times faster`,
      bar: '10 s, 600 MB; 20 times',
      baseline: `--method paper: ${describe(paper)}`,
    },
  ];
}

async function inOneWorker(env: NodeJS.ProcessEnv): Promise<Row[]> {
  const worker = startWorker(env);
  const sources = { task, seed: 1, data: [], related: [] };
  const first = await worker.run('trainTask', sources);
  const moved = { ...task, maze: task.maze.with(1, '#.....##') };
  const again = await worker.run('trainTask', { ...sources, task: moved });
  const held = [];
  for (let seed = 1; seed <= 20; seed++) held.push((await worker.run('train', { task, seed })).held);
  worker.stop();
  return [
    {
      work: 'Retrain in the studio after moving a wall',
      measured: seconds(again.seconds),
      bar: '3 s',
      baseline: `First training: ${seconds(first.seconds)}`,
    },
    {
      work: 'Memory held after twenty trainings',
      measured: megabytes(held[19]),
      bar: 'No growth',
      baseline: `After the second: ${megabytes(held[1])}`,
    },
  ];
}

function classicTasks(env: NodeJS.ProcessEnv): Row[] {
  const output = mkdtempSync(join(tmpdir(), 'clew-bench-'));
  const [first, second] = [1, 2].map(() => {
    const started = performance.now();
    const call = [
      'out/main/cli.js',
      'train',
      'examples/hour-of-code',
      'examples/blockly-games',
      '-o',
      output,
    ];
    const { status, stderr } = spawnSync(process.execPath, call, { cwd: ROOT, env, encoding: 'utf8' });
    if (status !== 0) throw new Error(stderr);
    return seconds((performance.now() - started) / 1000);
  });
  rmSync(output, { recursive: true });
  return [
    { work: 'Train the 30 classic tasks; then again', measured: `${first}; ${second}`, bar: '240 s; 2 s' },
  ];
}

async function longSolution(env: NodeJS.ProcessEnv): Promise<Row[]> {
  const { bundle, seconds: taken } = await inNewWorker(env, { task: longTask() });
  const hinter = createHinter(bundle);
  const random = seededRandom(1);
  const starts = [0, 2, 5, 10, 15, 20, 25, 30, 40, 50].map((size) =>
    randomProgram(placeableHeads(hinter.task), size, random),
  );
  const arrived = starts.filter((program) => follow(hinter, program, 2 * (sizeOf(program) + 20)).isSolved);
  return [
    {
      work: 'A 20-block solution in a 30 × 30 maze',
      measured: `${seconds(taken)}; ${arrived.length} of ${starts.length} chains arrive`,
      bar: '60 s; all',
    },
  ];
}

function matrixProducts(env: NodeJS.ProcessEnv): Row[] {
  const probe = spawnSync(
    process.execPath,
    ['--import', 'tsx', join(import.meta.dirname, 'matrix-probe.ts')],
    { env, encoding: 'utf8' },
  );
  const { share, rate, best } = JSON.parse(probe.stdout);
  return [
    {
      work: 'Matrix products in training puzzle 18',
      measured: `${(100 * share).toFixed(1)}% of the time, at ${rate.toFixed(1)} GFLOP/s`,
      bar: '',
      baseline: `512 × 512: ${best.toFixed(1)} GFLOP/s`,
    },
  ];
}

/** Needs `npm run build`. CLEW_BACKEND keeps it to one backend. */
export default async function (): Promise<Row[]> {
  const rows: Row[] = [];
  for (const backend of process.env.CLEW_BACKEND ? [process.env.CLEW_BACKEND] : ['wasm', 'tfjs-node']) {
    const env = { ...process.env, CLEW_BACKEND: backend };
    try {
      for (const measure of [fromNothing, inOneWorker, classicTasks, longSolution, matrixProducts]) {
        console.error(`${backend}: ${measure.name}`);
        rows.push(...(await measure(env)).map((row) => ({ ...row, work: `${backend}: ${row.work}` })));
      }
    } catch (error) {
      if (!/does not load/.test(error.message)) throw error;
      rows.push({ work: backend, measured: 'Not installed', bar: '' });
    }
  }
  return rows;
}
