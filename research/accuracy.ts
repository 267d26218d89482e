import { parseArgs } from 'node:util';
import { formatTable, percent } from '../main/cli/table';
import { mark, summarise, type HintPolicy, type Mark } from '../main/evaluation/agreement';
import { randomPolicy, shortestDistancePolicy, trainedPolicy } from '../main/evaluation/policies';
import { startBackend } from '../main/training/backend';
import { drillsOnExamples, teacherExamples } from './style/examples';
import { fitStyle } from './style/fit';
import { WITHOUT_CLASS, WITHOUT_STYLE, WITH_EMBEDDING } from './ablations';
import type { Experiment } from '../main/training/settings';
import { trainPolicy } from '../main/training/train';
import { createHinter } from '../shared/hints/hinter';
import type { Demonstration, TrainingRequest } from '../shared/bundle/training-types';
import { seededRandom } from '../shared/random';
import { readAnnotatedPuzzles, type AnnotatedPuzzle } from './annotated-puzzles';

const FOLDS = 10;
const { values } = parseArgs({
  options: { seeds: { type: 'string', default: '3' }, ablations: { type: 'boolean' } },
});

await startBackend();
const puzzles = await readAnnotatedPuzzles();
const drills = drillsOnExamples();
/** Marks by the name of the row, and then by puzzle. */
const results = new Map<string, Mark[][]>();

function record(
  policy: HintPolicy,
  puzzle: AnnotatedPuzzle,
  hints: readonly Demonstration[] = puzzle.hints,
): void {
  const row = results.get(policy.name) ?? puzzles.map((): Mark[] => []);
  results.set(policy.name, row);
  row[puzzles.indexOf(puzzle)].push(...hints.map((hint) => mark(policy, hint)));
}

/** Trains as `clew train` does: no teacher's hint is given to the task itself. */
async function trained(
  name: string,
  { file }: AnnotatedPuzzle,
  seed: number,
  experiment: Experiment,
  request: Partial<TrainingRequest> = {},
): Promise<HintPolicy> {
  return trainedPolicy(
    name,
    createHinter(await trainPolicy({ task: file, seed, ...request }, undefined, experiment)),
  );
}

async function crossValidate(seed: number): Promise<void> {
  const orders = puzzles.map(({ hints }) => seededRandom(seed).shuffled(hints));
  for (let fold = 0; fold < FOLDS; fold++) {
    console.error(`Seed ${seed}, fold ${fold + 1} of ${FOLDS}`);
    const isHeldOut = (_: unknown, index: number): boolean => index % FOLDS === fold;
    const seen = puzzles.flatMap(({ task }, index) =>
      teacherExamples(
        task,
        orders[index].filter((hint, at) => !isHeldOut(hint, at)),
      ),
    );
    const style = fitStyle(seen, drills);
    for (const [index, puzzle] of puzzles.entries()) {
      const heldOut = orders[index].filter(isHeldOut);
      record(await trained('Cross-validated', puzzle, seed, { style }), puzzle, heldOut);
      record(
        await trained('… without REINFORCE', puzzle, seed, { style }, { reinforce: false }),
        puzzle,
        heldOut,
      );
      if (!values.ablations) continue;
      record(
        await trained('… without the checker', puzzle, seed, { style }, { reflection: false }),
        puzzle,
        heldOut,
      );
      record(
        await trained('… with the LSTM embedding', puzzle, seed, { style, ...WITH_EMBEDDING }),
        puzzle,
        heldOut,
      );
      record(
        await trained('… without the simulated class', puzzle, seed, { style, ...WITHOUT_CLASS }),
        puzzle,
        heldOut,
      );
    }
  }
}

for (let seed = 1; seed <= Number(values.seeds); seed++) {
  await crossValidate(seed);
  for (const puzzle of puzzles) {
    const others = puzzles
      .filter((other) => other !== puzzle)
      .flatMap(({ task, hints }) => teacherExamples(task, hints));
    record(await trained('… without the style', puzzle, seed, WITHOUT_STYLE), puzzle);
    record(
      await trained('Fitted on the other puzzle and the drills', puzzle, seed, {
        style: fitStyle(others, drills),
      }),
      puzzle,
    );
    record(
      await trained('Fitted on the other puzzle alone', puzzle, seed, { style: fitStyle(others, []) }),
      puzzle,
    );
    record(
      await trained('Fitted on the drills alone', puzzle, seed, { style: fitStyle([], drills) }),
      puzzle,
    );
    record(await trained('As shipped, on the hints it was fitted on', puzzle, seed, {}), puzzle);
  }
}
for (const puzzle of puzzles) {
  record(shortestDistancePolicy(puzzle.task), puzzle);
  record(randomPolicy(puzzle.task), puzzle);
}

const header = [
  'Policy',
  ...puzzles.flatMap(({ number }) => [`Puzzle ${Number(number)}: first choice`, 'Accuracy']),
];
const rows = [...results].map(([name, row]) => [
  name,
  ...row.flatMap((marks, index) => {
    // Seeds score the same programs again, so they do not narrow the interval.
    const { firstChoice, interval, accuracy } = summarise(marks, puzzles[index].hints.length);
    return [
      `${percent(firstChoice)} (${interval.map((end) => Math.round(100 * end)).join('–')})`,
      percent(accuracy),
    ];
  }),
]);
console.log(formatTable([header, ...rows]));
