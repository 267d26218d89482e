import { describe, expect, it } from 'vitest';
import { parseProgram } from '../../shared/language/parse';
import { printProgram } from '../../shared/language/print';
import { isSameProgram } from '../../shared/language/program';
import { misconceive, wrongProgramsOf } from '../../shared/mistakes/rewrite';
import { MISCONCEPTIONS, misconceptionWithId } from '../../shared/mistakes/table';
import { typicalWrongPrograms } from '../../shared/mistakes/typical';
import { mendFirstFault } from '../../shared/playtest/mend';
import { seededRandom } from '../../shared/random';
import { toTask } from '../../shared/task/read-task';
import { isSolved, keepsLocks, refuseForeignBlocks, type Task } from '../../shared/task/task';
import { findBrokenLimit } from '../../shared/task/toolbox';
import { exampleTask } from '../support/tasks';
import { TASKS_IN_EVERY_WORLD, WORLD_TASKS } from './world-tasks';

const hour = (name: string) => exampleTask(`hour-of-code/${name}`);
const of = (name: string) => toTask(WORLD_TASKS[name]);
const TASKS: [string, Task][] = [
  ...['04', '07', '08', '09', '12', '14', '15', '18', '20'].map((name): [string, Task] => [
    `puzzle ${name}`,
    hour(name),
  ]),
  ...TASKS_IN_EVERY_WORLD.map(([name, file]): [string, Task] => [name, toTask(file)]),
];
const wrongOf = (task: Task, id: string) =>
  wrongProgramsOf(task, task.solutions[0], misconceptionWithId(id)).map(({ program }) =>
    printProgram(program),
  );

describe('a misconception', () => {
  it.each<[string, string, Task]>([
    ['one-turn-mirrored', 'move; turn right; move; turn right; move', hour('04')],
    ['all-turns-mirrored', 'move; turn right; move; turn left; move', hour('04')],
    ['unfinished', 'move; turn left; move', hour('04')],
    ['loop-takes-rest', 'repeat 4 { move; turn left; repeat 5 { move } }', hour('08')],
    ['empty-loop', 'repeat 5 { }; move', hour('06')],
    ['written-out-loop', 'move; move; move; move; move', hour('06')],
    ['test-mirrored', 'repeat until goal { move; if path left { turn right } }', hour('15')],
    ['swapped-branches', 'repeat until goal { if path ahead { turn left } else { move } }', hour('18')],
    ['no-test', 'while path ahead { move; pick marker }', of('karel on two grids')],
    ['wrong-test', 'repeat 4 { move; if at hive { get nectar } else { make honey } }', of('bee with clouds')],
    ['while-for-until', 'while at pumpkin { move }; pick pumpkin', of('harvester with until')],
    [
      'wrong-work',
      'move; move; while at pile { fill }; move; while at hole { fill }',
      of('farmer with unknown amounts'),
    ],
    [
      'written-out-function',
      ['', 'turn right; ', 'turn left; ']
        .map((turn) => `${turn}move; move; repeat 3 { get nectar }`)
        .join('; '),
      of('bee with a function'),
    ],
  ])('%s gives %s', (id, program, task) => expect(wrongOf(task, id)).toContain(program));

  it.each(MISCONCEPTIONS.map(({ id }) => id))('%s shows in some task', (id) => {
    const withIf = toTask({
      ...WORLD_TASKS['farmer with unknown amounts'],
      toolbox: ['move', 'dig', 'fill', 'while', 'if'],
    });
    const tasks = [...TASKS.map(([, task]) => task), withIf];
    expect(tasks.some((task) => wrongOf(task, id).length > 0)).toBe(true);
  });

  it('leaves locked blocks alone', () => {
    const task = hour('09');
    const random = seededRandom(1);
    expect(
      printProgram(misconceive(task, task.start, misconceptionWithId('counts-own-square'), random)),
    ).toBe('repeat 3 { }');
    expect(wrongOf(task, 'counts-own-square')).toEqual([]);
  });
});

it.each(TASKS)('has typical wrong programs for %s, which can be built and mended', (_, task) => {
  const typical = typicalWrongPrograms(task);
  const texts = typical.map(({ program }) => printProgram(program));
  const weights = typical.map(({ weight }) => weight);
  expect(new Set(texts).size).toBe(texts.length);
  expect(weights).toEqual(weights.toSorted((a, b) => b - a));
  expect(weights.reduce((sum, weight) => sum + weight)).toBeCloseTo(1);
  for (const text of texts) {
    let program = refuseForeignBlocks(task, parseProgram(text));
    expect(
      [isSolved(task, program), keepsLocks(task, program), findBrokenLimit(task, program)],
      text,
    ).toEqual([false, true, undefined]);
    for (let step = 0; step < 100 && !isSameProgram(program, task.solutions[0]); step++)
      program = mendFirstFault(program, task.solutions[0]);
    expect(isSolved(task, program), text).toBe(true);
  }
});
