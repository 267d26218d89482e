import { availableParallelism } from 'node:os';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { InputError, within, withinAsync } from '../../shared/errors';
import { withWording } from '../../shared/bundle/task-hash';
import { isOutdated, requestOf, type Bundle } from '../../shared/bundle/bundle';
import type { TrainingProgress } from '../../shared/bundle/training-types';
import {
  BUNDLE_EXTENSION,
  decodeSavedBundle,
  encodeBundle,
  readBundle,
  readSavedBundle,
  writeBundle,
} from '../files/bundle';
import { refuseToDestroy, type OutputKind } from '../files/outputs';
import { linkSources, type SourcePaths } from '../files/source-link';
import { runHere } from '../jobs/run-here';
import { createJobRunner, forkWorker, type RunJob } from '../jobs/run-job';
import { filesOf, isTrainedFrom, readSources, type LessonCache } from '../jobs/sources';
import type { TrainingOrder } from '../jobs/train-task';
import { refusePins } from '../../shared/hints/refuse-pins';
import type { TrainOptions } from './commands/train';
import { findTasks, isFolder, isTaskFile, withoutTaskExtension } from './find-tasks';
import { LACKS_DATA } from './open-bundle';
import { percent } from './table';

const MOST_WORKERS = 4;
const SETTINGS = ['seed', 'method', 'reflection', 'reinforce'] as const;

const isBundleFile = (path: string): boolean => path.toLowerCase().endsWith(BUNDLE_EXTENSION);

/** A damaged bundle is known by its name, so that training again mends it. */
const BUNDLE: OutputKind = {
  name: 'a bundle',
  isOne: (bytes, path) => isBundleFile(path) || Boolean(decodeSavedBundle(bytes)),
};

/** `isSet` says whether an option was given, rather than left at its default. */
export async function train(
  paths: readonly string[],
  options: TrainOptions,
  isSet: (option: string) => boolean,
): Promise<void> {
  if (paths.length > 1 || isFolder(paths[0])) return trainMany(paths, options);
  const [path] = paths;
  const { output } = options;
  if (isTaskFile(output))
    throw new InputError(
      `${output}: A bundle cannot take the place of a task. Name it NAME${BUNDLE_EXTENSION}.`,
    );
  if (isFolder(output)) throw new InputError(`${output}: This is a folder. Give the bundle a file name.`);
  const started = performance.now();
  const bundle = isBundleFile(path)
    ? await trainBundle(path, options, isSet)
    : (await trainFile(path, output, options)).bundle;
  const seconds = (performance.now() - started) / 1000;
  if (process.stderr.isTTY) process.stderr.write('\r\x1b[K');
  console.log(
    options.json ? JSON.stringify(resultOf(output, bundle, seconds)) : describe(output, bundle, seconds),
  );
}

/** One bad task does not stop the rest. */
async function trainMany(paths: readonly string[], options: TrainOptions): Promise<void> {
  const tasks = [...new Set(paths.flatMap(findTasks).map((path) => resolve(path)))];
  const outputs = outputsFor(tasks, options.output);
  const results: object[] = [];
  const lessons: LessonCache = new Map();
  const waiting = tasks.entries();
  const work = async (run: RunJob): Promise<void> => {
    for (const [index, path] of waiting) {
      const output = outputs[index];
      const started = performance.now();
      try {
        const { bundle, upToDate } = await trainFile(path, output, options, { run, lessons });
        const seconds = (performance.now() - started) / 1000;
        results[index] = { task: path, upToDate, ...resultOf(output, bundle, seconds) };
        if (!options.json)
          console.log(upToDate ? `${output} is up to date.` : describe(output, bundle, seconds));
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

function outputsFor(tasks: readonly string[], folder: string): string[] {
  const root = commonFolder(tasks);
  const takenBy = new Map<string, string>();
  return tasks.map((path) => {
    const output = join(folder, withoutTaskExtension(relative(root, path)) + BUNDLE_EXTENSION);
    // Most disks ignore letter case.
    const other = takenBy.get(output.toLowerCase());
    if (other)
      throw new InputError(`${other} and ${path} would both be written to ${output}. Rename one of them.`);
    takenBy.set(output.toLowerCase(), path);
    return output;
  });
}

function commonFolder(paths: readonly string[]): string {
  let folder = dirname(paths[0]);
  while (folder !== dirname(folder) && paths.some((path) => !path.startsWith(folder + sep)))
    folder = dirname(folder);
  return folder;
}

/** Among many tasks, one whose bundle is up to date is not trained. */
async function trainFile(
  path: string,
  output: string,
  options: TrainOptions,
  many?: { readonly run: RunJob; readonly lessons: LessonCache },
): Promise<{ bundle: Bundle; upToDate: boolean }> {
  const { seed, method, reflection, reinforce, teach, data, dataTask, related: pairs = [], force } = options;
  const related = pairs.flatMap((task, index) => (index % 2 === 0 ? [{ task, data: pairs[index + 1] }] : []));
  const paths: SourcePaths = { task: path, teach, data, dataTask, related };
  const order = { ...readSources(paths, many?.lessons), seed, method, reflection, reinforce };
  refuseToDestroy(output, BUNDLE, { force, inputs: [path, ...filesOf(order)] });

  const kept = many && upToDate(output, order);
  const run = many?.run ?? runHere;
  const onProgress = many ? showProblems : showProgress;
  const bundle = kept
    ? withWording(kept, order.task)
    : await withinAsync(path, run('trainTask', order, { onProgress }));
  within(path, () => refusePins(bundle));
  if (!kept || Buffer.compare(encodeBundle(kept), encodeBundle(bundle)) !== 0)
    await writeBundle(output, bundle);
  await linkSources(output, bundle, paths);
  return { bundle, upToDate: kept !== undefined };
}

/** Trains from what a bundle holds, with any settings and data that are given in place of its own. */
async function trainBundle(
  path: string,
  options: TrainOptions,
  isSet: (option: string) => boolean,
): Promise<Bundle> {
  const { output, force, teach = [], data = [], dataTask } = options;
  if (options.related) throw new InputError(`${path}: --related needs a task file, not a bundle.`);
  const saved = readSavedBundle(path);
  const given = Object.fromEntries(SETTINGS.filter(isSet).map((name) => [name, options[name]]));
  const request = { ...requestOf(saved), ...given };
  const { task, seed, method, reflection, reinforce } = request;
  refuseToDestroy(output, BUNDLE, { force, inputs: [...teach, ...data] });

  const hasData = teach.length + data.length > 0;
  if (isOutdated(saved) && saved.lacksData && !hasData) console.error(`${path}: ${LACKS_DATA}`);
  const onProgress = showProgress;
  const bundle = await withinAsync(
    path,
    hasData
      ? runHere(
          'trainTask',
          { task, seed, method, reflection, reinforce, teach, data, dataTask },
          { onProgress },
        )
      : runHere('train', request, { onProgress }),
  );
  within(path, () => refusePins(bundle));
  await writeBundle(output, bundle);
  return bundle;
}

function upToDate(output: string, order: TrainingOrder): Bundle | undefined {
  try {
    const bundle = readBundle(output);
    const last = requestOf(bundle);
    const isSame = SETTINGS.every((name) => last[name] === order[name]) && isTrainedFrom(bundle, order);
    return isSame ? bundle : undefined;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

function showProblems({ problems = [] }: TrainingProgress): void {
  for (const problem of problems) console.error(problem);
}

function showProgress(progress: TrainingProgress): void {
  showProblems(progress);
  const { stage, fraction, point } = progress;
  const detail = point ? `: ${point.episodes} episodes, ${percent(point.solveRate)} solved` : '';
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${Math.round(100 * fraction)}% ${stage}${detail}`);
}

function resultOf(output: string, { report }: Bundle, seconds: number): object {
  const { episodes, backend, rejectedShare, solveRate, demonstrations, examplesUsed, gain } = report;
  return {
    bundle: output,
    seconds,
    episodes,
    backend,
    rejectedShare,
    solveRate,
    demonstrations,
    examplesUsed,
    gain,
  };
}

function describe(output: string, { report }: Bundle, seconds: number): string {
  const { demonstrations, examplesUsed = demonstrations } = report;
  const taught = demonstrations > 0 ? `${examplesUsed} of ${demonstrations} examples used, ` : '';
  return `Wrote ${output} (${taught}${report.episodes} episodes on ${report.backend}, ${seconds.toFixed(1)} s).`;
}
