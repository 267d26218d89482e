import * as Blockly from 'blockly/core';
import { CLEW_FIELD, clewBlockName } from '../../shared/interop/blockly/names';
import { tidyFunctionName } from '../../shared/language/functions';
import { LIMITS } from '../../shared/limits';
import { NEW_FUNCTION } from '../../shared/task/toolbox';
import { say, type Messages } from '../../shared/wording/catalogue';
import { FUNCTION_PREFIX } from '../../shared/wording/message';
import { functionWords } from '../../shared/wording/names';
import { withoutEvents } from './events';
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

/** Holds the name that the program has, and shows it in the pupil's language. */
export class NameField extends Blockly.FieldTextInput {
  private readonly messages: Messages;

  constructor(definition: Blockly.BlockSvg) {
    super('', (typed) => freeName(definition, typed), {
      spellcheck: false,
      ariaTypeName: say(messagesOf(definition), 'block.functionName'),
    });
    this.messages = messagesOf(definition);
    this.maxDisplayLength = LIMITS.functionName;
  }

  protected override getText_(): string {
    return super.getText_() ?? this.getEditorText_(this.getValue());
  }

  protected override getEditorText_(name: unknown): string {
    return functionWords(this.messages, String(name));
  }

  protected override getValueFromEditorText_(typed: string): string {
    const translated = Object.keys(this.messages).flatMap((key) =>
      key.startsWith(FUNCTION_PREFIX) ? key.slice(FUNCTION_PREFIX.length) : [],
    );
    const names = [NEW_FUNCTION + (/ \d+$/.exec(typed)?.[0] ?? ''), ...translated];
    return (
      names.find((name) => this.getEditorText_(name).toLowerCase() === typed.trim().toLowerCase()) ?? typed
    );
  }
}

/** A name that another function has gets a number. As in program text, spaces do not tell names apart. */
function freeName(definition: Blockly.BlockSvg, typed: string): string {
  const fit = (name: string, ending = ''): string =>
    tidyFunctionName(name.toLowerCase().slice(0, LIMITS.functionName - ending.length) + ending);
  const wanted = fit(/[^\s{};]/.test(typed) ? typed : NEW_FUNCTION);
  if (definition.workspace.isFlyout) return wanted;
  const lettersOf = (name: string): string => name.replaceAll(' ', '');
  const others = definitionsIn(definition.workspace).filter((other) => other !== definition);
  const taken = others.map((other) => lettersOf(nameOn(other)));
  let name = wanted;
  for (let number = 2; taken.includes(lettersOf(name)); number++) name = fit(wanted, ` ${number}`);
  return name;
}
