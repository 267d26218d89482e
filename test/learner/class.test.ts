import { describe, expect, it } from 'vitest';
import { trainPolicy } from '../../main/training/train';
import { toTask } from '../../shared/task/read-task';
import type { TaskFile } from '../../shared/task/task-file';
import { practiceFor } from '../../shared/playtest/practice';
import { likelyWrongPrograms, simulateClass } from '../../shared/playtest/simulate';
import { measureRealism } from '../../shared/playtest/compare';
import { Draft } from '../../shared/simstudent/programs/draft';
import { record } from '../../shared/simstudent/programs/record';
import { NOTHING_TAUGHT } from '../../shared/simstudent/taught';
import { isSolved, keepsLocks } from '../../shared/task/task';
import { findBrokenLimit } from '../../shared/task/toolbox';
import { blockTypesOf } from '../../shared/language/blocks';
import { parseProgram } from '../../shared/language/parse';
import { printProgram } from '../../shared/language/print';
import { runProgram } from '../../shared/language/run';
import { describeWithReference } from '../support/reference';
import { exampleFile, exampleTask } from '../support/tasks';
import { realWrongProgramsOf18, realWrongSubmissionsOf4 } from './measures';

const FOUR = exampleFile('hour-of-code/04');
const EIGHTEEN = exampleFile('hour-of-code/18');
const drawn = (maze: string, toolbox: TaskFile['toolbox'], rest: Partial<TaskFile> = {}): TaskFile => ({
  format: 'clew-task/1',
  maze: maze.split(' '),
  facing: 'east',
  toolbox,
  ...rest,
});

it.each<[string, TaskFile]>([
  ['locked blocks', exampleFile('hour-of-code/20')],
  ['a block limit', exampleFile('blockly-games/08')],
  ['a limit on one block', drawn('S.....G', ['move', 'repeat'], { limits: { move: 1 } })],
  ['compass moves', drawn('S....# ####.# ####.G', ['compass', 'repeat'])],
  [
    'a program to correct',
    drawn('S..# ##.G', ['move', 'turn'], { start: 'move; move; turn left; move; turn left; move' }),
  ],
  [
    'given blocks that the toolbox lacks',
    drawn('S..# ##.G', ['turn'], { start: 'locked move; locked move; locked move; locked move' }),
  ],
  [
    'nested loops, which no rule can see',
    drawn('S...### ###.### ###.### ###.... ######. ######. ######G', ['move', 'turn', 'repeat'], {
      solutions: ['repeat 2 { repeat 3 { move }; turn right; repeat 3 { move }; turn left }'],
    }),
  ],
])('lists only programs that could be built and did not win, on a task with %s', (_, file) => {
  const task = toTask(file);
  const { wrongPrograms, wrongRuns, runEnds, withoutHints } = simulateClass({
    task: file,
    seed: 3,
    learners: 60,
  });
  for (const { program: text, outcome } of wrongPrograms) {
    const program = parseProgram(text);
    expect([keepsLocks(task, program), findBrokenLimit(task, program)]).toEqual([true, undefined]);
    expect(runProgram(task, program).outcome).toBe(outcome);
    expect(outcome).not.toBe('won');
  }
  const counts = wrongPrograms.map(({ count }) => count);
  expect(counts).toEqual(counts.toSorted((a, b) => b - a));
  expect(runEnds.reduce((sum, { count }) => sum + count, 0)).toBe(wrongRuns);
  expect(wrongRuns).toBeGreaterThan(0);
  expect(withoutHints.solveRate).toBeGreaterThan(0.5);
});

it('gives the same class for the same seed, and reports its progress', () => {
  const fractions: number[] = [];
  const run = (seed: number, reflection = true) =>
    simulateClass({ task: FOUR, seed, learners: 80, reflection }, (fraction) => fractions.push(fraction));
  const first = run(1);
  expect(fractions).toEqual(fractions.toSorted((a, b) => a - b));
  expect(fractions.at(-1)).toBe(1);
  expect(run(1)).toEqual(first);
  expect(run(2).wrongPrograms).not.toEqual(first.wrongPrograms);
  expect(run(1, false).wrongPrograms).not.toEqual(first.wrongPrograms);
  expect(() => simulateClass({ task: FOUR, seed: 1, learners: 0 })).toThrow('from 1 to 20,000');
});

it('carries the habit of “if” over to “if … else”, by a rule that is too general', () => {
  const { wrongPrograms } = simulateClass({ task: EIGHTEEN, seed: 1, learners: 300 });
  expect(wrongPrograms.slice(0, 5)).toContainEqual(
    expect.objectContaining({
      program: expect.stringMatching(/^repeat until goal { move; if path left { turn left }/),
      cause: 'Follows a rule that is too general',
    }),
  );
});

it('takes on a wrong rule that the author taught', () => {
  const taught = record(NOTHING_TAUGHT, FOUR, Draft.begin(toTask(FOUR)), [
    { kind: 'demonstration', step: { action: 'turn', input: 'right' }, focus: [] },
  ]);
  const spins = (programs: { program: string; count: number }[]) =>
    programs
      .filter(({ program }) => program.startsWith('turn right; turn right'))
      .reduce((sum, { count }) => sum + count, 0);
  expect(spins(likelyWrongPrograms(FOUR, 1, taught))).toBeGreaterThan(
    spins(likelyWrongPrograms(FOUR, 1)) + 10,
  );
});

it('does better with hints, which leave the wrong programs as they are', async () => {
  const bundle = await trainPolicy({ task: EIGHTEEN, seed: 1 }, undefined, {
    settings: { fewestEpisodes: 0, mostEpisodes: 0 },
  });
  const request = { task: EIGHTEEN, seed: 1, learners: 150 };
  const { withHints, withoutHints, wrongPrograms } = simulateClass({ ...request, bundle });
  expect(withHints!.solvedByTry[0]).toBe(withoutHints.solvedByTry[0]);
  expect(withHints!.meanTries).toBeLessThan(withoutHints.meanTries);
  expect(withHints!.hintsIgnored).toBeGreaterThan(0);
  expect(wrongPrograms[0].hint?.message).toMatch(/\w/);
  expect(wrongPrograms).toMatchObject(simulateClass(request).wrongPrograms);
  expect(() => simulateClass({ task: FOUR, seed: 1, bundle })).toThrow('Train it again');
});

describe('the ingredients', () => {
  it('has practice tasks that their solutions solve, either way round', () => {
    const everything = exampleTask('hour-of-code/18', {
      toolbox: blockTypesOf(exampleTask('hour-of-code/18').world),
    });
    for (const task of [...practiceFor(everything, false), ...practiceFor(everything, true)]) {
      expect(isSolved(task, task.solutions[0]), printProgram(task.solutions[0])).toBe(true);
    }
  });
});

describeWithReference('against real learners', () => {
  it('covers the wrong submissions of puzzle 4', () => {
    const { top25, top100 } = measureRealism(
      simulateClass({ task: FOUR, seed: 1 }),
      realWrongSubmissionsOf4(),
    );
    expect(top25).toBeGreaterThan(0.7);
    expect(top100).toBeGreaterThan(0.88);
  });

  it('finds held-out wrong programs of puzzle 18', () => {
    const top = simulateClass({ task: EIGHTEEN, seed: 1 })
      .wrongPrograms.slice(0, 100)
      .map(({ program }) => program);
    const real = realWrongProgramsOf18('held out');
    expect(real.filter((program) => top.includes(program)).length / real.length).toBeGreaterThan(0.25);
  });
});
