import { describe, expect, it } from 'vitest';
import { findEdit } from '../../shared/edits/legal';
import { toBlocklyJson } from '../../shared/interop/read-program';
import { createHinter } from '../../shared/hints/hinter';
import { answerInput } from '../../shared/platform/answer-input';
import type { HintOptions } from '../../shared/platform/api';
import { answerWorkspace } from '../../shared/platform/hints';
import { withIds } from '../../shared/platform/vectors';
import { parseProgram } from '../../shared/language/parse';
import { unpractised } from '../support/bundles';
import { blocksXml } from '../support/levels';
import { exampleFile } from '../support/tasks';

const bundle = await unpractised(exampleFile('hour-of-code/01'));
const workspace = (text: string) =>
  `<xml>${blocksXml(withIds(parseProgram(text), 'b')).replace('"when_run"', '"when_run" id="hat"')}</xml>`;

/** A pin decides the edit, so that each kind can be looked at. */
function editFor(
  program: string,
  next: string,
  input: string | object = workspace(program),
  options?: HintOptions,
) {
  const task = {
    ...bundle.task,
    toolbox: [...bundle.task.toolbox, 'repeat' as const, 'if else' as const],
    pinnedHints: [{ program, next }],
  };
  const answer = answerWorkspace(createHinter({ ...bundle, task }), input, options);
  return answer.status === 'hint' ? answer.edit : answer;
}

describe('an edit is addressed by the caller’s ids and names', () => {
  const MOVE = { type: 'maze_moveForward' };

  it.each([
    [
      'turn left',
      'move; turn left',
      { kind: 'add', blockIds: [], block: MOVE, place: { connection: 'next', blockId: 'hat' } },
    ],
    [
      'turn left',
      'turn left; move',
      { kind: 'add', place: { connection: 'next', blockId: 'b-0', path: [1] } },
    ],
    [
      'if path left { } else { }',
      'if path left { } else { move }',
      { place: { connection: 'ELSE', blockId: 'b-0' } },
    ],
    ['turn left; move', 'turn left', { kind: 'remove', blockIds: ['b-1'], paths: [[1]] }],
    [
      'turn left',
      'turn right',
      { kind: 'change', blockIds: ['b-0'], block: { type: 'maze_turn', fields: { DIR: 'turnRight' } } },
    ],
    [
      'turn left; move',
      'repeat 2 { turn left; move }',
      { kind: 'wrap', blockIds: ['b-0', 'b-1'], block: { fields: { TIMES: '2' } } },
    ],
    ['repeat 2 { turn left }', 'turn left', { kind: 'unwrap', blockIds: ['b-0'] }],
    [
      'turn left; repeat 2 { }',
      'repeat 2 { turn left }',
      { kind: 'move', blockIds: ['b-0'], place: { connection: 'DO', blockId: 'b-1' } },
    ],
  ])('%s → %s', (program, next, edit) => expect(editFor(program, next)).toMatchObject(edit));

  it('in Clew’s names for a workspace that has them', () => {
    expect(editFor('', 'move', toBlocklyJson([]))).toMatchObject({ block: { type: 'clew_move' } });
  });

  it('in the toolbox’s names, at the top of an empty workspace', () => {
    expect(editFor('', 'move', '<xml/>', { blockTypes: ['maze_move'] })).toMatchObject({
      block: { type: 'maze_move', fields: { DIR: 'moveForward' } },
      place: { connection: 'top' },
    });
  });

  it('with its own type for a block whose field changes', () => {
    const input = workspace('repeat 5 { }').replace('controls_repeat', 'controls_repeat_dropdown');
    const edit = editFor('repeat 5 { }', 'repeat 2 { }', input, { blockTypes: ['controls_repeat'] });
    expect(edit).toMatchObject({ block: { type: 'controls_repeat_dropdown' } });
  });
});

describe('in a world with items and functions', async () => {
  const bee = await unpractised({
    format: 'clew-task/2',
    world: 'bee',
    maze: ['S..'],
    facing: 'east',
    items: [{ row: 1, column: 2, kind: ['flower', 'nothing'] }],
    toolbox: ['move', 'get nectar', 'if at flower', 'if nectar', 'function'],
    solutions: ['move; if at flower { get nectar }'],
  });
  /** The edit is given, since a pin that leads away from the solution would give way. */
  function answerFor(input: string, next: string, program: string) {
    const edit = findEdit(parseProgram(program), parseProgram(next))!;
    const hint = () => ({
      status: 'hint' as const,
      next,
      message: '',
      edit,
      step: { to: next, reason: 'count' as const, kind: 'edit' as const, edits: [edit] },
      stages: [],
      source: 'pin' as const,
    });
    return answerWorkspace({ ...createHinter(bee), hint }, input);
  }
  const CALL = { type: 'procedures_callnoreturn', extraState: { name: 'Go On' } };

  it.each([
    [
      'move; move',
      'function do something { move; move }; call do something',
      {
        kind: 'extract',
        blockIds: ['b-0', 'b-1'],
        block: { extraState: { name: 'do something' } },
        definition: { type: 'procedures_defnoreturn', fields: { NAME: 'do something' } },
      },
    ],
    [
      'function go on { move; move }; move; move',
      'function go on { move; move }; call go on',
      { kind: 'reuse', blockIds: ['b-1', 'b-2'], block: CALL, function: { blockIds: ['b-0'] } },
    ],
    [
      'function go on { move; move }; call go on',
      'function go on { move; move }; move; move',
      { kind: 'inline', blockIds: ['b-1'], function: { blockIds: ['b-0'] } },
    ],
    [
      'function go on { move }',
      'function go on { move }; call go on',
      { kind: 'add', block: CALL, place: { connection: 'next', blockId: 'hat' } },
    ],
    ['function go on { }', 'function go on { move }', { place: { connection: 'STACK', blockId: 'b-0' } }],
    ['move', 'function do something { }; move', { kind: 'add', place: { connection: 'apart' } }],
    [
      'move',
      'move; if nectar = 1 { }',
      { block: { type: 'bee_ifNectarAmount', fields: { ARG1: 'nectarRemaining', OP: '==', ARG2: '1' } } },
    ],
  ])('%s → %s', (program, next, edit) =>
    expect(answerFor(workspace(program).replaceAll('go on', 'Go On'), next, program)).toMatchObject({ edit }),
  );

  it('names the grid that fails, with what lies on it', () => {
    const gridFor = (text: string) => {
      const answer = answerWorkspace(createHinter(bee), text);
      return answer.status === 'hint' && answer.stages[0].grid;
    };
    expect(gridFor('move')).toEqual({
      index: 0,
      drawing: 0,
      items: [{ x: 1, y: 0, kind: 'flower', amount: 1 }],
    });
    expect(gridFor('move; get nectar')).toEqual({ index: 1, drawing: 0, items: [] });
  });

  it.each(['<xml><block type="maze_dig"/></xml>', '<xml><block type="clew_dig"/></xml>', 'dig'])(
    'refuses a block of another world: %s',
    (input) =>
      expect(answerWorkspace(createHinter(bee), input)).toMatchObject({
        status: 'error',
        message: expect.stringContaining('dig” is not a block'),
      }),
  );
});

it('mentions blocks that do not run, and changes nothing else', () => {
  const hinter = createHinter(bundle);
  const extras = [
    '<block type="maze_turn"/>',
    '<block type="maze_turn" disabled="true"/>',
    '<block type="comment"/>',
  ];
  for (const extra of extras) {
    const [solved, unsolved] = ['move; move', 'move'].map((text) =>
      answerInput(hinter, `<xml>${blocksXml(text)}${extra}</xml>`),
    );
    expect(solved).toEqual({ status: 'solved', message: expect.stringMatching(/do not run/) });
    expect(unsolved).toMatchObject({
      next: 'move; move',
      message: expect.stringContaining(solved.message as string),
    });
  }
});
