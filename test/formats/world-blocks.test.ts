import * as Blockly from 'blockly';
import { describe, expect, it } from 'vitest';
import { readProgram, readProgramToRun, toBlocklyJson } from '../../shared/interop/read-program';
import { parseProgram } from '../../shared/language/parse';
import { printProgram } from '../../shared/language/print';
import { toTask } from '../../shared/task/read-task';
import { wins } from '../../shared/task/task';
import { worldNamed } from '../../shared/worlds';

const titles = (fields: Record<string, string>) =>
  Object.entries(fields)
    .map(([name, value]) => `<title name="${name}">${value}</title>`)
    .join('');
const block = (type: string, fields: Record<string, string> = {}, inside = '', attributes = '') =>
  `<block type="${type}" ${attributes}>${titles(fields)}${inside}</block>`;
const socket = (name: string, inside: string) => `<value name="${name}">${inside}</value>`;
const body = (name: string, inside: string) => `<statement name="${name}">${inside}</statement>`;
const number = (value: number) => block('math_number', { NUM: String(value) });
const hat = (inside: string) => block('when_run', {}, `<next>${inside}</next>`);
const read = (blocks: string, world?: string) =>
  printProgram(
    readProgram(`<xml>${blocks}</xml>`, 'code.org', world ? worldNamed(world) : undefined).program,
    true,
  );
const MOVE = block('maze_moveForward');

describe('Code.org’s blocks', () => {
  it.each([
    [block('karel_if'), 'if at pile { }'],
    [block('karel_ifElse', { DIR: 'isPathForward' }), 'if path ahead { } else { }'],
    [block('maze_untilBlockedOrNotClear'), 'while at pile { }'],
    [block('maze_whileNotClear', { DIR: 'holePresent' }), 'while at hole { }'],
    [block('bee_n_forward', {}, socket('NUM', number(3))), 'repeat 3 { move }'],
    [block('bee_n_honey'), 'repeat ? { make honey }'],
    [block('bee_ifOnlyFlower'), 'if at flower { }'],
    [block('bee_ifElseFlower', { LOC: 'atHoneycomb' }), 'if at hive { } else { }'],
    [block('bee_ifNectarAmount'), 'if nectar = 0 { }'],
    [block('bee_ifNectarAmount', { OP: '&gt;', ARG2: '???' }), 'if nectar > ? { }'],
    [
      block('bee_whileNectarAmount', { ARG1: 'honeyAvailable', OP: '&lt;', ARG2: ' 03' }),
      'while honey < 3 { }',
    ],
    [block('bee_ifTotalNectar', { OP: '==', ARG2: '2' }), 'if nectar collected = 2 { }'],
    [block('bee_ifelseTotalNectar', { ARG1: 'honeyCreated' }), 'if honey made = 0 { } else { }'],
    [block('collector_collect_simplified'), 'collect'],
    [block('collector_whileCollectible'), 'while at gem { }'],
    [block('clew_while_path_ahead'), 'while path ahead { }'],
    [block('clew_if', { VALUE: 'nectar', OP: '&gt;', NUMBER: '2' }), 'if nectar > 2 { }'],
    [block('clew_if', { VALUE: 'at hive', OP: '&gt;', NUMBER: '2' }), 'if at hive { }'],
    [
      block(
        'controls_repeat_ext',
        {},
        socket(
          'TIMES',
          block('math_arithmetic', { OP: 'MULTIPLY' }, socket('A', number(2)) + socket('B', number(3))),
        ),
      ),
      'repeat 6 { }',
    ],
    [
      block(
        'controls_if',
        {},
        socket('IF0', block('maze_isPath', { DIR: 'isPathLeft' })) + body('DO0', MOVE),
      ),
      'if path left { move }',
    ],
    [
      block('controls_whileUntil', { MODE: 'UNTIL' }, socket('BOOL', block('maze_isPath'))),
      'until path ahead { }',
    ],
    [block('maze_nectar', {}, '', 'can_disconnect_from_parent="false"'), 'unmovable get nectar'],
  ])('%s is “%s”', (xml, text) => expect(read(xml)).toBe(text));

  it.each([
    ['ifAt%', 'if at % { }'],
    ['ifAt%Else', 'if at % { } else { }'],
    ['untilAt%', 'until at % { }'],
    ['ifHas%', 'if has % { }'],
    ['ifHas%Else', 'if has % { } else { }'],
    ['whileHas%', 'while has % { }'],
    ['untilHas%', 'until has % { }'],
  ])('harvester_%s has a form for each crop, and one with a dropdown', (pattern, text) => {
    const type = (word: string) => `harvester_${pattern.replace('%', word)}`;
    expect(read(block(type('Crop')))).toBe(text.replace('%', 'corn'));
    for (const crop of ['Corn', 'Pumpkin', 'Lettuce'])
      for (const xml of [block(type(crop)), block(type('Crop'), { LOC: crop })])
        expect(read(xml, 'harvester')).toBe(text.replace('%', crop.toLowerCase()));
  });

  it.each([
    [block('controls_for'), /“for” loop with a counter/],
    [block('controls_repeat_ext', {}, socket('TIMES', block('variables_get'))), /variables/],
    [block('procedures_callnoreturn', {}, '<mutation name="f"><arg name="n"/></mutation>'), /parameters/],
    [block('bee_ifNectarAmount', { OP: '!=' }), /“!=” is not a choice/],
    [block('bee_ifNectarAmount', { ARG2: '1.5' }), /whole number/],
    [block('controls_if', {}, socket('IF0', block('logic_boolean'))), /“logic_boolean”/],
    [hat(block('procedures_defnoreturn')), /inside another block/],
  ])('%s is refused', (xml, message) => expect(() => read(xml)).toThrow(message));
});

describe('Farmer’s blocks in other skins', () => {
  const digAll = hat(
    block(
      'maze_moveForward',
      {},
      `<next>${block('maze_whileNotClear', {}, body('DO', block('maze_dig')))}</next>`,
    ),
  );
  const winsIn = (world: string, kind: string, xml: string, goals?: Record<string, number>) => {
    const items = [{ row: 1, column: 2, kind, amount: 2 }];
    const task = toTask({
      format: 'clew-task/2',
      world,
      maze: ['S.'],
      facing: 'east',
      items,
      goals,
      toolbox: [],
    });
    return wins(task, readProgramToRun(`<xml>${xml}</xml>`, task));
  };

  it('lower the amount in a run, and get no nectar', () => {
    expect(winsIn('harvester', 'corn', digAll)).toBe(true);
    expect(winsIn('collector', 'gem', digAll)).toBe(true);
    for (const xml of [digAll, block('maze_dig')])
      expect(winsIn('bee', 'flower', xml, { nectar: 1 })).toBe(false);
    expect(() => winsIn('bee', 'flower', block('collector_collect'))).toThrow('“collect” is not a block');
  });

  it('are the world’s own for hints, where it has their like', () => {
    expect(read(digAll, 'collector')).toBe('move; while at gem { collect }');
    expect(() => read(block('maze_dig'), 'bee')).toThrow('“maze_dig” is not a block');
  });
});

describe('functions', () => {
  const call = block('procedures_callnoreturn', {}, '<mutation name="Go  On"/>');
  const definition = (attributes = '') =>
    block('procedures_defnoreturn', { NAME: 'go on' }, `<mutation/>${body('STACK', MOVE)}`, attributes);

  it.each([definition() + hat(call), hat(call) + definition(), definition() + call])(
    'lie anywhere: %s',
    (xml) => expect(read(xml)).toBe('function go on { move }; call go on'),
  );

  it('are not there when disabled', () =>
    expect(read(definition('disabled="true"') + hat(call))).toBe('call go on'));

  it('go through Blockly’s own blocks and back', () => {
    const text = 'function a <b> & "c" { repeat 2 { call z } }; function z { }; call a <b> & "c"';
    const workspace = new Blockly.Workspace();
    Blockly.serialization.workspaces.load(
      toBlocklyJson(parseProgram(text), 'blockly-games', 'code.org'),
      workspace,
    );
    const saved = [
      Blockly.serialization.workspaces.save(workspace),
      Blockly.Xml.domToText(Blockly.Xml.workspaceToDom(workspace)),
    ];
    for (const input of saved) expect(printProgram(readProgram(input, 'code.org').program)).toBe(text);
  });
});
