import { existsSync, readdirSync, statSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { toPlayableTask } from '../../shared/checks/playable';
import { InputError, within } from '../../shared/errors';
import { TASK_EXTENSION } from '../../shared/formats/task-file';
import { withWording } from '../../shared/formats/task-hash';
import type { Bundle } from '../../shared/hints/bundle';
import type { TrainingProgress, TrainingRequest } from '../../shared/hints/training-types';
import { gatherData, gatherRelated } from '../data/gather';
import { BUNDLE_EXTENSION, readBundle, writeBundle } from '../files/bundle';
import { readTaskFile } from '../files/read';
import { createJobRunner, forkWorker, type RunJob } from '../jobs/run-job';
import { requestHash } from '../training/request-hash';
import type { TrainOptions } from './commands/train';
import { percent } from './table';

const MOST_WORKERS = 4;

const isFolder = (path: string): boolean => existsSync(path) && statSync(path).isDirectory();
const isTaskFile = (path: string): boolean => path.toLowerCase().endsWith(TASK_EXTENSION);

export async function train(paths: readonly string[], options: TrainOptions): Promise<void> {
  if (paths.length > 1 || isFolder(paths[0])) return trainMany(paths, options);
  const [path] = paths;
  if (isTaskFile(options.output) || resolve(options.output) === resolve(path)) {
    throw new InputError(
      `${options.output}: A bundle cannot take the place of a task. Name it NAME${BUNDLE_EXTENSION}.`,
    );
  }
  if (isFolder(options.output))
    throw new InputError(`${options.output}: This is a folder. Give the bundle a file name.`);
  const started = performance.now();
  const bundle = await trainIn(
    createJobRunner(forkWorker),
    path,
    await requestFor(path, options),
    showProgress,
  );
  await writeBundle(options.output, bundle);
  const seconds = (performance.now() - started) / 1000;
  if (process.stderr.isTTY) process.stderr.write('\r\x1b[K');
  console.log(
    options.json
      ? JSON.stringify(resultOf(options.output, bundle, seconds))
      : describe(options.output, bundle, seconds),
  );
}

/** One bad task does not stop the rest. */
async function trainMany(paths: readonly string[], options: TrainOptions): Promise<void> {
  const tasks = [...new Set(paths.flatMap(findTasks).map((path) => resolve(path)))];
  const root = commonFolder(tasks);
  const results: object[] = [];
  const waiting = tasks.entries();
  const work = async (runJob: RunJob): Promise<void> => {
    for (const [index, path] of waiting) {
      const output = join(
        options.output,
        relative(root, path).replace(/(\.clew)?\.json$/i, '') + BUNDLE_EXTENSION,
      );
      const started = performance.now();
      try {
        const request = await requestFor(path, options);
        const kept = upToDate(output, request);
        const bundle = kept ? withWording(kept, request.task) : await trainIn(runJob, path, request);
        if (!isDeepStrictEqual(bundle, kept)) await writeBundle(output, bundle);
        const seconds = (performance.now() - started) / 1000;
        results[index] = { task: path, upToDate: kept !== undefined, ...resultOf(output, bundle, seconds) };
        if (!options.json) console.log(kept ? `${output} is up to date.` : describe(output, bundle, seconds));
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        results[index] = { task: path, error: error.message };
        console.error(error.message);
        process.exitCode = 1;
      }
    }
  };
  await Promise.all(
    Array.from({ length: Math.min(MOST_WORKERS, availableParallelism()) }, () =>
      work(createJobRunner(forkWorker)),
    ),
  );
  if (options.json) console.log(JSON.stringify({ tasks: results }));
}

function findTasks(path: string): string[] {
  if (!isFolder(path)) return [path];
  const names = readdirSync(path, { recursive: true, encoding: 'utf8' });
  const tasks = names.filter(
    (name) => isTaskFile(name) && !name.split(sep).some((part) => part.startsWith('.')),
  );
  if (tasks.length === 0) throw new InputError(`${path}: The folder holds no ${TASK_EXTENSION} file.`);
  return tasks.sort().map((name) => join(path, name));
}

function commonFolder(paths: readonly string[]): string {
  let folder = dirname(paths[0]);
  while (folder !== dirname(folder) && paths.some((path) => !path.startsWith(folder + sep)))
    folder = dirname(folder);
  return folder;
}

async function requestFor(path: string, options: TrainOptions): Promise<TrainingRequest> {
  const { seed, method, reflection, related: pairs = [] } = options;
  const task = readTaskFile(path);
  if (options.data) within(path, () => toPlayableTask(task));
  const own = await gatherData(task, options);
  const others = await Promise.all(
    [
      ...(task.relatedTasks ?? []).map((other) => ({
        task: resolve(dirname(path), other.task),
        data: resolve(dirname(path), other.data),
      })),
      ...pairs.flatMap((other, index) => (index % 2 === 0 ? [{ task: other, data: pairs[index + 1] }] : [])),
    ].map(gatherRelated),
  );
  for (const problem of [own, ...others].flatMap(({ problems }) => problems)) console.error(problem);
  return { task, seed, method, reflection, demonstrations: own.demonstrations, related: others };
}

function upToDate(output: string, request: TrainingRequest): Bundle | undefined {
  try {
    const bundle = readBundle(output);
    return bundle.report.requestHash === requestHash(request) ? bundle : undefined;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

function trainIn(
  runJob: RunJob,
  path: string,
  request: TrainingRequest,
  onProgress?: typeof showProgress,
): Promise<Bundle> {
  return runJob('train', request, { onProgress }).catch((error: unknown) =>
    within(path, () => {
      throw error;
    }),
  );
}

function showProgress({ stage, fraction, point }: TrainingProgress): void {
  const detail = point ? `: ${point.episodes} episodes, ${percent(point.solveRate)} solved` : '';
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${Math.round(100 * fraction)}% ${stage}${detail}`);
}

function resultOf(output: string, { report }: Bundle, seconds: number): object {
  const { episodes, backend, rejectedShare, solveRate, demonstrations } = report;
  return { bundle: output, seconds, episodes, backend, rejectedShare, solveRate, demonstrations };
}

function describe(output: string, { report }: Bundle, seconds: number): string {
  const taught = report.demonstrations > 0 ? `${report.demonstrations} examples, then ` : '';
  return `Wrote ${output} (${taught}${report.episodes} episodes on ${report.backend}, ${seconds.toFixed(1)} s).`;
}
