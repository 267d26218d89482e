import { InvalidArgumentError, Option, type Command } from 'commander';
import { RULE_SETS } from '../../../shared/world/world';
import type { GenerateFlags } from '../generate';
import { parseWholeNumber, seedOption } from '../options';

const MOST_TASKS = 1000;

function parseCount(text: string): number {
  const count = parseWholeNumber(text);
  if (count < 1 || count > MOST_TASKS)
    throw new InvalidArgumentError(`Give a number from 1 to ${MOST_TASKS}.`);
  return count;
}

export function register(clew: Command): void {
  clew
    .command('generate')
    .description('make new tasks with the same concepts and nesting as a task, or as a solution alone')
    .argument('[task]', 'a .clew.json file')
    .requiredOption('-o, --output <folder>', 'where the tasks go')
    .option('--count <number>', 'how many to make', parseCount, 10)
    .addOption(
      new Option('--program <which>', 'keep the solution, vary it, or do both')
        .choices(['same', 'varied', 'mixed'])
        .default('mixed'),
    )
    .addOption(
      new Option('--difficulty <how>', 'compared with the source')
        .choices(['easier', 'same', 'harder'])
        .default('same'),
    )
    .option('--solution <program>', 'program text to make tasks for, alone or under the rules of a task')
    .option('--world <name>', 'with no task: the world, if the blocks do not say')
    .addOption(new Option('--rules <name>', 'with no task: the rules').choices(RULE_SETS))
    .option('--toolbox <names>', 'with no task: block names, with commas between', (text) =>
      text.split(',').filter((name) => name.trim()),
    )
    .addOption(seedOption())
    .option('--force', 'replace task files that exist')
    .option('--json', 'print JSON')
    .action(async (path: string | undefined, flags: GenerateFlags, command: Command) => {
      if (path === undefined && flags.solution === undefined)
        command.error('error: give a task, or a --solution');
      if (path !== undefined && (flags.world ?? flags.rules ?? flags.toolbox))
        command.error('error: a task has its own world, rules and toolbox');
      const { generateFiles } = await import('../generate');
      await generateFiles(path, flags);
    });
}
