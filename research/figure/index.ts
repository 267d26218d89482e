import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { formatTable, percent } from '../../main/cli/table';
import { mean } from '../../main/evaluation/agreement';
import { APP_ROOT } from '../../main/files/app-root';
import { writeWhole } from '../../main/files/write';
import { startBackend } from '../../main/training/backend';
import { readAnnotatedPuzzles } from '../annotated-puzzles';
import { METHOD_COLOURS, drawFigure, scoresOf } from './draw';
import { runTrial, type Trial } from './experiment';

const { values } = parseArgs({ options: { seeds: { type: 'string', default: '3' } } });

function tabulate(trials: readonly Trial[]): string {
  const [{ puzzle, unit, portions }] = trials;
  const rows = Object.keys(METHOD_COLOURS).map((name) => [
    name,
    ...portions.map((_, portion) => {
      const scores = scoresOf(trials, portion, name);
      if (scores.length === 0) return '';
      return `${percent(mean(scores.map(({ accuracy }) => accuracy)))} (${percent(mean(scores.map(({ firstChoice }) => firstChoice)))})`;
    }),
  ]);
  return formatTable([
    [`Puzzle ${Number(puzzle)}, ${unit}`, ...portions.map(({ amount }) => String(amount))],
    ...rows,
  ]);
}

await startBackend();
const puzzles = (await readAnnotatedPuzzles()).reverse();
const rows: Trial[][] = [];
console.log('Accuracy, with first-choice agreement in brackets.');
for (const puzzle of puzzles) {
  const others = puzzles.filter((other) => other !== puzzle);
  const trials: Trial[] = [];
  for (let seed = 1; seed <= Number(values.seeds); seed++) trials.push(await runTrial(puzzle, others, seed));
  console.log(`\n${tabulate(trials)}`);
  rows.push(trials);
}
await writeWhole(join(APP_ROOT, 'docs/images/figure-4.svg'), drawFigure(rows));
