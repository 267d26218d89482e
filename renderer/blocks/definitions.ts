import * as Blockly from 'blockly/core';
import { BODY_INPUTS, CLEW_FIELD, WHEN_RUN, clewBlockName } from '../../shared/formats/blockly/names';
import { LIMITS } from '../../shared/limits';
import { BLOCKS, BLOCK_TYPES, UNSET, type BlockType } from '../../shared/program/blocks';
import { CHOICE, say, type Messages } from '../../shared/wording/catalogue';
import { choiceWords } from '../../shared/wording/names';
import { START_COLOUR, blockColour } from './colours';

export const HEADER_INPUT = 'HEADER';

/** Blockly's definitions are global, but each workspace has its own task's words. */
const MESSAGES = new WeakMap<Blockly.Workspace, Messages>();
const ARROWS: Messages = { 'turn left': '↺', 'turn right': '↻' };

export function setMessages(workspace: Blockly.Workspace, messages: Messages): void {
  MESSAGES.set(workspace, messages);
}

export function messagesOf({ workspace }: Blockly.BlockSvg): Messages {
  return MESSAGES.get(workspace.targetWorkspace ?? workspace) ?? {};
}

/** Null keeps the count that was there. */
function tidyCount(typed: string): string | null {
  const text = typed.normalize('NFKC').trim();
  if (/^\?*$/.test(text)) return UNSET;
  return /^\d+$/.test(text) && Number(text) <= LIMITS.repeatCount ? String(Number(text)) : null;
}

class CountField extends Blockly.FieldTextInput {
  protected override widgetCreate_(): HTMLInputElement | HTMLTextAreaElement {
    return Object.assign(super.widgetCreate_(), { inputMode: 'numeric' });
  }
}

function fieldFor(type: BlockType, messages: Messages): Blockly.Field | undefined {
  const { fields } = BLOCKS[type];
  if (fields === 'count') return new CountField(UNSET, tidyCount, { spellcheck: false }) as Blockly.Field;
  if (fields[0] === null) return undefined;
  const options = fields.map((field): Blockly.MenuOption => {
    const words = choiceWords(messages, { type, field });
    const arrow = ARROWS[`${type} ${field}`];
    return [arrow ? `${words} ${arrow}` : words, String(field), words];
  });
  return new Blockly.FieldDropdown(options) as Blockly.Field;
}

function draw(block: Blockly.BlockSvg, type: BlockType): void {
  const messages = messagesOf(block);
  const [before, after = ''] = say(messages, `block.${type}`).split(CHOICE);
  const header = block.appendDummyInput(HEADER_INPUT);
  const field = fieldFor(type, messages);
  if (before.trim()) header.appendField(before.trim());
  if (field) header.appendField(field, CLEW_FIELD);
  if (after.trim()) header.appendField(after.trim());
  BODY_INPUTS.slice(0, BLOCKS[type].bodyCount).forEach((name, index) => {
    if (index > 0)
      block.appendDummyInput().appendField(new Blockly.FieldLabel(say(messages, 'block.else'), 'clew-else'));
    block.appendStatementInput(name);
  });
  block.setPreviousStatement(true);
  block.setNextStatement(!BLOCKS[type].isFinal);
  block.setColour(blockColour(type));
}

/** Blockly takes immovable blocks along with one that is pulled out above them. Locked ones must stay. */
function unplug(this: Blockly.BlockSvg, healStack?: boolean): void {
  const next = this.getNextBlock();
  const isMovable = next?.isOwnMovable() ?? true;
  next?.setMovable(true);
  Blockly.BlockSvg.prototype.unplug.call(this, healStack);
  next?.setMovable(isMovable);
}

export function defineBlocks(): void {
  for (const type of BLOCK_TYPES) {
    Blockly.Blocks[clewBlockName(type)] = {
      init(this: Blockly.BlockSvg) {
        draw(this, type);
      },
      unplug,
    };
  }
  Blockly.Blocks[WHEN_RUN.clew] = {
    init(this: Blockly.BlockSvg) {
      this.appendDummyInput().appendField(say(messagesOf(this), 'block.start'));
      this.setNextStatement(true);
      this.setColour(START_COLOUR);
    },
  };
}
