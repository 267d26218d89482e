import { describe, expect, it } from 'vitest';
import { readLearnerData } from '../../main/data/learner-data';
import { findEdit, legalEdits } from '../../shared/edits/legal';
import { commonWrongPrograms, countAttempts } from '../../shared/learner-data/data';
import { successfulEdits, toDemonstrations } from '../../shared/learner-data/demonstrations';
import { findPredecessors } from '../../shared/learner-data/neighbours';
import { poissonPath } from '../../shared/learner-data/poisson-path';
import { isSolved } from '../../shared/task/task';
import { placeableHeads } from '../../shared/task/toolbox';
import { parseProgram } from '../../shared/language/parse';
import { printProgram } from '../../shared/language/print';
import { blockAt } from '../../shared/language/program';
import { seededRandom } from '../../shared/random';
import { describeWithReference, referencePath } from '../support/reference';
import { exampleFile, exampleTask } from '../support/tasks';

const TASK = exampleTask('hour-of-code/04');
const SOLUTION = 'move; turn left; move; turn right; move';
const countsOf = (counts: Record<string, number>) => new Map(Object.entries(counts));
const isOneEdit = (from: string, to: string, task = TASK) =>
  findEdit(parseProgram(from), parseProgram(to), task) !== undefined;

it('finds just the pairs of programs that trying every small edit finds', () => {
  const task = exampleTask('hour-of-code/18', {
    toolbox: ['move', 'turn', 'repeat until goal', 'if', 'if else'],
  });
  const random = seededRandom(3);
  const programs = [task.solutions[0]];
  while (programs.length < 150) {
    const kind = random.pick(['add', 'remove', 'change', 'wrap', 'unwrap', 'move'] as const);
    const step = random.pick(legalEdits(task, random.pick(programs), [kind], placeableHeads(task)));
    if (step && programs.every((program) => printProgram(program) !== printProgram(step.next)))
      programs.push(step.next);
  }
  const reached = programs.map((program) => {
    const steps = legalEdits(task, program, ['add', 'remove', 'change', 'wrap', 'unwrap']);
    const small = steps.filter(
      ({ edit }) => edit.kind !== 'change' || edit.head.type === blockAt(program, edit.at)?.type,
    );
    return new Set(small.map(({ next }) => printProgram(next)));
  });
  const expected = programs.map(
    (program) => new Set([...programs.keys()].filter((from) => reached[from].has(printProgram(program)))),
  );
  expect(findPredecessors(programs)).toEqual(expected);
});

describe('Poisson path', () => {
  const [start, short] = ['move; turn left; turn right', 'move; turn left; turn right; move'];
  const crowd = { 'move; turn left': 100, 'move; turn left; move': 100, 'move; turn left; move; move': 100 };

  it('takes a longer way that many learners took over a shorter one that few did', () => {
    expect(poissonPath(TASK, countsOf({ [start]: 1, [short]: 1, ...crowd })).hints.get(start)).not.toBe(
      short,
    );
    expect(poissonPath(TASK, countsOf({ [start]: 1, [short]: 500, ...crowd })).hints.get(start)).toBe(short);
  });

  it('leads any program to a solution by single edits', () => {
    const { next } = poissonPath(TASK, countsOf(crowd));
    let program = 'turn right; turn right; move; move; move; turn right; turn left';
    for (let steps = 0; steps < 15 && !isSolved(TASK, parseProgram(program)); steps++) {
      const hint = next(parseProgram(program)) as string;
      expect(isOneEdit(program, hint)).toBe(true);
      program = hint;
    }
    expect(program).toBe(SOLUTION);
    expect(next(parseProgram(program))).toBeUndefined();
  });

  it('never takes away a locked block', () => {
    const counts = countsOf({
      'turn left; turn left': 1,
      'turn left': 900,
      'turn left; move': 1,
      '': 900,
      move: 900,
      'move; move': 900,
    });
    const locked = exampleTask('hour-of-code/01', {
      start: 'locked turn left',
      solutions: ['move; move; turn left'],
    });
    const { hints } = poissonPath(locked, counts);
    expect(hints.size).toBeGreaterThan(0);
    for (const [program, next] of hints) expect(isOneEdit(program, next, locked)).toBe(true);
  });
});

describe('trajectories', () => {
  const edits = (...trajectories: [string[], number][]) =>
    successfulEdits(TASK, {
      counts: countsOf({ 'move; turn left; move; move': 9 }),
      trajectories: trajectories.map(([programs, count]) => ({ programs, count })),
    });

  it('are filled in with single edits, through programs that learners ran', () => {
    expect(
      edits([['move; turn left; move', SOLUTION], 3], [['move; turn left; move; move', SOLUTION], 2]),
    ).toEqual([
      { program: 'move; turn left; move', next: ['move; turn left; move; move'], weight: 3 },
      { program: 'move; turn left; move; move', next: [SOLUTION], weight: 5 },
    ]);
  });

  it('teach nothing by failures, detours or what came after the solution', () => {
    const near = 'move; turn left; move; turn right';
    expect(edits([['', 'move'], 5], [[near, 'turn left', near, SOLUTION, 'move'], 1])).toEqual([
      { program: near, next: [SOLUTION], weight: 1 },
    ]);
  });

  it('come before Poisson path where both have a hint', () => {
    const [from, via, other] = [
      'move; turn left; move',
      'move; turn left; move; move',
      'move; turn left; move; turn right',
    ];
    const data = {
      counts: countsOf({ [from]: 5, [via]: 1, [other]: 50 }),
      trajectories: [{ programs: [from, via, SOLUTION], count: 1 }],
    };
    const edits = toDemonstrations(TASK, data).map(({ program, next }) => [program, ...next]);
    expect(new Set(edits)).toEqual(
      new Set([
        [from, via],
        [via, SOLUTION],
        [other, SOLUTION],
      ]),
    );
  });
});

it('infers no edits from counts that mostly lead nowhere', () => {
  const inferred = (stray: number) =>
    toDemonstrations(TASK, {
      counts: countsOf({
        'move; turn left; move; turn right': 5,
        'turn right; turn right': stray,
        [SOLUTION]: 1,
      }),
      trajectories: [],
    });
  expect(inferred(4)).toEqual([
    { program: 'move; turn left; move; turn right', next: [SOLUTION], weight: 5, byLearners: true },
  ]);
  expect(inferred(6)).toEqual([]);
});

it('gives an inferred edit the weight of one learner where next to no run solves the task', () => {
  const weights = (solved: number) =>
    toDemonstrations(TASK, {
      counts: countsOf({ 'move; turn left; move; turn right': 100, [SOLUTION]: solved }),
      trajectories: [],
    }).map(({ weight }) => weight);
  expect([weights(2), weights(20)]).toEqual([[1], [100]]);
});

it('lists the most common programs that did not solve the task', () => {
  const counts = countsOf({ move: 2, [SOLUTION]: 9, '': 1, 'turn left': 5 });
  expect(commonWrongPrograms(TASK, { counts }, 2)).toEqual([
    { program: 'turn left', count: 5 },
    { program: 'move', count: 2 },
  ]);
});

describeWithReference('the real submissions to puzzle 4', () => {
  it('become single edits for nearly every submission', async () => {
    const data = await readLearnerData(
      referencePath('data/hour-of-code/04-submissions.jsonl'),
      exampleFile('hour-of-code/04'),
    );
    expect([data.counts.size, countAttempts(data), data.problems]).toEqual([3629, 1_127_333, []]);
    const demonstrations = toDemonstrations(TASK, data);
    for (const { program, next } of demonstrations.slice(0, 500))
      expect(isOneEdit(program, next[0])).toBe(true);
    const wrong = countAttempts(data) - (data.counts.get(SOLUTION) ?? 0);
    expect(demonstrations.reduce((sum, { weight = 1 }) => sum + weight, 0) / wrong).toBeGreaterThan(0.98);
  });
});
