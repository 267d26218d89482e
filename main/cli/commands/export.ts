import { resolve } from 'node:path';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { within } from '../../../shared/errors';
import { MOST_TWINS } from '../../../shared/task/pupil-settings';
import type { Bundle } from '../../../shared/bundle/bundle';
import type { ExportForm } from '../../export/bundles';
import type { ExportedTask } from '../../export/for-learners';
import type { Replacing } from '../../files/outputs';
import { forceOption, parseWholeNumber } from '../options';

interface Options {
  readonly as: ExportForm | 'level';
  readonly output: string;
  readonly title?: string;
  readonly twins?: number;
  readonly force?: boolean;
}

export function register(clew: Command): void {
  clew
    .command('export')
    .description('export a playable page, a SCORM package, a module for a platform, or a Code.org level')
    .argument('<files...>', 'bundles, in the lesson’s order; for a level, one task file')
    .addOption(
      new Option('--as <form>', 'what to make')
        .choices(['html', 'scorm', 'esm', 'level'])
        .makeOptionMandatory(),
    )
    .requiredOption('-o, --output <path>', 'the file to write; for esm a .js or .mjs file, or else a folder')
    .option('--title <text>', 'the title of the page or package')
    .option('--twins <count>', `add up to ${MOST_TWINS} trained twins of each task, for practice`, parseTwins)
    .addOption(forceOption())
    .action(async (paths: string[], { as, output, title, twins = 0, force }: Options, command: Command) => {
      if (paths.some((path) => resolve(path) === resolve(output)))
        command.error('error: the output would replace an input');
      if (twins > 0 && as !== 'html' && as !== 'scorm')
        command.error('error: only a page or a SCORM package can carry twins');
      const replacing = { force, inputs: paths };
      if (as === 'level') {
        if (paths.length > 1) command.error('error: a level holds one task');
        return writeLevel(paths[0], output, replacing);
      }
      const { openCurrentBundles } = await import('../open-bundle');
      const { exportBundles } = await import('../../export/bundles');
      const bundles = await openCurrentBundles(paths);
      if (twins > 0) await refuseOutput(output, as, replacing);
      const tasks = twins > 0 ? await withTwins(bundles, twins, as === 'scorm') : bundles;
      for (const written of await exportBundles(tasks, as, output, { title, ...replacing }))
        console.log(written);
    });
}

function parseTwins(text: string): number {
  const count = parseWholeNumber(text);
  if (count > MOST_TWINS) throw new InvalidArgumentError(`The limit is ${MOST_TWINS}.`);
  return count;
}

async function refuseOutput(output: string, as: Options['as'], replacing: Replacing): Promise<void> {
  const { EXPORT_KINDS } = await import('../../export/kinds');
  const { refuseToDestroy } = await import('../../files/outputs');
  refuseToDestroy(output, EXPORT_KINDS[as], replacing);
}

async function withTwins(
  bundles: Bundle[],
  count: number,
  isScorm: boolean,
): Promise<readonly ExportedTask[]> {
  const { runJob } = await import('../../jobs/run-job');
  const show = (text: string): void => void (process.stderr.isTTY && process.stderr.write(`\r\x1b[K${text}`));
  const onProgress = (fraction: number): void => show(`${Math.round(100 * fraction)}% making twins`);
  const { tasks, notes } = await runJob('twins', { bundles, count, isScorm }, { onProgress });
  show('');
  for (const note of notes) console.error(note);
  return tasks;
}

async function writeLevel(path: string, output: string, replacing: Replacing): Promise<void> {
  const { describeLevelLosses, exportLevel } = await import('../../../shared/interop/level/export');
  const { readSources } = await import('../../jobs/sources');
  const { writeWhole } = await import('../../files/write');
  const file = readSources({ task: path }).task;
  await refuseOutput(output, 'level', replacing);
  await writeWhole(
    output,
    within(path, () => exportLevel(file)),
  );
  for (const loss of describeLevelLosses(file)) console.error(loss);
  console.log(output);
}
