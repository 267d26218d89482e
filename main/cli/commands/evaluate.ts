import type { Command } from 'commander';
import type { DataPaths } from '../../data/gather';
import type { Evaluation } from '../../evaluation/evaluate';
import { collect, dataTaskOption, seedOption } from '../options';
import { formatTable, percent } from '../table';

function describe({ programs, methods }: Evaluation): string {
  const ends = methods[0].head ? ['Head accuracy', 'Tail accuracy'] : [];
  const rows = methods.map(({ name, accuracy, firstChoice, interval, head, tail }) => [
    name,
    percent(firstChoice),
    interval.map(percent).join(' to '),
    percent(accuracy),
    ...(head && tail ? [percent(head.accuracy), percent(tail.accuracy)] : []),
  ]);
  return `${formatTable([['Method', 'First choice', '95% interval', 'Accuracy', ...ends], ...rows])}\n${programs} programs`;
}

export function register(clew: Command): void {
  clew
    .command('evaluate')
    .description('measure how often a bundle’s hints agree with teachers’, beside the baselines')
    .argument('<bundle>', 'a file that “clew train” wrote')
    .argument('<file>', 'JSON lines of {program, next: […]}')
    .option(
      '--data <path>',
      'learner data: gives the counts for head and tail, and trains the baselines',
      collect,
    )
    .option('--teach <file>', 'experts’ edits that train the baselines', collect)
    .addOption(dataTaskOption())
    .addOption(seedOption())
    .option('--json', 'print JSON')
    .action(
      async (bundlePath: string, path: string, options: DataPaths & { seed: number; json?: boolean }) => {
        const { openBundle } = await import('../open-bundle');
        const { gatherData } = await import('../../data/gather');
        const bundle = await openBundle(bundlePath);
        const hints = await gatherData(bundle.task, { teach: [path] });
        const data = await gatherData(bundle.task, options);
        for (const problem of [...hints.problems, ...data.problems]) console.error(problem);
        const { evaluate } = await import('../../evaluation/evaluate');
        const evaluation = await evaluate(bundle, hints.demonstrations, data, options.seed);
        console.log(options.json ? JSON.stringify(evaluation) : describe(evaluation));
      },
    );
}
