import * as Blockly from 'blockly/core';
import { BODY_INPUTS, WHEN_RUN, clewBlockName } from '../../shared/interop/blockly/names';
import { LOCK_ATTRIBUTES } from '../../shared/interop/blockly/stack';
import { BLOCKS, BLOCK_TYPES, type BlockType } from '../../shared/language/blocks';
import { say } from '../../shared/wording/catalogue';
import { START_COLOUR, blockColour } from './colours';
import { BlockDrag } from './dragging';
import { drawHeader } from './header';
import { messagesOf } from './options';

const LOCK_KEYS = ['data', ...Object.values(LOCK_ATTRIBUTES)];

function draw(block: Blockly.BlockSvg, type: BlockType): void {
  const { role, bodyCount, isFinal } = BLOCKS[type];
  drawHeader(block, type);
  BODY_INPUTS.slice(0, bodyCount).forEach((name, index) => {
    if (index > 0)
      block
        .appendDummyInput()
        .appendField(new Blockly.FieldLabel(say(messagesOf(block), 'block.else'), 'clew-else'));
    block.appendStatementInput(name);
  });
  block.setPreviousStatement(role !== 'function');
  block.setNextStatement(role !== 'function' && !isFinal);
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
