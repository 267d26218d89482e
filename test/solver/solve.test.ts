import { describe, expect, it } from 'vitest';
import { isSolved, type Task } from '../../shared/task/task';
import { placeableHeads } from '../../shared/task/toolbox';
import { DIRECTIONS, isReachable } from '../../shared/world/terrain';
import { printProgram } from '../../shared/language/print';
import { refuseMalformed, sizeOf, type Program } from '../../shared/language/program';
import { randomProgram } from '../../shared/edits/random-program';
import { RULE_SETS } from '../../shared/world/world';
import { seededRandom, type Random } from '../../shared/random';
import { findSolvedPrograms, solveTask } from '../../shared/solver/solve';
import { CLASSIC_TASKS, exampleTask } from '../support/tasks';
import { isValid, shortestByTrying } from './brute-force';
import { EVERY_BLOCK, HARD_TASKS, labyrinth, snake, taskOf } from './hard-tasks';

const textsOf = (programs: readonly Program[]) => programs.map((program) => printProgram(program));
const solve = (task: Task, milliseconds?: number) => solveTask(task, { milliseconds, reproducible: true });

function randomTask(random: Random, blockLimit: number) {
  const tiles = random.shuffled([...'SG##.....']).join('');
  const toolbox = EVERY_BLOCK.filter(
    (type) => random.next() < (type === 'move' || type === 'turn' ? 0.9 : type === 'compass' ? 0.15 : 0.3),
  );
  const limits = Object.fromEntries(
    toolbox.filter(() => random.next() < 0.3).map((type) => [type, 1 + random.below(2)]),
  );
  const rest = { facing: random.pick(DIRECTIONS), rules: random.pick(RULE_SETS), limits, blockLimit };
  const task = taskOf(tiles.match(/.../g)!, toolbox, rest);
  const lockSome = (program: Program): Program =>
    program.map((block) => ({
      ...block,
      locks: random.next() < 0.6 ? (['undeletable', 'unmovable', 'uneditable'] as const) : undefined,
      bodies: block.bodies.map(lockSome),
    }));
  const heads = placeableHeads({ ...task, toolbox: ['move', 'turn', random.pick(EVERY_BLOCK)] });
  return { ...task, start: lockSome(randomProgram(heads, random.below(3), random)) };
}

describe('solveTask', () => {
  it.each(CLASSIC_TASKS)('proves a solution shortest that matches or beats the known one of %s', (name) => {
    const task = exampleTask(name);
    const { solutions, provedShortest } = solve({ ...task, solutions: [] });
    expect(provedShortest).toBe(true);
    expect(sizeOf(solutions[0])).toBeLessThanOrEqual(sizeOf(task.solutions[0]));
    expect(solutions.filter((solution) => !isValid(task, solution))).toEqual([]);
  });

  it('agrees with trying every program, on random tasks with locks and limits', () => {
    const random = seededRandom(7);
    const largest = 4;
    const outcomes = { solvable: 0, unsolvable: 0 };
    for (let round = 0; round < 120; round++) {
      const task = randomTask(random, largest);
      if (!isReachable(task.grids[0], task.grids[0].goal!)) continue;
      const shortest = shortestByTrying(task, largest);
      const { solutions, provedShortest, obstacle } = solve(task, 100);
      const found = {
        size: obstacle ? -1 : sizeOf(solutions[0]),
        proved: obstacle?.proved ?? provedShortest,
      };
      const about = JSON.stringify([
        task.grids[0].rows,
        task.grids[0].start,
        task.rules,
        task.toolbox,
        task.limits,
        printProgram(task.start, true),
      ]);
      expect(found, about).toEqual({ size: shortest, proved: true });
      outcomes[obstacle ? 'unsolvable' : 'solvable']++;
    }
    expect(Math.min(outcomes.solvable, outcomes.unsolvable)).toBeGreaterThan(15);
  });

  it.each(HARD_TASKS)('finds at most $size blocks for $name', ({ task, size }) => {
    const [solution] = solve(task, 2000).solutions;
    refuseMalformed(solution);
    expect(isValid(task, solution)).toBe(true);
    expect(sizeOf(solution)).toBeLessThanOrEqual(size);
  });

  it('puts the most natural of the shortest first', () => {
    expect(textsOf(solve(exampleTask('blockly-games/09')).solutions).slice(0, 2)).toEqual([
      'repeat until goal { if path ahead { move } else { turn left } }',
      'repeat until goal { if path ahead { } else { turn left }; move }',
    ]);
    expect(textsOf(solve(exampleTask('hour-of-code/08')).solutions)[0]).toBe(
      'repeat 4 { move }; turn left; repeat 5 { move }',
    );
  });

  it('chooses a count by a later run of its loop, where the first run does nothing', () => {
    const start =
      'locked repeat 2 { undeletable unmovable repeat ? { locked if path ahead { locked move } }; locked turn right }';
    const task = taskOf(['S', '.', '.', '.', 'G', '.'], [], { start, rules: 'blockly-games' });
    expect(textsOf(solve(task).solutions)).toEqual([
      'repeat 2 { repeat 4 { if path ahead { move } }; turn right }',
    ]);
  });

  it('does not walk past the goal under Blockly Games rules', () => {
    const start = 'locked repeat 3 { }';
    const sizeUnder = (rules: Task['rules']) =>
      sizeOf(solve(taskOf(['S.G.'], ['move', 'move back'], { rules, start })).solutions[0]);
    expect([sizeUnder('code.org'), sizeUnder('blockly-games')]).toEqual([2, 3]);
  });

  it('gives the same result every time, and does not claim a proof that it has not finished', () => {
    const task = taskOf(labyrinth(13, 3), ['move', 'turn', 'repeat']);
    const solved = solve(task, 200);
    expect(solved).toMatchObject({ provedShortest: false });
    expect(solve(task, 200)).toEqual(solved);
  });

  it.each([
    ['maze', 'goal at row 1, column 3 cannot be reached', taskOf(['SXG'], ['move'])],
    ['toolbox', 'no block that moves', taskOf(['S.G'], ['turn', 'repeat'])],
    ['toolbox', 'no block that turns', taskOf(['S.', '#G'], ['move', 'repeat'])],
    ['limits', 'no block that turns', taskOf(['S.', '#G'], ['move', 'turn'], { limits: { turn: 0 } })],
    ['blockLimit', 'limit of 2. The shortest solution has 3', taskOf(['S..G'], ['move'], { blockLimit: 2 })],
    ['limits', 'limit of 2 for “move”', taskOf(['S..G'], ['move', 'turn'], { limits: { move: 2 } })],
    ['toolbox', 'limit of 200 blocks', taskOf(snake(21), ['move', 'turn'])],
    [
      'start',
      'keeps the locked blocks',
      taskOf(['S.G'], ['move'], { start: 'locked move north', rules: 'blockly-games' }),
    ],
    ['start', 'has no count', taskOf(['S.G'], ['move'], { start: 'locked repeat ? { }' })],
    [
      'limits',
      'already over the limit',
      taskOf(['S.G'], ['move'], { start: 'locked move; locked move', limits: { move: 1 } }),
    ],
  ])('proves a task impossible and blames its %s: %s', (field, words, task) => {
    const { solutions, obstacle } = solve(task);
    expect(solutions).toEqual([]);
    expect(obstacle).toMatchObject({ proved: true, field, message: expect.stringContaining(words) });
  });

  it('tells a search that ran out of time from a proof', () => {
    const task = taskOf(labyrinth(13, 3), ['move', 'turn', 'repeat'], { blockLimit: 15 });
    expect(solve(task, 100).obstacle).toMatchObject({
      proved: false,
      message: expect.stringContaining('In the time allowed'),
    });
  });
});

describe('findSolvedPrograms', () => {
  it('gives programs that count as solved and are not listed, shortest first', () => {
    const task = exampleTask('blockly-games/06');
    const programs = findSolvedPrograms(task, 10);
    expect(textsOf(programs)[0]).toBe('repeat until goal { if path left { turn left }; move }');
    expect(programs.filter((program) => isSolved(task, program))).toHaveLength(10);
    expect(textsOf(programs)).not.toContain(printProgram(task.solutions[0]));
    expect(programs.map(sizeOf)).toEqual(programs.map(sizeOf).sort());
  });

  it('gives none where the listed solution is the only one', () => {
    expect(findSolvedPrograms(exampleTask('hour-of-code/04'), 10)).toEqual([]);
  });
});
