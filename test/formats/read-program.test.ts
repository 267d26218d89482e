import { describe, expect, it } from 'vitest';
import { InputError } from '../../shared/errors';
import { readProgram, toBlocklyJson } from '../../shared/interop/read-program';
import { withIds } from '../../shared/platform/vectors';
import { WORLDS } from '../../shared/worlds';
import { printProgram } from '../../shared/language/print';
import { randomProgram } from '../../shared/edits/random-program';
import { RULE_SETS, type Rules } from '../../shared/world/world';
import { seededRandom } from '../../shared/random';
import { blocksXml, writableHeads } from '../support/levels';

const read = (input: string | object, rules: Rules = 'code.org') =>
  printProgram(readProgram(input, rules).program, true);
const xml = (blocks: string) => `<xml xmlns="https://developers.google.com/blockly/xml">${blocks}</xml>`;
const block = (type: string, inside = '', attributes = '') =>
  `<block type="${type}" ${attributes}>${inside}</block>`;
const next = (below: string) => `<next>${below}</next>`;
const MOVE = block('maze_moveForward');
const RIGHT = '<title name="DIR">turnRight</title>';

describe('reading a program', () => {
  it('gives back any program, with its ids, from XML and JSON in either set of names', () => {
    const random = seededRandom(1);
    for (let round = 0; round < 400; round++) {
      const heads = writableHeads(random.pick(WORLDS));
      const program = withIds(randomProgram(heads, random.below(12), random));
      const [rules, dialect] = [random.pick(RULE_SETS), random.pick(['clew', 'code.org'] as const)];
      const json = toBlocklyJson(program, rules, dialect);
      for (const input of [json, JSON.stringify(json), xml(blocksXml(program, rules, dialect))]) {
        expect(readProgram(input, rules)).toEqual({ program, notes: [] });
      }
    }
  });

  it.each([
    ['a <title> as a <field>', block('maze_turn', RIGHT), 'turn right'],
    [
      'a count outside its dropdown',
      block('controls_repeat_dropdown', '<title name="TIMES" config="2-10">12</title>'),
      'repeat 12 { }',
    ],
    [
      'an unset count',
      block('controls_repeat_simplified', '<field name="TIMES">???</field>'),
      'repeat ? { }',
    ],
    [
      'a count in a number block',
      block(
        'controls_repeat_ext',
        '<value name="TIMES"><shadow type="math_number"><field name="NUM">4</field></shadow></value>',
      ),
      'repeat 4 { }',
    ],
    ['a move with a dropdown', block('maze_move', '<title name="DIR"> moveBackward\n</title>'), 'move back'],
    [
      'the other “while”',
      block('maze_untilBlockedOrNotClear', '<title name="DIR">isPathForward</title>'),
      'while path ahead { }',
    ],
    [
      'a block that cannot be deleted',
      block('maze_moveNorth', '', 'deletable="false"'),
      'undeletable move north',
    ],
    ['a block that cannot be moved', block('maze_moveForward', '', 'movable="false"'), 'unmovable move'],
  ])('reads %s', (_, blocks, text) =>
    expect(read(`\ufeff<?xml version="1.0"?>\r\n${xml(blocks)}`)).toBe(text),
  );

  it('reads an empty workspace as the empty program', () => {
    for (const input of ['', '<xml/>', '{}', { variables: [] }, { blocks: { blocks: [] } }])
      expect(read(input)).toBe('');
  });

  it('reads a dropdown that Code.org saved as XML inside JSON', () => {
    expect(read({ type: 'maze_turn', fields: { DIR: '<field name="DIR">turnRight</field>' } })).toBe(
      'turn right',
    );
  });
});

describe('blocks beside the program', () => {
  it('are left out under Code.org’s rules, and noted', () => {
    const disabled = block(
      'maze_turn',
      RIGHT + next(block('comment', next(MOVE), 'id="c"')),
      'disabled="true" id="d"',
    );
    const loose = block('some_other_block', next(MOVE), 'id="l"');
    const { program, notes } = readProgram(xml(loose + block('when_run', next(disabled))), 'code.org');
    expect(printProgram(program)).toBe('move');
    expect(notes).toEqual([
      { kind: 'loose', count: 2, blockIds: ['l'] },
      { kind: 'disabled', count: 1, blockIds: ['d'] },
      { kind: 'comment', count: 1, blockIds: ['c'] },
    ]);
  });

  it.each([{ enabled: false }, { disabledReasons: ['MANUALLY_DISABLED'] }])(
    'are disabled in JSON by %j',
    (state) => {
      expect(read({ type: 'maze_forever', ...state, next: { block: { type: 'maze_moveForward' } } })).toBe(
        'move',
      );
    },
  );

  it('all run under Blockly Games’ rules, from the top down; else the first stack is the program', () => {
    const stacks = xml(block('maze_turn', RIGHT, 'y="90"') + block('maze_moveForward', '', 'y="10"'));
    expect(read(stacks, 'blockly-games')).toBe('move; turn right');
    expect(read(stacks, 'code.org')).toBe('turn right');
  });

  it('cannot run after “repeat until goal”', () => {
    const stacks = xml(block('maze_forever') + block('maze_moveForward', '', 'y="200"'));
    expect(() => read(stacks, 'blockly-games')).toThrow(/Nothing can follow.*throw them away/);
  });
});

describe('a program that cannot be trusted', () => {
  const chain = (length: number) =>
    xml('<block type="maze_moveForward"><next>'.repeat(length) + '</next></block>'.repeat(length));
  const nest = (depth: number) =>
    xml('<block type="maze_if"><statement name="DO">'.repeat(depth) + '</statement></block>'.repeat(depth));

  it('is refused wherever it is cut off', () => {
    const program = 'move; repeat 3 { turn left }';
    for (const whole of [
      xml(blocksXml(program)),
      JSON.stringify(toBlocklyJson(readProgram(program, 'code.org').program)),
    ]) {
      for (let length = 1; length < whole.length; length++)
        expect(() => read(whole.slice(0, length))).toThrow(InputError);
    }
  });

  it.each([
    [xml(block('maze_forever', `<statement name="BODY">${MOVE}</statement>`)), /no input “BODY”/],
    [xml(block('maze_if', `<statement name="ELSE">${MOVE}</statement>`)), /no input “ELSE”/],
    [xml(block('maze_forever', MOVE)), /does not belong/],
    [xml(block('when_run', next(MOVE + MOVE))), /two blocks/],
    [xml(block('maze_turn', '<field name="DIR">up</field>')), /“up” is not a choice/],
    [xml(block('maze_turn', '<field name="WAY">turnRight</field>')), /no field “WAY”/],
    [xml(block('controls_repeat', '<field name="TIMES">101</field>')), /from 0 to 100/],
    [xml(block('maze_jump')), /“maze_jump” is not a block/],
    [xml(block('maze_forever', next(MOVE))), /Nothing can follow/],
    ['<html/>', /not a Blockly workspace/],
    ['{"program": "move"}', /not a Blockly workspace/],
    ['{"type": "when_run", "next": {"type": "maze_moveForward"}}', /under “block”/],
    ['{"type": "when_run", "Next": {"block": {"type": "maze_moveForward"}}}', /no part called “Next”/],
    ['{"type": "maze_turn", "field": {"DIR": "turnRight"}}', /no part called “field”/],
    [xml(block('maze_turn', `<field name="DIR">turnLeft${MOVE}</field>`)), /holds a tag/],
    ['<!DOCTYPE xml [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;&a;">]><xml>&b;</xml>', /entities/],
    ['<!DOCTYPE xml [<!ENTITY file SYSTEM "secret.txt">]><xml>&file;</xml>', /entities/],
    ['<!DOCTYPE xml SYSTEM "outside.dtd"><xml/>', /DOCTYPE/],
  ])('%s', (input, message) => expect(() => read(input)).toThrow(message));

  it('is refused past a limit, by name, and read up to it', () => {
    expect(readProgram(chain(200), 'code.org').program).toHaveLength(200);
    expect(() => read(nest(30))).not.toThrow();
    for (const length of [201, 50_000]) expect(() => read(chain(length))).toThrow(/200 blocks/);
    expect(() => read(nest(31))).toThrow(/30 levels/);
    expect(() => read(xml(' '.repeat(6e6)))).toThrow(/5 MB/);
  });

  it('is refused when an object holds itself', () => {
    const endless: Record<string, unknown> = { type: 'maze_moveForward' };
    endless.next = { block: endless };
    expect(() => read(endless)).toThrow(/200 blocks/);
  });
});
