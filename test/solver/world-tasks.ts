import { toTask } from '../../shared/task/read-task';
import type { TaskFile } from '../../shared/task/task-file';
import type { ItemFile } from '../../shared/world/drawing-file';

type Legend = Record<string, Omit<ItemFile, 'row' | 'column'>>;

/** Each letter of the legend stands for an item on a path. */
export function drawn(rows: string[], legend: Legend) {
  return {
    maze: rows.map((row) => [...row].map((tile) => (tile in legend ? '.' : tile)).join('')),
    facing: 'east' as const,
    items: rows.flatMap((row, y) =>
      [...row].flatMap((tile, x) => (tile in legend ? [{ row: y + 1, column: x + 1, ...legend[tile] }] : [])),
    ),
  };
}

const taskOf = (
  world: string,
  rows: string[],
  legend: Legend,
  toolbox: string[],
  rest: Partial<TaskFile> = {},
) =>
  toTask({
    format: 'clew-task/2',
    world,
    ...drawn(rows, legend),
    toolbox: ['move', 'turn', ...toolbox],
    ...rest,
  });

const CROPS = ['pick corn', 'pick pumpkin', 'pick lettuce'];
const BAYS = ['S........', '#h#h###h#'];
const HIVES = { h: { kind: 'hive', amount: 3 } };
const VISIT = 'turn right; move; repeat 3 { make honey }; move back; turn left';
const bays = (toolbox: string[], rest: Partial<TaskFile>) =>
  taskOf('bee', BAYS, HIVES, ['move back', 'make honey', 'repeat', ...toolbox], {
    goals: { honey: 9 },
    ...rest,
  });
const markers = (row: string) => {
  const { maze, facing, items } = drawn([row], { m: { kind: 'marker' } });
  const bare = [...row].flatMap((tile, x) =>
    tile === '.' ? [{ row: 1, column: x + 1, kind: 'marker' }] : [],
  );
  return { maze, facing, items, after: { row: 1, column: row.length, facing, items: bare } };
};

/** Tasks with things on the squares, each with a size that the solver should reach. */
export const WORLD_TASKS = [
  {
    name: 'gems scattered over a field',
    size: 20,
    task: taskOf(
      'collector',
      ['S..g...', '.......', '.g...g.', '.......', '...g..g'],
      { g: { kind: 'gem' } },
      ['collect', 'repeat'],
    ),
  },
  {
    name: '4,096 grids of clouds, round a corner',
    size: 7,
    task: taskOf('bee', ['Scccccc', ...Array(6).fill('######c')], { c: { kind: ['flower', 'hive'] } }, [
      'get nectar',
      'make honey',
      'repeat',
      'if else at flower',
    ]),
  },
  {
    name: 'three crops of unknown kind, with one move',
    size: 10,
    milliseconds: 8000,
    task: taskOf(
      'harvester',
      ['S.ss', '###s', 's.s.'],
      { s: { kind: ['corn', 'pumpkin', 'lettuce'], amount: 2 } },
      [...CROPS, 'repeat', 'while', 'if', 'if else'],
      { limits: { move: 1 } },
    ),
  },
  {
    name: 'piles and holes of unknown depth',
    size: 9,
    task: taskOf(
      'farmer',
      ['S.p.h', '####.', '####p', '####.', 'h.p.h'],
      { p: { kind: 'pile', upTo: 2 }, h: { kind: 'hole', amount: 2, upTo: 3 } },
      ['dig', 'fill', 'repeat', 'while'],
    ),
  },
  {
    name: 'hives in bays, with a new function',
    size: 16,
    task: bays(['function'], { limits: { 'make honey': 1 }, requires: ['function'] }),
  },
  {
    name: 'hives in bays, with an empty function',
    size: 16,
    task: bays(['call'], { start: 'undeletable function visit { }', requires: ['function'] }),
  },
  {
    name: 'hives in bays, with a faulty function',
    size: 16,
    task: bays(['call'], {
      start: `undeletable function visit { ${VISIT.replace('3', '2')} }; move; call visit`,
      requires: ['function'],
    }),
  },
  {
    name: 'markers to turn over, in rows of three lengths',
    size: 5,
    task: toTask({
      format: 'clew-task/2',
      world: 'karel',
      ...markers('Sm..m'),
      moreGrids: [markers('S.mm.m.'), markers('Smm')],
      toolbox: ['move', 'turn', 'pick marker', 'put marker', 'repeat', 'while', 'if', 'if else'],
    }),
  },
];
