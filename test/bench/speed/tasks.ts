import { readFileSync } from 'node:fs';
import { randomProgram } from '../../../shared/edits/random-program';
import { printProgram } from '../../../shared/language/print';
import { seededRandom, type Random } from '../../../shared/random';
import { toTask } from '../../../shared/task/read-task';
import { placeableHeads } from '../../../shared/task/toolbox';
import type { TaskFile } from '../../../shared/task/task-file';
import { CLASSIC_TASKS, examplePath } from '../../support/tasks';

/** As it is on disk, with nothing that only this version would understand. */
export const plainExample = (name: string): TaskFile => JSON.parse(readFileSync(examplePath(name), 'utf8'));

export const PUZZLE_18 = plainExample('hour-of-code/18');

/** A path whose legs go east and south in turn. */
function stairs(legs: readonly number[], toolbox: string[], solution: string): TaskFile {
  const cells = [[0, 0]];
  for (const [leg, length] of legs.entries())
    for (let step = 0; step < length; step++) {
      const [x, y] = cells.at(-1);
      cells.push(leg % 2 === 0 ? [x + 1, y] : [x, y + 1]);
    }
  const [lastX, lastY] = cells.at(-1);
  const rows = Array.from({ length: lastY + 1 }, () => Array(lastX + 1).fill('#'));
  for (const [x, y] of cells) rows[y][x] = '.';
  rows[0][0] = 'S';
  rows[lastY][lastX] = 'G';
  const maze = rows.map((row) => row.join(''));
  return { format: 'clew-task/1', maze, facing: 'east', toolbox, solutions: [solution] };
}

const turnAfter = (leg: number) => (leg % 2 === 0 ? 'turn right' : 'turn left');
const moves = (length: number) => Array(length).fill('move').join('; ');
const joinLegs = (walks: readonly string[]) =>
  walks.flatMap((walk, leg) => (leg === 0 ? walk : [turnAfter(leg - 1), walk])).join('; ');

export const withoutLoops = (legs: readonly number[]) =>
  stairs(legs, ['move', 'turn'], joinLegs(legs.map(moves)));

export const withLoopPerLeg = (legs: readonly number[]) =>
  stairs(legs, ['move', 'turn', 'repeat'], joinLegs(legs.map((length) => `repeat ${length} { move }`)));

function withOneLoop([across, down]: readonly number[], steps: number): TaskFile {
  const solution = `repeat until goal { ${moves(across)}; turn right; ${moves(down)}; turn left }`;
  return stairs(Array(steps).fill([across, down]).flat(), ['move', 'turn', 'repeat until goal'], solution);
}

function withCondition(twoLegs: readonly number[]): TaskFile {
  const solution = 'repeat until goal { move; if path right { turn right } }';
  return stairs(twoLegs, ['move', 'turn', 'repeat until goal', 'if'], solution);
}

function randomMaze(kind: number, random: Random): TaskFile {
  const between = (least: number, most: number) => least + random.below(most - least + 1);
  const legs = (count: number, least: number, most: number) =>
    Array.from({ length: count }, () => between(least, most));
  if (kind === 0) return withoutLoops(legs(between(2, 4), 1, 3));
  if (kind === 1) return withLoopPerLeg(legs(between(2, 3), 3, 6));
  if (kind === 2) return withOneLoop(legs(2, 1, 3), between(3, 5));
  return withCondition(legs(2, 3, 9));
}

/** The classic mazes, then seeded ones of four kinds. No two have the same grid and toolbox. */
export function lessonOf(count: number): TaskFile[] {
  const classics = CLASSIC_TASKS.map(plainExample);
  const random = seededRandom(1);
  const tasks = new Map<string, TaskFile>();
  for (let index = 0; tasks.size < count; index++) {
    const task = classics[index] ?? { ...randomMaze(index % 4, random), title: `Stairs ${index}` };
    const key = JSON.stringify([task.maze, task.toolbox]);
    if (!tasks.has(key)) tasks.set(key, task);
  }
  return [...tasks.values()];
}

/** Distinct random programs from the task's toolbox, in text. A small toolbox may give fewer than `count`. */
export function randomPrograms(task: TaskFile, count: number, fewestBlocks = 0, mostBlocks = 12): string[] {
  const heads = placeableHeads(toTask(task));
  const random = seededRandom(1);
  const programs = new Set<string>();
  for (let tries = 0; programs.size < count && tries < 3 * count; tries++) {
    const size = fewestBlocks + random.below(mostBlocks - fewestBlocks + 1);
    programs.add(printProgram(randomProgram(heads, size, random)));
  }
  return [...programs];
}
