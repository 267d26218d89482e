import * as Blockly from 'blockly';
import { expect, it } from 'vitest';
import { toNewBlock } from '../../shared/interop/blockly/json';
import { readProgram, toBlocklyJson } from '../../shared/interop/read-program';
import { parseProgram } from '../../shared/language/parse';
import { printProgram } from '../../shared/language/print';
import { blocksXml } from '../support/levels';

const textOf = (input: string | object) => printProgram(readProgram(input, 'code.org').program, true);
const savedForms = (workspace: Blockly.Workspace) => [
  Blockly.serialization.workspaces.save(workspace),
  Blockly.Xml.domToText(Blockly.Xml.workspaceToDom(workspace)),
];

it.each(['controls_repeat', 'controls_repeat_ext'])('names a %s that Blockly builds', (type) => {
  const workspace = new Blockly.Workspace();
  Blockly.serialization.blocks.append(
    toNewBlock({ type: 'repeat', field: 7 }, { dialect: 'code.org', preferred: [type] }),
    workspace,
  );
  expect(workspace.getTopBlocks()[0].type).toBe(type);
  expect(savedForms(workspace).map(textOf)).toEqual(['repeat 7 { }', 'repeat 7 { }']);
});

it('reads each block’s own locks and id as Blockly saves them', () => {
  const workspace = new Blockly.Workspace();
  const loop = { type: 'controls_repeat', fields: { TIMES: 2 } };
  Blockly.serialization.blocks.append(
    {
      ...loop,
      id: 'outer',
      editable: false,
      inputs: { DO: { block: { ...loop, movable: false, next: { block: loop } } } },
      next: { block: { ...loop, deletable: false } },
    },
    workspace,
  );
  for (const saved of savedForms(workspace)) {
    expect(textOf(saved)).toBe(
      'uneditable repeat 2 { unmovable repeat 2 { }; repeat 2 { } }; undeletable repeat 2 { }',
    );
    expect(readProgram(saved, 'code.org').program[0].id).toBe('outer');
  }
});

it.each(['clew', 'code.org'] as const)('reads back unset dropdowns in %s’s names', (dialect) => {
  const text = 'undeletable turn ?; move ?; if ? { } else { if ? { } }';
  expect(textOf(toBlocklyJson(parseProgram(text), 'code.org', dialect))).toBe(text);
  expect(textOf(blocksXml(text, 'code.org', dialect))).toBe(text);
});

it.each(['&#11;', '&#1;', '&#x1F;', '\v'])('reads a comment with the control character %j', (character) =>
  expect(
    textOf(`<xml><block type="maze_moveForward"><comment>pasted${character}text</comment></block></xml>`),
  ).toBe('move'),
);
