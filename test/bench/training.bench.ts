import { fork, spawnSync, type ChildProcess } from 'node:child_process';
import { join } from 'node:path';
import { createJobRunner } from '../../main/jobs/run-job';
import { exampleFile } from '../support/tasks';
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
      baseline: `First training: ${seconds(first.seconds)}`,
    },
    {
      work: 'Memory held after twenty trainings',
      measured: megabytes(held[19]),
      baseline: `After the second: ${megabytes(held[1])}`,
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
      for (const measure of [fromNothing, inOneWorker, matrixProducts]) {
        console.error(`${backend}: ${measure.name}`);
        rows.push(...(await measure(env)).map((row) => ({ ...row, work: `${backend}: ${row.work}` })));
      }
    } catch (error) {
      if (!/does not load/.test(error.message)) throw error;
      rows.push({ work: backend, measured: 'Not installed' });
    }
  }
  return rows;
}
