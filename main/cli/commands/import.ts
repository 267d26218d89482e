import type { Command } from 'commander';

interface Options {
  readonly output: string;
  readonly force?: boolean;
  readonly json?: boolean;
}

export function register(clew: Command): void {
  clew
    .command('import')
    .description('turn Code.org .level files into tasks, and report what was changed, assumed or left out')
    .argument('<files...>', '.level files, or folders of them')
    .requiredOption('-o, --output <folder>', 'where the tasks go')
    .option('--force', 'replace task files that exist')
    .option('--json', 'print the report as JSON')
    .action(async (paths: string[], { output, force, json }: Options) => {
      const { importLevelFiles } = await import('../../import/level-files');
      // All is written before anything is printed, since a reader that closes the pipe ends the process.
      const results = await importLevelFiles(paths, output, { replace: force });
      for (const result of results) {
        if (result.status === 'refused') console.error(result.message);
        if (result.status === 'refused' || json) continue;
        console.log(`${result.level} → ${result.task}`);
        for (const { kind, message } of result.report) console.log(`  ${kind}: ${message}`);
      }
      if (json) console.log(JSON.stringify({ levels: results }, null, 2));
      const imported = results.filter(({ status }) => status === 'imported').length;
      console.error(`Imported ${imported} of ${results.length}.`);
      if (imported < results.length) process.exitCode = 1;
    });
}
