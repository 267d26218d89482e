import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { trainPolicy } from '../../main/training/train';
import { editDistance } from '../../shared/edits/distance';
import { parseProgram } from '../../shared/language/parse';
import { printProgram } from '../../shared/language/print';
import { difficultyOf } from '../../shared/playtest/difficulty';
import { simulateClass } from '../../shared/playtest/simulate';
import { workPracticeFor } from '../../shared/playtest/work-practice';
import { Draft, actOf } from '../../shared/simstudent/programs/draft';
import { record, resume } from '../../shared/simstudent/programs/record';
import { taughtDemonstrations } from '../../shared/simstudent/programs/demonstrations';
import { replay } from '../../shared/simstudent/programs/replay';
import { rightSteps } from '../../shared/simstudent/programs/teacher';
import { writeUnaided } from '../../shared/simstudent/programs/unaided';
import { describeStep, listRules } from '../../shared/simstudent/programs/words';
import { thinkAt } from '../../shared/simstudent/programs/reflect';
import { isSameAct } from '../../shared/simstudent/core/rule';
import { NOTHING_TAUGHT, taughtSchema, type Taught } from '../../shared/simstudent/taught';
import { toTask } from '../../shared/task/read-task';
import type { TaskFile } from '../../shared/task/task-file';
import { isSolved, refuseForeignBlocks, wins } from '../../shared/task/task';
import { findBrokenLimit } from '../../shared/task/toolbox';
import { exampleFile, exampleTask } from '../support/tasks';
import { TASKS_IN_EVERY_WORLD, WORLD_TASKS } from './world-tasks';

/** Goes through the task once as an author would, saving and reopening after each answer. */
function teachOnce(file: TaskFile, taught: Taught): Taught {
  const task = toTask(file);
  for (let draft = Draft.begin(task); !draft.isDone;) {
    const [right] = rightSteps(draft);
    const proposed = thinkAt(replay(taught).student, draft).proposals.map(({ act }) => act);
    const refused = proposed
      .filter((act) => !isSameAct(act, right))
      .map((step) => ({ kind: 'no' as const, step }));
    const kind = refused.length < proposed.length ? 'yes' : 'demonstration';
    expect(describeStep(draft, right)).toMatch(/^[A-Z].*\.$/);
    taught = taughtSchema.parse(
      JSON.parse(JSON.stringify(record(taught, file, draft, [...refused, { kind, step: right }]))),
    );
    draft = resume(taught, file, task);
  }
  return taught;
}
const rulesOf = (taught: Taught) =>
  listRules(replay(taught).student)
    .map(({ text }) => text)
    .join('\n');

describe.each(TASKS_IN_EVERY_WORLD)('on %s', (_, file) => {
  const task = toTask(file);

  it('an author can teach the solution, which then serves the hints', () => {
    const taught = teachOnce(file, NOTHING_TAUGHT);
    expect(printProgram(resume(taught, file, task).program)).toBe(file.solutions![0]);
    expect(taughtDemonstrations(taught, task).flatMap(({ next }) => next)).toContain(file.solutions![0]);
    expect(rulesOf(taught)).not.toMatch(/undefined|null|%/);
  });

  it('the class goes wrong in many ways, and most of it gets there', () => {
    const { wrongPrograms, withoutHints, runEnds, wrongRuns } = simulateClass({
      task: file,
      seed: 1,
      learners: 50,
    });
    for (const { program: text } of wrongPrograms) {
      const program = refuseForeignBlocks(task, parseProgram(text));
      expect([wins(task, program), findBrokenLimit(task, program)], text).toEqual([false, undefined]);
    }
    expect(wrongPrograms.length).toBeGreaterThan(task.world.items.length > 0 ? 10 : 1);
    expect(withoutHints.solveRate).toBeGreaterThan(0.5);
    expect(runEnds.reduce((sum, { count }) => sum + count, 0)).toBe(wrongRuns);
    expect(new Set(runEnds.map(({ drawing }) => drawing)).size).toBe(1 + (file.moreGrids?.length ?? 0));
    expect(workPracticeFor(task).length > 0).toBe(task.world.items.length > 0);
  });
});

it('carries a rule about work from one world to another', () => {
  const [bee, farmer] = ['a new bee task', 'a new farmer task'].map((name) =>
    new Map(TASKS_IN_EVERY_WORLD).get(name)!,
  );
  const taught = teachOnce(bee, teachOnce(bee, NOTHING_TAUGHT));
  expect(rulesOf(taught)).toContain('add the block for the work that this square needs.');
  const task = toTask(farmer);
  expect(isSolved(task, writeUnaided(replay(taught).student, Draft.begin(task)).program)).toBe(true);
});

it('explains a test and a call by what it sees', () => {
  expect(rulesOf(teachOnce(WORLD_TASKS['farmer with unknown amounts'], NOTHING_TAUGHT))).toContain(
    'set to the test that fits this square',
  );
  expect(rulesOf(teachOnce(WORLD_TASKS['collector with a given function'], NOTHING_TAUGHT))).toContain(
    'call the function that does what comes next',
  );
});

it('writes functions first, once each, and no block of another world', () => {
  const draft = Draft.begin(toTask(WORLD_TASKS['bee with a function']));
  const write = (from: Draft, ...blocks: string[]) =>
    blocks.reduce<Draft | undefined>(
      (at, text) =>
        at?.after(text === 'on' ? { action: 'move on', input: '' } : actOf(parseProgram(text)[0])),
      from,
    );
  expect(
    printProgram(write(draft, 'function b { }', 'move', 'on', 'function a { }', 'call b')!.program),
  ).toBe('function a { call b }; function b { move }');
  for (const blocks of [
    ['move', 'function a { }'],
    ['function a { }', 'function b { }'],
    ['function a { }', 'move', 'on', 'function a { }'],
    ['dig'],
  ])
    expect(write(draft, ...blocks), `${blocks}`).toBeUndefined();
});

it('follows hints to a solution in a world with work, tests and several grids', async () => {
  const task = WORLD_TASKS['karel on two grids'];
  const bundle = await trainPolicy({ task, seed: 1 }, undefined, {
    settings: { fewestEpisodes: 0, mostEpisodes: 0 },
  });
  const { withHints, withoutHints } = simulateClass({ task, seed: 1, learners: 50, bundle });
  expect(withHints!.solveRate).toBeGreaterThan(withoutHints.solveRate);
});

describe('teaching that an earlier version saved', () => {
  it('has the same rules, and the same effect on hints', () => {
    const { taught, rules, demonstrations } = JSON.parse(
      readFileSync(join(import.meta.dirname, '../fixtures/released/teaching.json'), 'utf8'),
    );
    const opened = taughtSchema.parse(taught);
    const ids = listRules(replay(opened).student).map(({ id }) => id);
    expect(ids).toHaveLength(rules);
    expect(ids).toEqual(opened.confirmed);
    expect(ids.join()).toContain('while(=ahead)');
    for (const [index, { task, steps }] of demonstrations.entries())
      expect(taughtDemonstrations(opened, toTask(task)), `task ${index + 1}`).toEqual(steps);
  });
});

describe('the play-test', () => {
  const hour = (name: string, changes = {}) => exampleFile(`hour-of-code/${name}`, changes);
  const run = (task: TaskFile) => simulateClass({ task, seed: 1, learners: 300 });
  const top = (task: TaskFile) =>
    run(task)
      .wrongPrograms.slice(0, 8)
      .map(({ program }) => program);

  it('makes the common mistakes at the edge of a loop', () => {
    const solutions = ['repeat 6 { move }; turn left; move'];
    expect(
      top(hour('08', { maze: ['######G', 'S......'], facing: 'east', solutions, idealBlocks: undefined })),
    ).toContain('repeat 6 { move; turn left; move }');
    expect(top(hour('06'))).toContain('repeat 5 { }; move');
  });

  it('starts a debugging task from its start code', () => {
    const start = 'turn right; move; turn right; move; move; turn left; move';
    const { wrongPrograms, wrongRuns } = run(hour('05', { start }));
    const near = wrongPrograms.filter(
      ({ program }) => editDistance(parseProgram(start), parseProgram(program)) <= 2,
    );
    expect(wrongPrograms.slice(0, 3).map(({ program }) => program)).toContain(start);
    expect(near.reduce((sum, { count }) => sum + count, 0) / wrongRuns).toBeGreaterThan(0.7);
  });

  it('finds a first “if” harder than a sequence or a loop', () => {
    const tries = (name: string) => run(hour(name)).withoutHints.meanTries;
    expect(Math.min(tries('14'), tries('15'))).toBeGreaterThan(Math.max(tries('04'), tries('06')));
  });

  it('orders tasks by difficulty without a class', () => {
    const order = ['01', '03', '04', '08', '15', '18', '20'];
    const difficulty = (name: string) => difficultyOf(exampleTask(`hour-of-code/${name}`));
    expect(order.toReversed().sort((a, b) => difficulty(a) - difficulty(b))).toEqual(order);
    expect(difficulty('14')).toBeGreaterThan(difficulty('05'));
    expect(difficulty('14')).toBeLessThan(difficulty('15'));
  });
});
