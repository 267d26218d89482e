import type { Command } from 'commander';
import { InputError, within } from '../../../shared/errors';
import type { TaskFile } from '../../../shared/task/task-file';
import type { Realism, TeachingCost } from '../../../shared/playtest/compare';
import { seedOption } from '../options';

interface Options {
  readonly seed: number;
  readonly data?: string;
  readonly on?: string;
  readonly json?: boolean;
}

interface Side {
  readonly teaching: TeachingCost;
  readonly realism?: Realism;
}

export function register(clew: Command): void {
  clew
    .command('reflection')
    .description('compare simulated learners with and without reflection')
    .argument('<tasks...>', 'the task files of a lesson, in order')
    .option('--data <path>', 'real learners’ programs, to compare the simulated ones with')
    .option('--on <task>', 'the task that the data is for')
    .addOption(seedOption())
    .option('--json', 'print JSON')
    .action(async (paths: string[], { seed, data, on, json }: Options, command: Command) => {
      if (Boolean(data) !== Boolean(on)) command.error('error: --data and --on go together');
      const { readTaskFile } = await import('../../files/read');
      const { toPlayableTask } = await import('../../../shared/checks/playable');
      const { measureRealism, measureTeaching } = await import('../../../shared/playtest/compare');
      const { simulateClass } = await import('../../../shared/playtest/simulate');
      const lesson = paths.map((path) => {
        const file = readTaskFile(path);
        return within(path, () => toPlayableTask(file));
      });
      const task = on === undefined ? undefined : readTaskFile(on);
      const real = task && data ? await readWrongPrograms(data, task) : undefined;
      const measure = (reflection: boolean): Side => ({
        teaching: measureTeaching(lesson, reflection, seed),
        realism: task && real && measureRealism(simulateClass({ task, seed, reflection }), real),
      });
      const [withReflection, withoutReflection] = [measure(true), measure(false)];
      console.log(
        json
          ? JSON.stringify({ withReflection, withoutReflection })
          : describe([withReflection, withoutReflection]),
      );
    });
}

async function readWrongPrograms(path: string, file: TaskFile): Promise<Map<string, number>> {
  const { readLearnerData } = await import('../../data/learner-data');
  const { toTask } = await import('../../../shared/task/read-task');
  const { wins } = await import('../../../shared/task/task');
  const { parseProgram } = await import('../../../shared/language/parse');
  const { counts, problems } = await readLearnerData(path, file);
  for (const problem of problems) console.error(problem);
  const task = toTask(file);
  const wrong = new Map([...counts].filter(([program]) => !wins(task, parseProgram(program))));
  if (wrong.size === 0) throw new InputError(`${path}: The data has no wrong programs to compare with.`);
  return wrong;
}

function describe(sides: readonly Side[]): string {
  const line = (name: string, cells: readonly (string | number)[]): string =>
    name.padEnd(58) + cells.map((cell) => `${cell}`.padStart(12)).join('');
  const teaching = (name: string, read: (cost: TeachingCost) => string | number): string =>
    line(
      name,
      sides.map((side) => read(side.teaching)),
    );
  const realism = (name: string, key: keyof Realism): string[] =>
    sides[0].realism
      ? [
          line(
            name,
            sides.map((side) => `${(100 * (side.realism?.[key] ?? 0)).toFixed(1)}%`),
          ),
        ]
      : [];
  const mean = (counts: readonly number[]): string =>
    (counts.reduce((sum, count) => sum + count) / counts.length).toFixed(1);
  return [
    line('Simulated learners, with reflection', ['on', 'off']),
    teaching('Answers by an automatic teacher', ({ inOrder }) => inOrder.answers),
    teaching('  demonstrations', ({ inOrder }) => inOrder.demonstrations),
    teaching('  yes', ({ inOrder }) => inOrder.yes),
    teaching('  no', ({ inOrder }) => inOrder.no),
    teaching('Steps that the learner stopped by itself', ({ inOrder }) => inOrder.reflections),
    teaching('Tasks mastered', ({ inOrder }) => `${inOrder.mastered} of ${inOrder.tasks}`),
    teaching(
      `Answers, mean of ${sides[0].teaching.shuffled.length} random orders of the tasks`,
      ({ shuffled }) => mean(shuffled),
    ),
    teaching('  range', ({ shuffled }) => `${Math.min(...shuffled)}–${Math.max(...shuffled)}`),
    ...realism('Failed runs whose program no real learner wrote', 'unrealRuns'),
    ...realism('Distinct wrong programs that no real learner wrote', 'unrealPrograms'),
    ...realism('Real wrong submissions covered by the top 25', 'top25'),
    ...realism('Real wrong submissions covered by the top 100', 'top100'),
  ].join('\n');
}
