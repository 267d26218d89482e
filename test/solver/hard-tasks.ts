import { toTask } from '../../shared/task/read-task';
import type { TaskFile } from '../../shared/task/task-file';
import { STEP_X, STEP_Y } from '../../shared/world/terrain';
import { seededRandom } from '../../shared/random';

export const taskOf = (maze: string[], toolbox: TaskFile['toolbox'], rest: Partial<TaskFile> = {}) =>
  toTask({ format: 'clew-task/1', maze, facing: 'east', toolbox, ...rest });

function draw(side: number, isPath: (x: number, y: number) => boolean, [goalX, goalY]: number[]) {
  const line = Array.from({ length: side }, (_, index) => index);
  const tileAt = (x: number, y: number) =>
    x + y === 0 ? 'S' : x === goalX && y === goalY ? 'G' : isPath(x, y) ? '.' : '#';
  return line.map((y) => line.map((x) => tileAt(x, y)).join(''));
}

/** Corridors with one way between any two cells, from the top left to the bottom right. */
export function labyrinth(side: number, seed: number) {
  const random = seededRandom(seed);
  const open = new Set(['0,0']);
  const dig = (x: number, y: number) => {
    for (const heading of random.shuffled([0, 1, 2, 3])) {
      const next = [x + 2 * STEP_X[heading], y + 2 * STEP_Y[heading]];
      if (next.some((part) => part < 0 || part >= side) || open.has(next.join())) continue;
      open.add(next.join()).add([x + STEP_X[heading], y + STEP_Y[heading]].join());
      dig(next[0], next[1]);
    }
  };
  dig(0, 0);
  const last = (side - 1) & ~1;
  return draw(side, (x, y) => open.has(`${x},${y}`), [last, last]);
}

const field = (side: number) => draw(side, () => true, [side - 1, side - 1]);

/** Along every other row, turning round at the ends. */
export const snake = (side: number) =>
  draw(side, (x, y) => y % 2 === 0 || x === (y % 4 === 1 ? side - 1 : 0), [side - 1, (side - 1) & ~3]);

function rubble(side: number, seed: number) {
  const random = seededRandom(seed);
  return draw(side, (x, y) => x + y < 3 || x + y > 2 * side - 5 || random.next() > 0.25, [
    side - 1,
    side - 1,
  ]);
}

export const EVERY_BLOCK = [
  'move',
  'move back',
  'turn',
  'compass',
  'repeat',
  'repeat until goal',
  'while path ahead',
  'if',
  'if else',
];

/** Tasks that are too large to search in full, or awkward, each with a size that the solver should reach. */
export const HARD_TASKS = [
  { name: 'a 50 × 50 field, moves and turns', size: 99, task: taskOf(field(50), ['move', 'turn']) },
  { name: 'a 50 × 50 field, every block', size: 3, task: taskOf(field(50), EVERY_BLOCK) },
  { name: 'a 50 × 50 snake, repeat', size: 13, task: taskOf(snake(50), ['move', 'turn', 'repeat']) },
  { name: 'a 50 × 50 snake, compass and repeat', size: 9, task: taskOf(snake(50), ['compass', 'repeat']) },
  { name: 'a 50 × 50 labyrinth, every block', size: 5, task: taskOf(labyrinth(50, 1), EVERY_BLOCK) },
  {
    name: 'a 50 × 50 labyrinth, if else, Blockly Games rules',
    size: 5,
    task: taskOf(labyrinth(50, 2), ['move', 'turn', 'repeat until goal', 'if else'], {
      rules: 'blockly-games',
    }),
  },
  {
    name: 'a 21 × 21 labyrinth, repeat',
    size: 102,
    task: taskOf(labyrinth(21, 3), ['move', 'turn', 'repeat']),
  },
  {
    name: '50 × 50 rubble, compass and repeat',
    size: 24,
    task: taskOf(rubble(50, 1), ['compass', 'repeat']),
  },
  { name: '50 × 50 rubble, every block', size: 5, task: taskOf(rubble(50, 1), EVERY_BLOCK) },
  {
    name: 'a 20 × 20 snake, four moves',
    size: 13,
    task: taskOf(snake(20), ['move', 'turn', 'repeat'], { limits: { move: 4 } }),
  },
  {
    name: 'a 20 × 20 snake, locked start code',
    size: 18,
    task: taskOf(snake(20), ['move', 'turn', 'repeat'], {
      start: 'locked repeat 4 { locked turn right; locked turn left }',
    }),
  },
  {
    name: 'a 21 × 21 labyrinth, limits and locks',
    size: 130,
    task: taskOf(labyrinth(21, 3), ['move', 'turn', 'repeat'], {
      start: 'locked move; locked repeat 2 { }; locked turn left',
      limits: { move: 85, turn: 60, repeat: 12 },
    }),
  },
];
