import { resolve } from 'node:path';
import type { Command } from 'commander';
import { forceOption } from '../options';
import type { ReportOptions } from '../report';

export function register(clew: Command): void {
  clew
    .command('report')
    .description('report on a class from its attempt logs')
    .argument('<lesson>', 'a lesson’s folder, or one task file')
    .argument('<logs...>', 'attempt logs, or folders or zips of them')
    .option('--json', 'print the whole report as JSON')
    .option('--csv <file>', 'also write a row for each pupil')
    .option('--html <file>', 'also write a page to print')
    .option('--no-play-test', 'leave out what a simulated class predicts')
    .addOption(forceOption())
    .action(async (lesson: string, logs: string[], options: ReportOptions, command: Command) => {
      if (options.csv && options.html && resolve(options.csv) === resolve(options.html))
        command.error('error: --csv and --html name the same file');
      await (await import('../report')).report(lesson, logs, options);
    });
}
