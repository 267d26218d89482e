import { existsSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { formatTable, percent } from '../main/cli/table';
import { readLearnerData } from '../main/data/learner-data';
import { mark, mean } from '../main/evaluation/agreement';
import { trainedPolicy } from '../main/evaluation/policies';
import { NO_PRACTICE } from '../main/training/settings';
import { startBackend } from '../main/training/backend';
import { randomStarts } from '../main/training/starts';
import { drillsOnExamples, teacherExamples } from './style/examples';
import { fitStyle } from './style/fit';
import { trainPolicy } from '../main/training/train';
import type { FittedStyle } from '../shared/policy/style/shipped-style';
import { createHinter } from '../shared/hints/hinter';
import type { Demonstration } from '../shared/bundle/training-types';
import { toDemonstrations } from '../shared/learner-data/demonstrations';
import { stepsBetween } from '../shared/learner-data/steps';
import { printProgram } from '../shared/language/print';
import { seededRandom, type Random } from '../shared/random';
import { hourOfCodeData, readAnnotatedPuzzles, type AnnotatedPuzzle } from './annotated-puzzles';

const RANDOM_PROGRAMS = 2000;
const { values } = parseArgs({
  options: { splits: { type: 'string', default: '3' }, practice: { type: 'boolean', default: false } },
});

await startBackend();
const puzzles = await readAnnotatedPuzzles();
const drills = drillsOnExamples();
const submissions = await Promise.all(puzzles.map(realSubmissions));

async function realSubmissions({
  number,
  file,
  task,
}: AnnotatedPuzzle): Promise<Demonstration[] | undefined> {
  const path = hourOfCodeData(`${number}-submissions.jsonl`);
  return existsSync(path) ? toDemonstrations(task, await readLearnerData(path, file)) : undefined;
}

/** Each kind of data by name. `offered` are teachers' hints for programs that are not scored. */
function kindsOfData(
  index: number,
  offered: readonly Demonstration[],
  random: Random,
): Record<string, readonly Demonstration[] | undefined> {
  const { task } = puzzles[index];
  const programs = [[], ...stepsBetween(task, [], task.solutions[0], new Map())].map((each) =>
    printProgram(each),
  );
  const counts = new Map<string, number>();
  for (const program of Array.from({ length: RANDOM_PROGRAMS }, randomStarts(task, random)))
    counts.set(printProgram(program), 1 + random.below(100));
  return {
    'No data': [],
    'Real submissions': submissions[index],
    'One perfect trajectory': toDemonstrations(task, {
      counts: new Map(),
      trajectories: [{ programs, count: 1 }],
    }),
    'Random programs': toDemonstrations(task, { counts, trajectories: [] }),
    '1 teacher’s hint': offered.slice(0, 1),
    '5 teachers’ hints': offered.slice(0, 5),
    '20 teachers’ hints': offered.slice(0, 20),
    'Half of the teachers’ hints': offered,
  };
}

/** Agreement in each run, by the kind of data and then by column. */
const results = new Map<string, Map<string, number[]>>();
const columns = new Set<string>();

async function measure(
  name: string,
  style: FittedStyle,
  index: number,
  data: ReturnType<typeof kindsOfData>,
  heldOut: readonly Demonstration[],
  seed: number,
): Promise<void> {
  const { number, file } = puzzles[index];
  const column = `Puzzle ${Number(number)}, ${name}`;
  console.error(`${column}, split ${seed}`);
  columns.add(column);
  for (const [kind, demonstrations] of Object.entries(data)) {
    if (!demonstrations) continue;
    const experiment = { style, settings: values.practice ? {} : NO_PRACTICE };
    const bundle = await trainPolicy({ task: file, seed, demonstrations }, undefined, experiment);
    const policy = trainedPolicy(kind, createHinter(bundle));
    const row = results.get(kind) ?? new Map<string, number[]>();
    const agreement = mean(heldOut.map((hint) => mark(policy, hint).firstChoice));
    results.set(kind, row.set(column, [...(row.get(column) ?? []), agreement]));
  }
}

const styleFrom = (hints: readonly (readonly Demonstration[])[]): FittedStyle =>
  fitStyle(
    puzzles.flatMap(({ task }, index) => teacherExamples(task, hints[index])),
    drills,
  );
const fromOthers = puzzles.map((puzzle) =>
  styleFrom(puzzles.map((other) => (other === puzzle ? [] : other.hints))),
);

for (let seed = 1; seed <= Number(values.splits); seed++) {
  const random = seededRandom(seed);
  const orders = puzzles.map(({ hints }) => random.shuffled(hints));
  const part = (from: number, to: number): Demonstration[][] =>
    orders.map((hints) => hints.slice(Math.floor(from * hints.length), Math.floor(to * hints.length)));
  // The offered hints are half known to the style and half new to it. The scored ones are new to both.
  const rated = styleFrom(part(0, 0.5));
  for (const index of puzzles.keys()) {
    const data = kindsOfData(index, random.shuffled(part(0.25, 0.75)[index]), random);
    await measure('rated', rated, index, data, part(0.75, 1)[index], seed);
    await measure(
      'unrated',
      fromOthers[index],
      index,
      data,
      [...part(0, 0.25)[index], ...part(0.75, 1)[index]],
      seed,
    );
  }
}

function describe(runs: readonly number[] | undefined, before: readonly number[]): string {
  if (!runs) return '';
  const worse = runs.filter((agreement, run) => agreement < before[run]).length;
  return percent(mean(runs)) + (worse > 0 ? ` (lower in ${worse})` : '');
}

const rows = [...results].map(([kind, row]) => [
  kind,
  ...[...columns].map((column) => describe(row.get(column), results.get('No data')?.get(column) ?? [])),
]);
console.log(formatTable([['Data', ...columns], ...rows]));
