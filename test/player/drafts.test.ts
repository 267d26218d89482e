import { describe, expect, it } from 'vitest';
import { applyStep } from '../../renderer/player/apply-hint';
import { restoreDraft, toStacks } from '../../renderer/player/progress/saved-draft';
import { parseProgram } from '../../shared/language/parse';
import { exampleTask } from '../support/tasks';

const taskWith = (changes) => exampleTask('labyrinth/first-steps', changes);

describe('saved blocks', () => {
  it.each([
    [
      'are kept while the start code is',
      'move',
      'move',
      ['turn left', 'move'],
      ['turn left', 'move'],
      undefined,
    ],
    ['give way if they are just the old start code', 'turn left', 'move', ['move'], ['turn left'], undefined],
    ['come with an offer of new start code', 'turn left', '', ['move'], ['move'], 'offered'],
    ['of the last release come with that offer too', 'turn left', undefined, ['move'], ['move'], 'offered'],
    [
      'of the last release that hold the start code do not',
      'move',
      undefined,
      ['move; move'],
      ['move; move'],
      undefined,
    ],
    [
      'are set aside by new locked blocks',
      'locked turn left',
      'locked move',
      ['locked move; move'],
      ['locked turn left', 'move; move'],
      'imposed',
    ],
    [
      'keep an undeletable block that lies loose',
      'undeletable move',
      'undeletable move',
      ['', 'undeletable move'],
      ['', 'undeletable move'],
      undefined,
    ],
    ['give way if they are from another world', 'move', 'move', ['get nectar'], ['move'], undefined],
    ['give way if they are damaged', 'move', 'move', ['jump'], ['move'], undefined],
  ])('%s', (_, now, start, stacks, shown, offer) => {
    const { draft, newStart } = restoreDraft(taskWith({ start: now }), { stacks, start }, false);
    expect([toStacks(draft), newStart]).toEqual([shown, offer]);
  });
});

describe('“Do it for me”, adding a move,', () => {
  it.each([
    ['leaves loose blocks while there is room', {}, ['move'], ['move']],
    ['uses a loose block at its type’s limit', { limits: { move: 1 } }, ['move; turn left'], ['turn left']],
    ['uses the most like one at the total limit', { blockLimit: 2 }, ['move', 'turn left'], ['turn left']],
    ['gives up just one other block', { blockLimit: 2 }, ['repeat 2 { turn left }'], ['repeat 2 { }']],
    ['drops no undeletable block', { blockLimit: 1 }, ['undeletable turn left'], ['undeletable turn left']],
    ['brings back an undeletable block', { start: 'undeletable move' }, ['undeletable move'], []],
  ])('%s', (_, changes, before, after) => {
    const draft = { program: [], loose: before.map((text) => parseProgram(text)) };
    const edit = { kind: 'add', at: [0], head: { type: 'move', field: null } } as const;
    expect(toStacks(applyStep(taskWith(changes), draft, [edit]))).toEqual(['move', ...after]);
  });
});

it('“Do it for me” makes room under a limit on one choice', () => {
  const task = taskWith({ toolbox: ['compass'], solutions: [], limits: { 'move east': 1 } });
  const draft = { program: [], loose: [parseProgram('move east; move north')] };
  const edit = { kind: 'add', at: [0], head: { type: 'compass', field: 'east' } } as const;
  expect(toStacks(applyStep(task, draft, [edit]))).toEqual(['move east', 'move north']);
});
