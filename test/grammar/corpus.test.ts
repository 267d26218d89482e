import { expect, it } from 'vitest';
import corpus from '../../grammars/correct-programs.json';
import { parseProgram } from '../../shared/language/parse';
import { countOf, sizeOf, type Program } from '../../shared/language/program';
import { blocksThatRun, traceProgram } from '../../shared/language/run';
import { seededRandom } from '../../shared/random';
import { wins } from '../../shared/task/task';
import { readGrids } from '../../shared/world/read-grids';
import type { Cell } from '../../shared/world/terrain';
import { DEFAULT_WORLD as world } from '../../shared/worlds';

const SIDE = 15;
const texts = Object.values(corpus).flat();
const random = seededRandom(1);
const mazes = Array.from({ length: 1500 }, (_, round) => {
  const walls = 0.05 + (round % 5) / 10;
  const tileAt = (x: number, y: number) =>
    x === 7 && y === 7 ? 'S' : x + y === 0 ? 'G' : random.next() < walls ? '#' : '.';
  const line = Array.from({ length: SIDE }, (_, index) => index);
  return readGrids(world, [
    { maze: line.map((y) => line.map((x) => tileAt(x, y)).join('')), facing: 'east' },
  ])[0];
});

/** Puts the goal on the last new cell that the program gets to. */
function winsWithEveryBlock(maze: (typeof mazes)[number], program: Program) {
  const withGoal = (goal: Cell) => ({ world, grids: [{ ...maze, goal }], rules: 'code.org' as const });
  const { trace } = traceProgram(withGoal({ x: -1, y: -1 }), program);
  const visited = new Map(trace.map(({ state: { x, y } }) => [`${x} ${y}`, { x, y }]));
  if (visited.size < 2) return false;
  const field = withGoal([...visited.values()].at(-1)!);
  return wins(field, program) && blocksThatRun(field, program).size === sizeOf(program);
}

it('has only programs that win some maze, running every block', () => {
  const losers = texts.filter((text) => {
    const program = parseProgram(text);
    return !mazes.some((maze) => winsWithEveryBlock(maze, program));
  });
  expect(losers).toEqual([]);
});

it.each([
  ...world.actions.map(({ name }) => name),
  'repeat',
  'repeat until goal',
  'while',
  'if',
  'if else',
  'call',
])('has several programs with “%s”', (type) => {
  expect(texts.filter((text) => countOf(parseProgram(text), type) > 0).length).toBeGreaterThan(9);
});
