import * as Blockly from 'blockly/core';
import { BODY_INPUTS, CLEW_FIELD, WHEN_RUN, clewBlockName } from '../../shared/interop/blockly/names';
import { LOCK_ATTRIBUTES } from '../../shared/interop/blockly/stack';
import { LIMITS } from '../../shared/limits';
import type { Task } from '../../shared/task/task';
import { ALL_COUNTS, BLOCKS, BLOCK_TYPES, type BlockType } from '../../shared/language/blocks';
import { CHOICE, say, type Messages } from '../../shared/wording/catalogue';
import { choiceWords } from '../../shared/wording/names';
import { START_COLOUR, blockColour } from './colours';
import { BlockDrag } from './dragging';
import { ChoiceField, CountField } from './fields';

export const HEADER_INPUT = 'HEADER';

type Setup = Partial<Pick<Task, 'messages' | 'counts'>>;

/** Blockly's definitions are global, but each workspace has its own task's words and counts. */
const SETUPS = new WeakMap<Blockly.Workspace, Setup>();
const ARROWS: Messages = { 'turn left': '↺', 'turn right': '↻' };
const LOCK_KEYS = ['data', ...Object.values(LOCK_ATTRIBUTES)];

export function setUpBlocks(workspace: Blockly.Workspace, setup: Setup): void {
  SETUPS.set(workspace, setup);
}

function setupOf({ workspace }: Blockly.BlockSvg): Setup {
  return SETUPS.get(workspace.targetWorkspace ?? workspace) ?? {};
}

export function messagesOf(block: Blockly.BlockSvg): Messages {
  return setupOf(block).messages ?? {};
}

function countField({ messages = {}, counts }: Setup): Blockly.Field {
  if (!counts)
    return new CountField(say(messages, 'player.countRange', { most: LIMITS.repeatCount })) as Blockly.Field;
  const offered = ALL_COUNTS.filter((count) => counts.includes(count)).map(String);
  return new ChoiceField(offered.map((count) => [count, count])) as Blockly.Field;
}

function fieldFor(type: BlockType, setup: Setup): Blockly.Field | undefined {
  const { fields } = BLOCKS[type];
  if (fields === 'count') return countField(setup);
  if (fields[0] === null) return undefined;
  const options = fields.map((field): Blockly.MenuOption => {
    const words = choiceWords(setup.messages ?? {}, { type, field });
    const arrow = ARROWS[`${type} ${field}`];
    return [arrow ? `${words} ${arrow}` : words, String(field), words];
  });
  return new ChoiceField(options) as Blockly.Field;
}

function draw(block: Blockly.BlockSvg, type: BlockType): void {
  const messages = messagesOf(block);
  const [before, after = ''] = say(messages, `block.${type}`).split(CHOICE);
  const header = block.appendDummyInput(HEADER_INPUT);
  const field = fieldFor(type, setupOf(block));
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

/** A copy is the user's own block, so it has no locks. */
function toCopyData(this: Blockly.BlockSvg, addNextBlocks?: boolean): Blockly.clipboard.BlockCopyData | null {
  const copy = Blockly.BlockSvg.prototype.toCopyData.call(this, addNextBlocks);
  const text = JSON.stringify(copy, (key, value: unknown) => (LOCK_KEYS.includes(key) ? undefined : value));
  return JSON.parse(text) as typeof copy;
}

export function defineBlocks(): void {
  for (const type of BLOCK_TYPES) {
    Blockly.Blocks[clewBlockName(type)] = {
      init(this: Blockly.BlockSvg) {
        draw(this, type);
        this.setDragStrategy(new BlockDrag(this));
      },
      unplug,
      toCopyData,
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
