import * as Blockly from 'blockly/core';
import { CLEW_FIELD, clewBlockName } from '../../shared/interop/blockly/names';
import { tidyFunctionName } from '../../shared/language/functions';
import { LIMITS } from '../../shared/limits';
import { say } from '../../shared/wording/catalogue';
import { withoutEvents } from './events';
import { newFunctionName } from './offers';
import { messagesOf } from './options';

export const DEFINITION = clewBlockName('function');
const CALL = clewBlockName('call');

export function nameOn(block: Blockly.Block): string {
  return block.getFieldValue(CLEW_FIELD) as string;
}

function blocksOfType(workspace: Blockly.WorkspaceSvg, type: string): Blockly.BlockSvg[] {
  return workspace.getBlocksByType(type) as Blockly.BlockSvg[];
}

/** In the order of their names, as a program has them. */
export function definitionsIn(workspace: Blockly.WorkspaceSvg): Blockly.BlockSvg[] {
  return blocksOfType(workspace, DEFINITION).sort((a, b) => (nameOn(a) < nameOn(b) ? -1 : 1));
}

export function callsOf(workspace: Blockly.WorkspaceSvg, name: string): Blockly.BlockSvg[] {
  return blocksOfType(workspace, CALL).filter((call) => nameOn(call) === name);
}

/** The calls follow unrecorded, since undoing the new name brings them back in the same way. */
export function followRename(workspace: Blockly.WorkspaceSvg, event: Blockly.Events.BlockChange): void {
  if (event.name !== CLEW_FIELD || workspace.getBlockById(event.blockId ?? '')?.type !== DEFINITION) return;
  withoutEvents(() => {
    for (const call of callsOf(workspace, String(event.oldValue)))
      call.setFieldValue(event.newValue, CLEW_FIELD);
  });
}

/** Calls outlive their function, so that to delete it takes no block out of the program. */
export function markCallsWithoutFunction(workspace: Blockly.WorkspaceSvg): void {
  const names = definitionsIn(workspace).map(nameOn);
  for (const call of blocksOfType(workspace, CALL))
    call.getSvgRoot().classList.toggle('clew-no-function', !names.includes(nameOn(call)));
}

export function nameField(definition: Blockly.BlockSvg): Blockly.Field {
  const field = new Blockly.FieldTextInput('', (typed) => freeName(definition, typed), {
    spellcheck: false,
    ariaTypeName: say(messagesOf(definition), 'block.functionName'),
  });
  field.maxDisplayLength = LIMITS.functionName;
  return field as Blockly.Field;
}

/** A name that another function has gets a number. As in program text, spaces do not tell names apart. */
function freeName(definition: Blockly.BlockSvg, typed: string): string {
  const fit = (name: string, ending = ''): string =>
    tidyFunctionName(name.toLowerCase().slice(0, LIMITS.functionName - ending.length) + ending);
  const wanted = fit(/[^\s{};]/.test(typed) ? typed : newFunctionName(messagesOf(definition)));
  if (definition.workspace.isFlyout) return wanted;
  const lettersOf = (name: string): string => name.replaceAll(' ', '');
  const others = definitionsIn(definition.workspace).filter((other) => other !== definition);
  const taken = others.map((other) => lettersOf(nameOn(other)));
  let name = wanted;
  for (let number = 2; taken.includes(lettersOf(name)); number++) name = fit(wanted, ` ${number}`);
  return name;
}
