import { describe, expect, it } from 'vitest';
import { checkTask } from '../../shared/checks/check-task';
import { parseTaskFile, printTaskFile } from '../../shared/task/task-file';

const HALL = { format: 'clew-task/1', maze: ['S..G'], facing: 'east', toolbox: ['move', 'turn', 'repeat'] };
const read = (changes: object) => parseTaskFile(JSON.stringify({ ...HALL, ...changes }));
const saved = (changes: object) => JSON.parse(printTaskFile(read(changes)));
const doubts = (changes: object) =>
  checkTask(read(changes))
    .filter(({ code }) => code === 'misspelt')
    .map(({ message }) => message);

describe('a task’s format', () => {
  it.each([
    { counts: [2] },
    { start: 'Undeletable move' },
    { start: 'turn ?' },
    { start: 'repeat ??? { }' },
    { milestones: ['if path ? { }'] },
    { pinnedHints: [{ program: 'move ?', next: '' }] },
    { format: 'clew-task/2' },
  ])('is the second for %j', (changes) => {
    expect(saved(changes).format).toBe('clew-task/2');
    expect(read(saved(changes))).toMatchObject(changes);
  });

  it('stays the first for all that the first can hold', () => {
    const changes = { start: 'locked move; repeat ? { }', tips: ['Which turn?'], approvedHints: [] };
    expect(saved(changes)).toEqual({ ...HALL, ...changes });
  });

  it('is refused if a newer version wrote it', () =>
    expect(() => read({ format: 'clew-task/3' })).toThrow(/needs a newer version/));

  it('keeps a first-format note whose name has since got a meaning', () =>
    expect(saved({ world: 'Narnia' })).toEqual({ ...HALL, 'world (note)': 'Narnia' }));
});

describe('a task’s keys', () => {
  it('are read in any case and spacing, in lists too', () => {
    const pin = { program: '', next: 'move' };
    const typed = {
      blocklimit: 1,
      Start: 'locked turn left',
      ideal_blocks: 1,
      'Pinned hints': [{ ...pin, Message: 'Go' }],
    };
    expect(saved(typed)).toEqual({
      ...HALL,
      blockLimit: 1,
      start: 'locked turn left',
      idealBlocks: 1,
      pinnedHints: [{ ...pin, message: 'Go' }],
    });
    expect(doubts(typed)).toEqual([]);
  });

  it.each([
    [{ blockLimt: 3 }, 'blockLimit'],
    [{ solution: 'move' }, 'solutions'],
    [{ ideal: 3 }, 'idealBlocks'],
    [{ titel: 'Hall' }, 'title'],
    [{ start: 'move', Start: 'turn left' }, 'start'],
    [{ Tips: 'Look' }, 'tips'],
    [{ pinnedHints: [{ program: '', next: 'move', mesage: 'Go' }] }, 'message'],
  ])('are named, and kept, where they cannot be read: %j', (changes, meant) => {
    expect(doubts(changes)).toEqual([expect.stringContaining(`Did you mean “${meant}”?`)]);
    expect(saved(changes)).toEqual({ ...HALL, ...changes });
  });

  it('are left alone where they are the author’s own', () => {
    const own = { notes: 'x', $schema: 'y', author: 'z', tags: [], name: 'n', constructor: 1 };
    expect([doubts(own), saved(own)]).toEqual([[], { ...HALL, ...own }]);
  });
});

it('names spaces in a row that may stand for cells', () => {
  expect(doubts({ maze: ['###', 'S  .G'] })).toEqual([
    expect.stringContaining('Row 2 of the maze has spaces'),
  ]);
  expect(doubts({ maze: [' S . . G ', '####'] })).toEqual([]);
});

it.each([
  [{ facing: 'up' }, '“facing” must be “north”, “east”, “south” or “west”, not “up”.'],
  [{ blockLimit: '3' }, '“blockLimit” must be a number without quotation marks, not “3”.'],
  [{ format: 'clew-task/2', counts: [2, 150] }, '“counts”, item 2 must be at most 100, not “150”.'],
  [{ maze: 'S..G' }, '“maze” must be a list in [ ], not “S..G”.'],
])('says in plain words what is wrong with %j', (changes, message) =>
  expect(() => read(changes)).toThrow(message),
);
