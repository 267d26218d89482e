import * as Blockly from 'blockly';
import { expect } from 'vitest';
import { BODY_INPUTS, CLEW_FIELD, WHEN_RUN, clewBlockName } from '../../shared/interop/blockly/names';
import { toBlockState } from '../../shared/interop/blockly/json';
import { BLOCKS, BLOCK_TYPES } from '../../shared/language/blocks';
import type { Program } from '../../shared/language/program';
import type { HintEdit } from '../../shared/platform/api';

Blockly.Blocks[WHEN_RUN.clew] = {
  init() {
    this.setNextStatement(true);
  },
};
for (const type of BLOCK_TYPES) {
  const { fields, bodyCount, isFinal } = BLOCKS[type];
  Blockly.Blocks[clewBlockName(type)] = {
    init() {
      if (fields[0] !== null) this.appendDummyInput().appendField(new Blockly.FieldTextInput(), CLEW_FIELD);
      for (const name of BODY_INPUTS.slice(0, bodyCount)) this.appendStatementInput(name);
      this.setPreviousStatement(true);
      this.setNextStatement(!isFinal);
    },
  };
}

const stackFrom = (first: Blockly.Block | null): Blockly.Block[] =>
  first ? [first, ...stackFrom(first.getNextBlock())] : [];
const bodiesOf = (block: Blockly.Block) =>
  BODY_INPUTS.map((name) => stackFrom(block.getInputTargetBlock(name)));

/** Another platform's Blockly, whose learner follows a hint by its ids and fails at what a lock forbids. */
export class HostWorkspace {
  readonly blockly = new Blockly.Workspace();
  readonly hat = this.append({ type: WHEN_RUN.clew, deletable: false, movable: false });

  constructor(program: Program) {
    const first = toBlockState(program);
    if (first) this.hat.nextConnection.connect(this.append(first).previousConnection);
  }

  append(state) {
    return Blockly.serialization.blocks.append(state, this.blockly);
  }

  savedForms() {
    return [
      Blockly.serialization.workspaces.save(this.blockly),
      Blockly.Xml.domToText(Blockly.Xml.workspaceToDom(this.blockly)),
    ];
  }

  /** Leaves the block loose, with what it holds, and closes the gap. */
  pullOut(block: Blockly.Block) {
    const [above, below] = [block.previousConnection.targetConnection, block.getNextBlock()];
    below?.previousConnection.disconnect();
    above?.disconnect();
    if (below) above?.connect(below.previousConnection);
  }

  follow({ kind, blockIds, block, place }: HintEdit) {
    const touched = blockIds.map((id) => this.blockly.getBlockById(id));
    const [first] = touched;
    const above = first?.previousConnection.targetConnection;
    if (kind === 'add') return this.put([this.append(block)], this.connectionAt(place));
    if (kind === 'move') return this.put(touched, this.connectionAt(place));
    if (kind === 'remove') return this.discard(first);
    if (kind === 'change' && block.type === first.type) {
      expect(first.isEditable(), 'editable').toBe(true);
      return first.setFieldValue(block.fields[CLEW_FIELD], CLEW_FIELD);
    }
    if (kind === 'unwrap') {
      this.put(bodiesOf(first).flat(), above);
      return this.discard(first);
    }
    const added = this.append(block);
    for (const [index, body] of (kind === 'wrap' ? [touched] : bodiesOf(first)).entries())
      this.put(body, added.getInput(BODY_INPUTS[index])?.connection);
    if (kind === 'change') this.discard(first);
    this.put([added], above);
  }

  private connectionAt({ blockId, connection }: HintEdit['place']) {
    const block = this.blockly.getBlockById(blockId);
    return connection === 'next' ? block.nextConnection : block.getInput(connection).connection;
  }

  private put(blocks: Blockly.Block[], connection: Blockly.Connection) {
    for (const block of blocks) {
      expect(block.isMovable(), 'movable').toBe(true);
      this.pullOut(block);
    }
    for (const block of blocks.toReversed()) connection.connect(block.previousConnection);
  }

  private discard(block: Blockly.Block) {
    this.pullOut(block);
    for (const each of block.getDescendants(false)) expect(each.isDeletable(), 'deletable').toBe(true);
    block.dispose();
  }
}
