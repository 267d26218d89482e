import { basename, join, resolve } from 'node:path';
import { InvalidArgumentError, type Command } from 'commander';
import { within } from '../../../shared/errors';
import { UNIT_SIZES } from '../../../shared/generate/unit/sizes';
import type { TaskFile } from '../../../shared/task/task-file';
import { parseWholeNumber, seedOption } from '../options';

interface Options {
  readonly output: string;
  readonly solution?: string;
  readonly world?: string;
  readonly count: number;
  readonly title?: string;
  readonly seed: number;
  readonly force?: boolean;
}

function parseSize(text: string): number {
  const { least, most } = UNIT_SIZES;
  const size = parseWholeNumber(text);
  if (size < least || size > most) throw new InvalidArgumentError(`Give a number from ${least} to ${most}.`);
  return size;
}

export function register(clew: Command): void {
  clew
    .command('unit')
    .description('make a lesson that builds up to a task, or to a solution')
    .argument('[task]', 'a .clew.json file, which ends the lesson')
    .requiredOption('-o, --output <folder>', 'the lesson’s folder')
    .option('--solution <text>', 'a program to build up to, in place of a task')
    .option('--world <name>', 'the solution’s world, where its blocks do not tell')
    .option('--count <number>', 'how many tasks', parseSize, UNIT_SIZES.usual)
    .option('--title <text>', 'the lesson’s title, if not the folder’s name')
    .addOption(seedOption())
    .option('--force', 'replace the folder’s lesson file, and task files of the same names')
    .action(async (path: string | undefined, options: Options, command: Command) => {
      const { solution, world } = options;
      if (path === undefined && solution !== undefined) {
        const { sourceFromSolution } = await import('../../../shared/generate/source');
        return writeUnit(sourceFromSolution(solution, { world }), undefined, options);
      }
      if (path === undefined || solution !== undefined)
        command.error('error: give either a task or --solution');
      if (world !== undefined) command.error('error: --world goes with --solution');
      const { readSourceTask } = await import('../source-task');
      return writeUnit(readSourceTask(path), path, options);
    });
}

async function writeUnit(source: TaskFile, path: string | undefined, options: Options): Promise<void> {
  const { makeUnit } = await import('../../../shared/generate/unit/make-unit');
  const { toFileName } = await import('../../../shared/file-name');
  const { LESSON_FORMAT, MANIFEST_FILE } = await import('../../../shared/lesson/manifest');
  const { TASK_EXTENSION, printTaskFile } = await import('../../../shared/task/task-file');
  const { refuseExisting, writeNewFiles } = await import('../../files/new-files');
  const { SearchProgress } = await import('../progress');
  const { output, count, seed, force, title = basename(resolve(output)) } = options;
  const replacing = { force, inputs: path ? [path] : [] };
  const manifestPath = join(output, MANIFEST_FILE);
  refuseExisting([manifestPath], replacing);

  const progress = new SearchProgress();
  const making = makeUnit(source, { count, seed, endsWithSource: path !== undefined });
  let step = within(path ?? 'The solution', () => making.next());
  while (!step.done) {
    progress.show(`Made ${step.value.tasks.length} of ${count}. Searching…`);
    step = within(path ?? 'The solution', () => making.next());
  }
  progress.clear();
  const { tasks, notes } = step.value;
  const order = tasks.map(({ file }, index) =>
    toFileName(`${String(index + 1).padStart(2, '0')} ${file.title ?? ''}`),
  );
  const files = new Map(
    tasks.map(({ file }, index) => [
      join(output, order[index] + TASK_EXTENSION),
      // The copy of the source is a task of its own. Its paths to related tasks would lead nowhere from here.
      printTaskFile({ ...file, id: undefined, relatedTasks: undefined }),
    ]),
  );
  files.set(manifestPath, `${JSON.stringify({ format: LESSON_FORMAT, title, order }, null, 2)}\n`);
  await writeNewFiles(files, replacing);
  for (const { file } of tasks)
    for (const doubt of file.unproved ?? []) console.error(`${file.title}: ${doubt}`);
  for (const note of notes) console.error(note);
  console.log([...files.keys()].join('\n'));
}
