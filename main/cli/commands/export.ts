import { resolve } from 'node:path';
import { Option, type Command } from 'commander';
import { within } from '../../../shared/errors';
import type { ExportForm } from '../../export/bundles';
import type { Replacing } from '../../files/outputs';
import { forceOption } from '../options';

interface Options {
  readonly as: ExportForm | 'level';
  readonly output: string;
  readonly title?: string;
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
    .addOption(forceOption())
    .action(async (paths: string[], { as, output, title, force }: Options, command: Command) => {
      if (paths.some((path) => resolve(path) === resolve(output)))
        command.error('error: the output would replace an input');
      const replacing = { force, inputs: paths };
      if (as === 'level') {
        if (paths.length > 1) command.error('error: a level holds one task');
        return writeLevel(paths[0], output, replacing);
      }
      const { openCurrentBundle } = await import('../open-bundle');
      const { exportBundles } = await import('../../export/bundles');
      const bundles = [];
      for (const path of paths) bundles.push(await openCurrentBundle(path));
      for (const written of await exportBundles(bundles, as, output, { title, ...replacing }))
        console.log(written);
    });
}

async function writeLevel(path: string, output: string, replacing: Replacing): Promise<void> {
  const { describeLevelLosses, exportLevel } = await import('../../../shared/interop/level/export');
  const { EXPORT_KINDS } = await import('../../export/kinds');
  const { refuseToDestroy } = await import('../../files/outputs');
  const { readSources } = await import('../../jobs/sources');
  const { writeWhole } = await import('../../files/write');
  const file = readSources({ task: path }).task;
  refuseToDestroy(output, EXPORT_KINDS.level, replacing);
  await writeWhole(
    output,
    within(path, () => exportLevel(file)),
  );
  for (const loss of describeLevelLosses(file)) console.error(loss);
  console.log(output);
}
