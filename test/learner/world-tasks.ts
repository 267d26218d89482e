import { toPlayableTask } from '../../shared/checks/playable';
import { printProgram } from '../../shared/language/print';
import { WORLDS } from '../../shared/worlds';
import { TASK_FORMAT, type TaskFile } from '../../shared/task/task-file';

const row = (length: number) => ['#'.repeat(length), `S${'.'.repeat(length - 1)}`, '#'.repeat(length)];
const at = (column: number, kind: string | string[], amount = 1, upTo?: number) => ({
  row: 2,
  column,
  kind,
  amount,
  upTo,
});
const task = (world: string, rest: Partial<TaskFile>): TaskFile => ({
  format: TASK_FORMAT,
  world,
  maze: row(5),
  facing: 'east',
  toolbox: [],
  ...rest,
});

/** Tasks that need tests, functions or several grids. */
export const WORLD_TASKS: Record<string, TaskFile> = {
  'bee with clouds': task('bee', {
    items: [2, 3, 4, 5].map((column) => at(column, ['flower', 'hive'])),
    toolbox: ['move', 'turn', 'get nectar', 'make honey', 'repeat', 'if', 'if else'],
    solutions: ['repeat 4 { move; if at flower { get nectar } else { make honey } }'],
  }),
  'bee with a function': task('bee', {
    maze: ['#####', 'S..##', '##.##', '##...'],
    items: [at(3, 'flower', 3), { ...at(3, 'flower', 3), row: 4 }, { ...at(5, 'flower', 3), row: 4 }],
    goals: { nectar: 9 },
    toolbox: ['move', 'turn', 'get nectar', 'repeat', 'function'],
    solutions: [
      'function fetch { move; move; repeat 3 { get nectar } }; call fetch; turn right; call fetch; turn left; call fetch',
    ],
  }),
  'farmer with unknown amounts': task('farmer', {
    items: [at(3, 'pile', 1, 4), at(4, 'hole', 1, 3)],
    toolbox: ['move', 'turn', 'dig', 'fill', 'while'],
    solutions: ['move; move; while at pile { dig }; move; while at hole { fill }'],
  }),
  'harvester with until': task('harvester', {
    items: [at(4, 'pumpkin')],
    moreGrids: [{ maze: row(5), facing: 'east', items: [at(5, 'pumpkin')] }],
    toolbox: ['move', 'turn', 'pick corn', 'pick pumpkin', 'until', 'while'],
    solutions: ['until at pumpkin { move }; pick pumpkin'],
  }),
  'collector with a given function': task('collector', {
    items: [at(2, 'gem', 2), at(4, 'gem', 2), at(5, 'gem', 2)],
    toolbox: ['move', 'turn', 'collect', 'call'],
    start: 'function both { move; collect; collect }',
    solutions: ['function both { move; collect; collect }; call both; move; call both; call both'],
  }),
  'karel on two grids': task('karel', {
    items: [at(3, 'marker')],
    after: { row: 2, column: 5, facing: 'east' },
    moreGrids: [
      {
        maze: row(4),
        facing: 'east',
        items: [at(2, 'marker'), at(4, 'marker')],
        after: { row: 2, column: 4, facing: 'east' },
      },
    ],
    toolbox: ['move', 'turn', 'pick marker', 'put marker', 'while', 'if'],
    solutions: ['while path ahead { move; if at marker { pick marker } }'],
  }),
};

/** Those, and the task that a new one starts as in each world. */
export const TASKS_IN_EVERY_WORLD: [string, TaskFile][] = [
  ...WORLDS.map(({ name, starter }): [string, TaskFile] => {
    const file = task(name, { ...starter, toolbox: [...starter.toolbox] });
    return [`a new ${name} task`, { ...file, solutions: [printProgram(toPlayableTask(file).solutions[0])] }];
  }),
  ...Object.entries(WORLD_TASKS),
];
