import { describe, expect, it } from 'vitest';
import { checkTask } from '../../shared/checks/check-task';
import { hardenTask } from '../../shared/generate/harden';
import type { TaskFile } from '../../shared/task/task-file';
import { exampleFile } from '../support/tasks';
import { findRivalByTrying } from './promises';

function hardened(file: TaskFile) {
  const search = hardenTask(file, { seed: 1 });
  for (;;) {
    const step = search.next();
    if (step.done) return step.value;
  }
}

const task = (maze: string[], solution: string, toolbox: string, rest: Partial<TaskFile> = {}): TaskFile => ({
  format: 'clew-task/2',
  id: 'kept',
  maze,
  facing: 'east',
  solutions: [solution],
  toolbox: toolbox.split(', '),
  ...rest,
});

const LANE = ['#######', '#S....#', '#######'];
const FLOWERS = [3, 4, 5, 6].map((column) => ({ row: 2, column, kind: 'flower' }));

describe('hardening', () => {
  it.each([
    [
      'blocks one square',
      task(
        ['#####', '#S..#', '#...#', '#G..#', '#####'],
        'repeat 3 { move; move; turn right }',
        'move, turn, repeat',
      ),
      ['The square at row 3, column 2 is now a wall.'],
    ],
    [
      'opens one square',
      exampleFile('hour-of-code/20', { start: undefined }),
      [expect.stringMatching(/is now a path/)],
    ],
    [
      'adds a grid',
      task(
        ['#######', '#S...G#', '#######'],
        'repeat until goal { if path ahead { move } else { turn left } }',
        'move, turn, repeat until goal, if else',
      ),
      ['Grid 2 is new.'],
    ],
    [
      'covers a square',
      task(LANE, 'repeat 4 { move; if at flower { get nectar } }', 'move, get nectar, repeat, if at flower', {
        world: 'bee',
        items: FLOWERS,
        goals: { nectar: 4 },
      }),
      [
        expect.stringMatching(/unknown: flower or nothing/),
        'The goal for nectar is now 3, which every grid holds.',
      ],
    ],
    [
      'leaves an amount open',
      task(LANE, 'move; while at pile { dig }', 'move, dig, repeat, while at pile', {
        world: 'farmer',
        items: [{ row: 2, column: 3, kind: 'pile' }],
      }),
      [expect.stringMatching(/an amount from 1 to 4/)],
    ],
  ])('%s where that is enough', (_name, file, changes) => {
    expect(findRivalByTrying(file, 6)).toBeDefined();
    const result = hardened(file);
    expect(result).toMatchObject({ changes, open: [], unproved: [] });
    expect([result.file.id, result.file.solutions]).toEqual([file.id, file.solutions]);
    expect(findRivalByTrying(result.file, 6)).toBeUndefined();
    expect(checkTask(result.file).filter(({ code }) => code !== 'implausible')).toEqual([]);
  });

  it('keeps every solution winning', () => {
    const solutions = [
      'repeat until goal { if path ahead { move } else { turn left } }',
      'repeat until goal { move; if path left { turn left } }',
    ];
    const { file, open } = hardened(
      task(['#######', '#S...G#', '#######'], '', 'move, turn, repeat until goal, if, if else', {
        solutions,
      }),
    );
    expect(open).toEqual([]);
    expect(checkTask(file).filter(({ code }) => code !== 'implausible')).toEqual([]);
  });

  it('leaves a sound task as it is', () => {
    const file = exampleFile('hour-of-code/18');
    expect(hardened(file)).toEqual({ file, changes: [], cells: [], open: [], unproved: [] });
  });

  it('offers to require what no grid can force', () => {
    const file = exampleFile('hour-of-code/06', { idealBlocks: 5 });
    const { changes, open } = hardened(file);
    expect(changes).toEqual([]);
    expect(open).toEqual([
      {
        concept: 'loop',
        example: 'move; move; move; move; move',
        message: expect.stringMatching(/Require a loop, or set the ideal below 5/),
      },
    ]);
    expect(hardened({ ...file, requires: ['loop'] }).open).toEqual([]);
  });

  it('refuses a task with no working solution', () => {
    expect(() => hardened(exampleFile('hour-of-code/06', { solutions: [] }))).toThrow(/lists no solution/);
    expect(() => hardened(exampleFile('hour-of-code/06', { solutions: ['move'] }))).toThrow(
      /Solution 1 fails/,
    );
  });
});
