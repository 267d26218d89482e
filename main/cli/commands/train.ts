import { Option, type Command } from 'commander';
import { METHODS, type Method } from '../../../shared/bundle/training-types';
import type { DataPaths } from '../../data/gather';
import { collect, dataTaskOption, forceOption, seedOption } from '../options';

export interface TrainOptions extends DataPaths {
  readonly output: string;
  readonly seed: number;
  readonly method: Method;
  readonly reflection: boolean;
  readonly reinforce: boolean;
  /** A task and its data, then another task and its data, and so on. */
  readonly related?: readonly string[];
  readonly force?: boolean;
  readonly json?: boolean;
}

export function register(clew: Command): void {
  clew
    .command('train')
    .description('train the hints for a task, or for many tasks at once')
    .argument('<tasks...>', 'a .clew.json file; or several, or folders of them; or a bundle to train again')
    .requiredOption(
      '-o, --output <path>',
      'the bundle to write; for many tasks, a folder, in which bundles that are up to date are kept',
    )
    .addOption(seedOption())
    .addOption(
      new Option('--method <name>', '“paper” is the 2020 paper’s method with nothing added')
        .choices(METHODS)
        .default('clew'),
    )
    .option('--no-reflection', 'turn the grammar checker off')
    .option('--no-reinforce', 'leave the policy as it stands before REINFORCE')
    .option('--teach <file>', 'also learn from JSON lines of {program, next: […]}', collect)
    .option('--data <path>', 'also learn from learner data', collect)
    .option(
      '--related <task-and-data...>',
      'also learn from another task’s learner data: its task file, then the data',
    )
    .addOption(dataTaskOption())
    .addOption(forceOption())
    .option('--json', 'print JSON')
    .action(async (paths: string[], options: TrainOptions, command: Command) => {
      if ((options.related?.length ?? 0) % 2 !== 0)
        command.error('--related takes a task file and then its data.');
      const isSet = (name: string): boolean => command.getOptionValueSource(name) === 'cli';
      const { train } = await import('../train');
      await train(paths, options, isSet);
    });
}
