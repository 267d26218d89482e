import { describe, expect, it } from 'vitest';
import { findEdit, legalEdits } from '../../shared/edits/legal';
import type { TaskFile } from '../../shared/task/task-file';
import type { Task } from '../../shared/task/task';
import { placeableHeads } from '../../shared/task/toolbox';
import { applyEdit, type Edit } from '../../shared/language/edit';
import { stepOf } from '../../shared/edits/step';
import { DEFAULT_WORLD } from '../../shared/worlds';
import { blockTypesOf } from '../../shared/language/blocks';
import { parseProgram } from '../../shared/language/parse';
import { printProgram } from '../../shared/language/print';
import { blockAt, type Program } from '../../shared/language/program';
import { randomProgram } from '../../shared/edits/random-program';
import { seededRandom } from '../../shared/random';
import { CATALOGUE } from '../../shared/wording/catalogue';
import { entriesFor, findMessageProblem } from '../../shared/wording/descriptions';
import { describeEdit } from '../../shared/wording/edit-words';
import { buildLadder } from '../../shared/wording/ladder';
import { WORLDS } from '../../shared/worlds';
import { describeOutcome } from '../../shared/wording/outcome';
import { exampleTask } from '../support/tasks';

const taskWith = (changes: Partial<TaskFile> = {}) =>
  exampleTask('hour-of-code/01', {
    maze: ['#X###', 'S..G.', '#####'],
    facing: 'east',
    toolbox: blockTypesOf(DEFAULT_WORLD),
    solutions: ['move; move; move'],
    ...changes,
  });

const stagesOf = (task: Task, program: Program, edit: Edit, authorMessage?: string) =>
  buildLadder(task, program, {
    edit,
    step: stepOf({ edit, next: applyEdit(program, edit) }),
    reason: 'count',
    authorMessage,
  }).stages;

function ladder(from: string, to: string, changes: Partial<TaskFile> = {}, message?: string) {
  const program = parseProgram(from);
  return stagesOf(taskWith(changes), program, findEdit(program, parseProgram(to))!, message);
}

describe('the exact edit', () => {
  it.each([
    ['move', 'move; turn left', 'Add “turn left” after “move forward”.'],
    ['', 'move', 'Add “move forward” as your first block.'],
    ['move', 'turn left; move', 'Add “turn left” before “move forward”.'],
    ['move; move', 'move; turn left; move', 'Add “turn left” after the first “move forward”.'],
    ['repeat 2 { }', 'repeat 2 { move }', 'Add “move forward” inside “repeat 2 times”.'],
    [
      'repeat 2 { move }',
      'repeat 2 { move }; turn left',
      'Add “turn left” below the end of “repeat 2 times”.',
    ],
    [
      'if path left { move } else { }',
      'if path left { move } else { move }',
      'Add “move forward” in the “else” part of “if path left … else”.',
    ],
    [
      'move; repeat 2 { turn left; move }',
      'move; repeat 2 { turn left }',
      'Remove the second “move forward”.',
    ],
    ['move; repeat 2 { move }', 'move', 'Remove “repeat 2 times”, with all the blocks it holds.'],
    ['repeat 2 { move }', 'move', 'Remove “repeat 2 times”, but keep the blocks it holds.'],
    ['turn left', 'turn right', 'Change “turn left” to “turn right”.'],
    ['move; move; move', 'move; move; turn left', 'Replace the last “move forward” with “turn left”.'],
    [
      'repeat ? { move }',
      'repeat 3 { move }',
      'Fill in the count: change “repeat ? times” to “repeat 3 times”.',
    ],
    [
      'move; turn left',
      'repeat 2 { move; turn left }',
      'Put a new “repeat 2 times” around the marked blocks.',
    ],
    [
      'turn left; repeat 2 { move }',
      'repeat 2 { turn left; move }',
      'Move “turn left” so that it is before “move forward” inside “repeat 2 times”.',
    ],
  ])('from “%s” to “%s”', (from, to, text) => {
    expect(ladder(from, to)[2].text).toBe(text);
  });

  it('never reads the same for edits with different results', () => {
    const task = taskWith({ toolbox: ['move', 'turn', 'repeat', 'if else'], maze: ['SG'] });
    const random = seededRandom(1);
    for (let round = 0; round < 40; round++) {
      const program = randomProgram(placeableHeads(task), 2 + (round % 9), random);
      const texts = legalEdits(task, program).map(({ edit }) => describeEdit(task, program, edit));
      expect(
        texts.filter((text, index) => texts.indexOf(text) !== index),
        printProgram(program),
      ).toEqual([]);
    }
  });

  it('numbers a block when the counting words run out', () => {
    const moves = Array<string>(14).fill('move');
    expect(ladder(moves.join(';'), moves.with(11, 'turn left').join(';'))[2].text).toContain(
      '“move forward” number 12',
    );
  });
});

describe('what happened', () => {
  const games = { rules: 'blockly-games' } as const;
  it.each<[string, Partial<TaskFile>, string, number[][], number[][]]>([
    ['', {}, 'Your program has no blocks yet.', [], [[0, 1]]],
    ['turn left; move', {}, '“move forward” bumps into a wall.', [[1]], [[0, 0]]],
    [
      'move; turn left; move',
      {},
      'The marked “move forward” bumps into something that is in the way.',
      [[2]],
      [[1, 0]],
    ],
    ['move back', {}, '“move backward” goes off the edge of the maze.', [[0]], [[0, 1]]],
    ['move', {}, 'Your program ends before it gets to the goal.', [], [[1, 1]]],
    ['turn left', {}, 'Your program ends without leaving the start.', [], [[0, 1]]],
    [
      'repeat 4 { move }',
      games,
      'Your program gets to the goal, but then it keeps going.',
      [],
      [
        [3, 1],
        [4, 1],
      ],
    ],
    [
      'repeat until goal { turn left }',
      {},
      '“repeat until goal” goes on and on, and never gets to the goal.',
      [[0]],
      [[0, 1]],
    ],
    [
      'repeat 99 { repeat 98 { repeat 97 { turn left } } }',
      {},
      '“repeat 99 times” goes on and on, and never gets to the goal.',
      [[0]],
      [[0, 1]],
    ],
    ['move; repeat 2 { }', {}, 'There is nothing inside “repeat 2 times” yet.', [[1]], []],
    ['repeat until goal { }', games, 'There is nothing inside “repeat until goal” yet.', [[0]], []],
    ['if path left { }; move', games, 'Your program ends before it gets to the goal.', [], [[1, 1]]],
    ['repeat ? { move }', {}, '“repeat ? times” has no count yet. It needs a number.', [[0]], []],
    ['move; move; move; move', {}, 'You got to the goal! You used 4 blocks. Can you do it with 3?', [], []],
    ['move; move; move', { blockLimit: 2 }, 'You have 3 blocks, but this puzzle allows only 2.', [], []],
    [
      'move; move',
      { limits: { move: 1 } },
      'You have 2 “move forward” blocks, but this puzzle allows only 1.',
      [[0], [1]],
      [],
    ],
    [
      'turn left; turn right',
      { limits: { turn: 1 } },
      'You have 2 “turn left/right” blocks, but this puzzle allows only 1.',
      [[0], [1]],
      [],
    ],
    ['turn left', { toolbox: ['move'] }, '“turn left” is not one of the blocks for this puzzle.', [[0]], []],
    [
      'move',
      { start: 'locked move; locked turn left' },
      'This puzzle starts with “turn left”, and that block has to stay in its place.',
      [],
      [],
    ],
    ['move; move; move', {}, 'You solved the puzzle!', [], []],
  ])('to “%s” with %j', (program, changes, text, blocks, cells) => {
    expect(describeOutcome(taskWith(changes), parseProgram(program))).toEqual({
      text,
      blocks,
      cells: cells.map(([x, y]) => ({ x, y })),
    });
  });

  it('names the unfinished block that the hint mends', () => {
    expect(ladder('repeat 2 { }; repeat 3 { }', 'repeat 2 { }; repeat 3 { move }')[0].blocks).toEqual([[1]]);
  });
});

describe('the ladder', () => {
  it('marks the block, and the cell where the run would first differ, before it gives the edit away', () => {
    expect(ladder('move; turn left; move', 'move; move; move')[1]).toEqual({
      kind: 'where to look',
      text: 'Look at “turn left”. Would another block work better?',
      blocks: [[1]],
      cells: [{ x: 1, y: 1 }],
    });
  });

  it('has whole sentences and real blocks for any edit of any program', () => {
    const random = seededRandom(2);
    for (let round = 0; round < 150; round++) {
      const task = taskWith({ rules: round % 2 ? 'code.org' : 'blockly-games' });
      const program = randomProgram(
        [...placeableHeads(task), { type: 'repeat', field: '?' }],
        round % 8,
        random,
      );
      for (const { text, blocks } of stagesOf(task, program, random.pick(legalEdits(task, program)).edit)) {
        expect(text).toMatch(/^[A-Z“][^{}]+[.?!]$/);
        expect(text).not.toMatch(/undefined|null| {2}/);
        for (const path of blocks) expect(blockAt(program, path)).toBeDefined();
      }
    }
  });

  it('opens with a misconception’s message and ends with a pin’s, both word for word', () => {
    const misconceptions = [
      { name: 'Left and right', message: 'Which is {block} left?', programs: ['TURN left'] },
    ];
    const stages = ladder('turn left', 'move', { misconceptions }, 'just {name} walk');
    expect([stages[0].text, stages[2].text]).toEqual(['Which is {block} left?', 'just {name} walk']);
    expect(ladder('turn right', 'move', { misconceptions })[0].text).not.toContain('Which');
  });

  it('can be translated, block names included', () => {
    const messages = {
      'player.language': 'de',
      'edit.add': '{place}: {name} einfügen.',
      'place.after': 'nach {block}',
      'name.nth': 'dem {ordinal} {name}',
      'name.ordinals': 'ersten, zweiten',
      'name.quoted': '„{words}“',
      'block.move': 'vorwärts',
      'block.turn': '{choice} drehen',
      'choice.turn.left': 'links',
      'run.stopped': ' ',
    };
    const stages = ladder('move; move', 'move; move; turn left', { messages });
    expect(stages[2].text).toBe('Nach dem zweiten „vorwärts“: „links drehen“ einfügen.');
    expect(stages[0].text).toBe(CATALOGUE['run.stopped']);
  });
});

describe('the catalogue', () => {
  it('gives an editor a group and a description for each message, and accepts its own texts', () => {
    for (const { key, group, description, text } of entriesFor(WORLDS)) {
      expect(`${group} ${description}`).not.toContain('undefined');
      expect(findMessageProblem(key, text)).toBeUndefined();
    }
  });

  it.each([
    ['edit.ad', 'Add.', 'not a message'],
    ['edit.add', 'Add {nome}.', 'can use {name}, {place}'],
    ['block.turn', 'drehen', 'needs {choice}'],
  ])('finds the fault in %s = “%s”', (key, text, problem) => {
    expect(findMessageProblem(key, text)).toContain(problem);
  });
});
