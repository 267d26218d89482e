import { expect, it } from 'vitest';
import corpus from '../../grammars/correct-programs.json';
import { parseMaze, type Cell } from '../../shared/world/terrain';
import { BLOCK_TYPES } from '../../shared/language/blocks';
import { parseProgram } from '../../shared/language/parse';
import { countOf, sizeOf, type Program } from '../../shared/language/program';
import { traceProgram } from '../../shared/language/run';
import { seededRandom } from '../../shared/random';

const SIDE = 15;
const texts = Object.values(corpus).flat();
const random = seededRandom(1);
const mazes = Array.from({ length: 1500 }, (_, round) => {
  const walls = 0.05 + (round % 5) / 10;
  const tileAt = (x: number, y: number) =>
    x === 7 && y === 7 ? 'S' : x + y === 0 ? 'G' : random.next() < walls ? '#' : '.';
  const line = Array.from({ length: SIDE }, (_, index) => index);
  return parseMaze(
    line.map((y) => line.map((x) => tileAt(x, y)).join('')),
    'east',
  );
});

/** Puts the goal on the last new cell that the program gets to. */
function winsWithEveryBlock(maze: (typeof mazes)[number], program: Program) {
  const run = (goal: Cell) => traceProgram({ maze: { ...maze, goal }, rules: 'code.org' }, program);
  const visited = new Map(run({ x: -1, y: -1 }).trace.map(({ pose }) => [`${pose.x} ${pose.y}`, pose]));
  if (visited.size < 2) return false;
  const { outcome, trace } = run([...visited.values()].at(-1)!);
  return outcome === 'won' && new Set(trace.map(({ path }) => path.join())).size === sizeOf(program);
}

it('has only programs that win some maze, running every block', () => {
  const losers = texts.filter((text) => {
    const program = parseProgram(text);
    return !mazes.some((maze) => winsWithEveryBlock(maze, program));
  });
  expect(losers).toEqual([]);
});

it.each(BLOCK_TYPES)('has several programs with “%s”', (type) => {
  expect(texts.filter((text) => countOf(parseProgram(text), type) > 0).length).toBeGreaterThan(9);
});
