import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { readTaskFile } from '../../main/files/read';
import { sourceFromSolution } from '../../shared/generate/source';
import type { TaskFile } from '../../shared/task/task-file';
import { brokenPromises, generated, shapeOf } from '../generate/promises';
import { ROOT } from '../support/tasks';

const COUNT = 5;
const EVERY_BLOCK = ['move', 'turn', 'repeat', 'repeat until goal', 'if', 'if else'];

/** Solutions that no example has, each with the size up to which every program is tried against its tasks. */
const NESTED: [TaskFile, number][] = [
  [sourceFromSolution('repeat 3 { repeat 4 { move }; turn left }'), 5],
  [sourceFromSolution('repeat 3 { while path ahead { move }; turn right }'), 5],
  [sourceFromSolution('repeat 3 { repeat 3 { move east }; repeat 3 { move north } }'), 5],
  [sourceFromSolution('repeat 2 { repeat 3 { move; turn left; move; turn right }; turn right }'), 5],
  [
    sourceFromSolution(
      'repeat until goal { if path ahead { if path left { turn left }; move } else { turn right } }',
    ),
    6,
  ],
  [
    sourceFromSolution(
      'repeat until goal { move; if path left { if path right { turn right } else { turn left } } }',
    ),
    6,
  ],
  [
    sourceFromSolution('repeat 4 { repeat 3 { move }; if path left { turn left } else { turn right } }', {
      toolbox: EVERY_BLOCK,
    }),
    5,
  ],
];

function measure(source: TaskFile, count: number) {
  const before = process.cpuUsage();
  const { files, shortfall } = generated(source, count);
  const { user, system } = process.cpuUsage(before);
  if (shortfall) console.error(source.title ?? source.solutions, shortfall);
  return { source, files, seconds: (user + system) / 1e6 };
}

function summarise(name: string, runs: ReturnType<typeof measure>[], count: number) {
  const files = runs.flatMap((run) => run.files);
  const seconds = runs.reduce((sum, run) => sum + run.seconds, 0);
  const each = runs.map((run) => run.seconds / Math.max(1, run.files.length)).sort((a, b) => a - b);
  const full = runs.filter((run) => run.files.length === count).length;
  const spread = `median source ${each[each.length >> 1].toFixed(2)} s, slowest ${each.at(-1)!.toFixed(1)} s`;
  return [
    { work: `${name}: CPU for a task`, measured: `${(seconds / files.length).toFixed(2)} s; ${spread}` },
    { work: `${name}: sources that yield ${count}`, measured: `${full} of ${runs.length}` },
    {
      work: `${name}: all proved`,
      measured: `${files.filter((file) => !file.unproved).length} of ${files.length}`,
    },
  ];
}

function countBroken({ source, files }: ReturnType<typeof measure>, largest: number) {
  const faults = files
    .map((file) => brokenPromises(source, file, largest))
    .filter((found) => found.length > 0);
  for (const found of faults) console.error(source.title ?? source.solutions, found);
  return faults.length + files.length + 1 - new Set([source, ...files].map(shapeOf)).size;
}

export default async function () {
  const folder = join(ROOT, 'examples');
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) =>
    name.endsWith('.clew.json'),
  );
  const examples = names.sort().map((name) => measure(readTaskFile(join(folder, name)), COUNT));

  const nested = NESTED.map(([source]) => measure(source, 3));
  const broken = [
    examples.reduce((sum, run) => sum + countBroken(run, run.source.world ? 3 : 4), 0),
    nested.reduce((sum, run, index) => sum + countBroken(run, NESTED[index][1]), 0),
  ];
  return [
    ...summarise('Examples', examples, COUNT),
    { work: 'Examples: faulted by plain search', measured: `${broken[0]}` },
    ...summarise('Nested', nested, 3),
    { work: 'Nested: faulted by plain search', measured: `${broken[1]}` },
  ];
}
