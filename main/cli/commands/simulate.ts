import type { Command } from 'commander';
import type { Bundle } from '../../../shared/bundle/bundle';
import { MOST_LEARNERS, type ClassReport, type ClassResult } from '../../../shared/playtest/report';
import { describeCell } from '../../../shared/world/terrain';
import { parseWholeNumber, seedOption } from '../options';

interface Options {
  readonly seed: number;
  readonly learners?: number;
  readonly reflection: boolean;
  readonly hints: boolean;
  readonly bundle?: string;
  readonly json?: boolean;
}

const SHOWN = 10;

export function register(clew: Command): void {
  clew
    .command('simulate')
    .description('play-test a task on a simulated class')
    .argument('<task>', 'a task file')
    .addOption(seedOption())
    .option(
      '--learners <number>',
      'the size of the class (default: 2500, fewer for hard tasks)',
      parseWholeNumber,
    )
    .option('--no-reflection', 'let learners act without reflecting')
    .option('--bundle <file>', 'take the hints from this bundle instead of training one')
    .option('--no-hints', 'leave out the class that has hints')
    .option('--json', 'print the whole report as JSON')
    .action(
      async (path: string, { seed, learners, reflection, hints, ...options }: Options, command: Command) => {
        if (options.bundle && !hints) command.error('error: --bundle and --no-hints cannot be used together');
        if (learners === 0 || (learners ?? 0) > MOST_LEARNERS)
          command.error(`error: --learners must be from 1 to ${MOST_LEARNERS}`);
        const { readSources } = await import('../../jobs/sources');
        const { runHere } = await import('../../jobs/run-here');
        const sources = readSources({ task: path });
        const { task, taught } = sources;
        const getBundle = async (): Promise<Bundle> => {
          if (options.bundle) return (await import('../open-bundle')).openBundle(options.bundle);
          console.error('Training the hints. Pass --bundle or --no-hints to skip this.');
          return runHere('trainTask', { ...sources, seed });
        };
        const bundle = hints ? await getBundle() : undefined;
        const report = await runHere('simulate', { task, seed, learners, reflection, taught, bundle });
        console.log(options.json ? JSON.stringify(report) : describe(report));
      },
    );
}

function describe({
  notice,
  withoutHints,
  withHints,
  wrongPrograms,
  wrongRuns,
  runEnds,
}: ClassReport): string {
  const hasSeveral = runEnds.some(({ drawing }) => drawing > 0);
  const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
  const result = (name: string, { learners, solveRate, meanTries }: ClassResult): string =>
    `${name} ${percent(solveRate)} of ${learners} solved it, with ${meanTries.toFixed(1)} tries each`;
  return [
    notice,
    `\n${result('Without hints:', withoutHints)}`,
    ...(withHints ? [result('With hints:   ', withHints)] : []),
    `\nThe most likely wrong programs, of ${wrongRuns} failed runs`,
    ...wrongPrograms
      .slice(0, SHOWN)
      .flatMap(({ program, count, cause, hint }) => [
        `${percent(count / wrongRuns).padStart(7)}  ${program || '(no blocks)'}`,
        `         Why: ${cause}`,
        ...(hint ? [`         Hint: ${hint.message}`] : []),
      ]),
    '\nWhere failed runs end',
    ...runEnds
      .slice(0, SHOWN / 2)
      .map(
        (end) =>
          `${percent(end.count / wrongRuns).padStart(7)}  ${describeCell(end)}${hasSeveral ? ` of grid ${end.drawing + 1}` : ''}`,
      ),
  ].join('\n');
}
