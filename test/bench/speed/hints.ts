import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { TaskFile } from '../../../shared/task/task-file';
import { REFERENCE, skipped } from '../reference';
import type { Row } from '../run';
import type { Build, Question } from './build';
import { compare, mean, quantile, toRows, type Figures, type Part } from './compare';
import { PUZZLE_18, lessonOf, plainExample, randomPrograms, withLoopPerLeg } from './tasks';

const TASKS = {
  'puzzle 18': PUZZLE_18,
  'puzzle 4': plainExample('hour-of-code/04'),
  'Blockly Games 10': plainExample('blockly-games/10'),
  'a 20-block solution': withLoopPerLeg([9, 7, 8, 6, 10, 8, 2]),
};
const LARGE_PROGRAMS = [50, 200];
const REAL_PROGRAMS = [
  { task: TASKS['puzzle 4'], file: '04-submissions.jsonl', name: 'puzzle 4' },
  { task: PUZZLE_18, file: '18-teacher-hints.jsonl', name: 'puzzle 18' },
];

async function moduleOf(build: Build, tasks: readonly TaskFile[]): Promise<string> {
  return (await build.export('esm', await build.bundlesOf(tasks))).path;
}

/** Exports the task with each build, then compares the times that a new process takes over these programs. */
async function compareHints(
  builds: readonly Build[],
  rounds: number,
  task: TaskFile,
  programs: readonly string[],
  summarize: (times: number[]) => Figures,
): Promise<Row[]> {
  const questions = programs.map((program): Question => [0, program]);
  const modules = new Map<Build, string>();
  for (const build of builds) modules.set(build, await moduleOf(build, [task]));
  return compare(builds, rounds, async (build) => {
    const { times } = await build.ask(modules.get(build), questions);
    return summarize(times);
  });
}

/** From the module's first hint on, and no program twice. */
export const hintsOnRandomPrograms: Part = async (builds, { rounds, programs }) => {
  const percentile =
    (work: string) =>
    (times: number[]): Figures => [[work, quantile(times, 0.95), 'ms']];
  const rows: Row[] = [];
  for (const [name, task] of Object.entries(TASKS)) {
    const work = `A hint, 95th percentile, up to 12 blocks: ${name}`;
    rows.push(
      ...(await compareHints(builds, rounds, task, randomPrograms(task, programs), percentile(work))),
    );
  }
  for (const blocks of LARGE_PROGRAMS) {
    const large = randomPrograms(PUZZLE_18, programs / 10, blocks, blocks);
    rows.push(
      ...(await compareHints(builds, 1, PUZZLE_18, large, percentile(`… at ${blocks} blocks: puzzle 18`))),
    );
  }
  return rows;
};

/** The process is warmed up on random programs that no learner wrote. Each distinct program counts once. */
export const hintsOnLearnersPrograms: Part = async (builds, { rounds, programs, realPrograms }) => {
  if (!REFERENCE) return skipped('A hint on real learners’ programs');
  const rows: Row[] = [];
  for (const { task, file, name } of REAL_PROGRAMS) {
    const lines = readFileSync(join(REFERENCE, 'data/hour-of-code', file), 'utf8')
      .trim()
      .split('\n');
    const all: string[] = lines.map((line) => JSON.parse(line).program);
    const warmUp = randomPrograms(task, 2 * programs).filter((program) => !all.includes(program));
    const real = all.slice(0, realPrograms);
    const summarize = (times: number[]): Figures => [
      [
        `A hint, mean on ${real.length.toLocaleString('en')} real programs of ${name}: first sight`,
        mean(times.slice(warmUp.length, -real.length)),
        'ms',
      ],
      ['… second pass', mean(times.slice(-real.length)), 'ms'],
    ];
    rows.push(...(await compareHints(builds, rounds, task, [...warmUp, ...real, ...real], summarize)));
  }
  return rows;
};

/** Random programs of up to 12 blocks, for each task in turn. Nothing is timed, so the builds run side by side. */
export const moduleMemory: Part = async (builds, { memoryTasks, memoryHints }) => {
  const tasks = lessonOf(memoryTasks);
  const programs = tasks.map((task) => randomPrograms(task, Math.ceil(memoryHints / memoryTasks)));
  const questions = Array.from({ length: memoryHints }, (_, index): Question => {
    const task = index % memoryTasks;
    return [task, programs[task][Math.floor(index / memoryTasks) % programs[task].length]];
  });
  const measure = async (build: Build): Promise<Figures[]> => {
    const [third, twoThirds, whole] = (await build.ask(await moduleOf(build, tasks), questions)).peaks;
    const figures: Figures = [
      [
        `The module’s peak memory after ${memoryHints.toLocaleString('en')} hints on ${memoryTasks} tasks`,
        whole,
        'MB',
      ],
      ['… after two thirds of them', twoThirds, 'MB'],
      ['… after one third', third, 'MB'],
    ];
    return [figures];
  };
  return toRows(await Promise.all(builds.map(measure)));
};
