import { describe, expect, it } from 'vitest';
import { conceptsOf } from '../../shared/language/concepts';
import { printProgram } from '../../shared/language/print';
import { sizeOf } from '../../shared/language/program';
import { seededRandom, type Random } from '../../shared/random';
import { findWinner } from '../../shared/solver/query';
import { solveTask } from '../../shared/solver/solve';
import { toTask } from '../../shared/task/read-task';
import type { TaskFile } from '../../shared/task/task-file';
import type { DrawingFile, ItemFile } from '../../shared/world/drawing-file';
import type { World } from '../../shared/world/world';
import { WORLDS } from '../../shared/worlds';
import { isValid, shortestByTrying } from './brute-force';
import { WORLD_TASKS } from './world-tasks';

const LARGEST = 4;

function randomDrawing(world: World, random: Random): DrawingFile {
  const length = 2 + random.below(2);
  const hasGoal = world.goalSquare === 'required';
  const maze = hasGoal ? random.pick([['S.G'], ['S..G'], ['S.', '#G'], ['SG']]) : ['S'.padEnd(length, '.')];
  const kinds = world.items.map(({ name }) => name);
  const isUnknown = (what: 'kind' | 'amount') => world.unknowns.includes(what) && random.next() < 0.25;
  const item = (column: number): ItemFile => ({
    row: 1,
    column,
    kind: isUnknown('kind') ? [random.pick(kinds), 'nothing'] : random.pick(kinds),
    amount: 1 + random.below(2),
    ...(isUnknown('amount') && { upTo: 3 }),
  });
  const items = kinds.length === 0 ? [] : [item(1 + random.below(2))];
  const left = random.next() < 0.3 ? [item(2)] : [];
  const after = { row: 1, column: 1 + random.below(2), facing: 'east' as const, items: left };
  return { maze, facing: 'east', items, ...(world.hasAfter && { after }) };
}

function randomFile(world: World, random: Random): TaskFile {
  const some = <T>(items: readonly T[], chance: number) => items.filter(() => random.next() < chance);
  const work = world.actions.filter(({ role }) => role === 'work').map(({ name }) => name);
  const test = () => {
    const { name, text = name } = random.pick(world.sensors.slice(0, 4));
    return text;
  };
  const controls = [
    'repeat',
    'repeat until goal',
    'function',
    ...['while', 'while', 'until', 'if', 'if', 'if else'].map((type) => `${type} ${test()}`),
  ];
  const toolbox = ['move', ...some(['turn right'], 0.4), ...work, ...random.shuffled(controls).slice(0, 2)];
  return {
    format: 'clew-task/2',
    world: world.name,
    ...randomDrawing(world, random),
    moreGrids: some([randomDrawing(world, random)], 0.3),
    goals: Object.fromEntries(some(world.totals ?? [], 0.4).map((name) => [name, 1])),
    toolbox,
    limits: Object.fromEntries(some(toolbox, 0.25).map((name) => [name, 1])),
    requires: some(['loop', 'condition', 'function'] as const, 0.08),
    requiredBlocks: some(toolbox, 0.05).map((name) => [name]),
    start: random.pick(['', '', '', 'locked move', 'undeletable move']),
    blockLimit: LARGEST,
  };
}

describe.each(WORLDS)('the solver in $title', (world) => {
  it('agrees with trying every program, on random tasks', () => {
    const random = seededRandom(11);
    const tally = { solvable: 0, unsolvable: 0, unproved: 0 };
    for (let round = 0; round < 25; round++) {
      const file = randomFile(world, random);
      const task = toTask(file);
      const about = JSON.stringify(file);
      const shortest = shortestByTrying(task, LARGEST);
      const { solutions, provedShortest, obstacle } = solveTask(task, {
        milliseconds: 40,
        reproducible: true,
      });
      expect(
        solutions.filter((solution) => !isValid(task, solution)),
        about,
      ).toEqual([]);
      // A required block may have to stand where no run goes. The solver can miss that, and then claims no proof.
      const isProved = obstacle?.proved ?? provedShortest;
      const hasNeeds =
        file.start?.includes('undeletable') || task.requires.length + task.requiredBlocks.length > 0;
      if (isProved || !hasNeeds) expect(obstacle ? -1 : sizeOf(solutions[0]), about).toBe(shortest);
      tally[obstacle ? 'unsolvable' : 'solvable']++;
      if (!isProved) tally.unproved++;

      if (obstacle) continue;
      const { answer } = findWinner(task, {
        largest: LARGEST,
        without: 'loop',
        anySize: true,
        work: 100_000,
      });
      const exists = shortestByTrying(task, LARGEST, (program) => !conceptsOf(program).has('loop')) >= 0;
      expect(hasNeeds ? [exists ? 'yes' : 'no', 'unknown'] : [exists ? 'yes' : 'no'], about).toContain(
        answer,
      );
    }
    expect(Math.min(tally.solvable, tally.unsolvable)).toBeGreaterThan(2);
    expect(tally.unproved).toBeLessThan(7);
  });
});

describe('tasks too large to search in full', () => {
  it.each(WORLD_TASKS)('finds at most $size blocks for $name', ({ task, size, milliseconds = 2000 }) => {
    const [solution = []] = solveTask(task, { milliseconds, reproducible: true }).solutions;
    expect(isValid(task, solution)).toBe(true);
    expect(sizeOf(solution), printProgram(solution)).toBeLessThanOrEqual(size);
  });

  it('gives the same result every time', () => {
    const solve = () => solveTask(WORLD_TASKS[0].task, { milliseconds: 100, reproducible: true });
    expect(solve()).toEqual(solve());
  });
});

describe('findWinner', () => {
  const square = toTask({
    format: 'clew-task/2',
    maze: ['S...', '###.', '###.', 'G...'],
    facing: 'east',
    toolbox: ['move', 'turn', 'repeat'],
  });

  it.each([
    [{ largest: 3 }, 'no'],
    [{ largest: 4 }, 'yes'],
    [{ largest: 4, without: 'nested loop' }, 'no'],
    [{ largest: 5, without: 'nested loop' }, 'yes'],
    [{ largest: 10, without: 'loop' }, 'no'],
    [{ largest: 11, without: 'loop' }, 'yes'],
    [{ largest: 30, without: ['turn'] }, 'no'],
    [{ largest: 4, work: 10, without: 'nested loop' }, 'unknown'],
  ] as const)('answers %j with %s', (query, answer) => {
    expect(findWinner(square, query).answer).toBe(answer);
  });
});
