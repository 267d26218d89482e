import { describe, expect, it } from 'vitest';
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
