import * as Blockly from 'blockly/core';
import { bodyInputsOf } from '../../shared/interop/blockly/names';
import type { HintEdit, HintStep, NewBlock, Place } from '../../shared/platform/api';
import { asOneUndo } from '../blocks/events';
import { canHold, type State } from '../blocks/marks-sheet';

type Workspace = Blockly.WorkspaceSvg;
type Stack = readonly Blockly.BlockSvg[];

/** How far a new function lies from the other blocks. */
const STACK_DISTANCE = 40;
const { Coordinate } = Blockly.utils;

export function blocksWith(workspace: Workspace, ids: readonly string[]): Blockly.BlockSvg[] {
  return ids.flatMap((id) => workspace.getBlockById(id) ?? []);
}

export function connectionFor(workspace: Workspace, place: Place): Blockly.RenderedConnection | undefined {
  const anchor = workspace.getBlockById(place.blockId ?? '');
  const connection =
    place.connection === 'next' ? anchor?.nextConnection : anchor?.getInput(place.connection)?.connection;
  return (connection ?? undefined) as Blockly.RenderedConnection | undefined;
}

export function placeApart(workspace: Workspace): Blockly.utils.Coordinate {
  const { left, right, top } = workspace.getBlocksBoundingBox();
  return new Coordinate(workspace.RTL ? left - STACK_DISTANCE : right + STACK_DISTANCE, top);
}

/** With no “when run”, several stacks may make one program, and an edit would not know which to join. */
export function canMake(workspace: Workspace, { hasIds, edits, changes }: HintStep): boolean {
  const anchors = changes.flatMap(({ blockIds }) => blocksWith(workspace, blockIds));
  const looseRoots = anchors.map((block) => block.getRootBlock()).filter((root) => root.previousConnection);
  return (
    hasIds &&
    looseRoots.length === 0 &&
    edits.every(
      ({ block, definition, place }) =>
        place?.connection !== 'top' &&
        [block, definition].every((state) => !state || canHold(workspace, { ...state, id: undefined })),
    )
  );
}

/** One undo takes it back. Blocks that stay are the same blocks, with their ids and locks. */
export function makeStep(workspace: Workspace, { edits }: HintStep): void {
  asOneUndo(() => edits.forEach((edit) => makeEdit(workspace, edit)));
}

function makeEdit(workspace: Workspace, edit: HintEdit): void {
  const { kind, block, definition, place } = edit;
  const touched = blocksWith(workspace, edit.blockIds);
  const [first] = touched;
  const append = (state: State): Blockly.BlockSvg =>
    Blockly.serialization.blocks.append(state, workspace, { recordUndo: true }) as Blockly.BlockSvg;
  const appendApart = (state: State): Blockly.BlockSvg => {
    const corner = placeApart(workspace);
    const added = append(state);
    added.moveTo(corner);
    return added;
  };
  if (block && place?.connection === 'apart') return void appendApart(block);
  if (place) return put(block ? [append(block)] : touched, connectionFor(workspace, place));
  if (kind === 'change' && block?.id === first.id) return setChoices(first, block, append);

  const above = first.previousConnection?.targetConnection ?? undefined;
  const holder = definition ? appendApart(definition) : undefined;
  const added = block && append(block);
  if (kind === 'wrap' || kind === 'extract') fill(holder ?? added, [touched]);
  if (kind === 'change') fill(added, bodiesOf(first));
  const kept = kind === 'unwrap' ? bodiesOf(first).flat() : [];
  for (const one of kept) pullOut(one);
  if (kind !== 'wrap' && kind !== 'extract') for (const gone of touched) discard(gone);
  if (kind === 'inline') {
    const [body] = bodiesOf(blocksWith(workspace, edit.function?.blockIds ?? [])[0]);
    return put(
      body.map((one) => append(copyOf(one))),
      above,
    );
  }
  put(added ? [added] : kept, above);
}

function setChoices(block: Blockly.BlockSvg, to: NewBlock, append: (state: State) => Blockly.BlockSvg): void {
  for (const [name, value] of Object.entries(to.fields ?? {})) block.setFieldValue(value, name);
  for (const [name, { shadow }] of Object.entries(to.inputs ?? {})) {
    const old = block.getInputTargetBlock(name);
    if (old && !old.isShadow()) old.dispose(false);
    const output = shadow && append(shadow).outputConnection;
    if (output) block.getInput(name)?.connection?.connect(output);
  }
}

function bodiesOf(block: Blockly.BlockSvg): Stack[] {
  return bodyInputsOf(block.type).map((name) =>
    stackFrom(block.getInputTargetBlock(name) as Blockly.BlockSvg),
  );
}

function stackFrom(first: Blockly.BlockSvg | null): Stack {
  return first ? [first, ...stackFrom(first.getNextBlock())] : [];
}

function copyOf(block: Blockly.BlockSvg): State {
  return Blockly.serialization.blocks.save(block, { addNextBlocks: false, saveIds: false }) as State;
}

function fill(block: Blockly.BlockSvg | undefined, bodies: readonly Stack[]): void {
  for (const [index, body] of bodies.entries())
    put(body, block?.getInput(bodyInputsOf(block.type)[index])?.connection ?? undefined);
}

function put(blocks: Stack, connection: Blockly.Connection | undefined): void {
  for (const block of blocks) pullOut(block);
  for (const { previousConnection } of blocks.toReversed())
    if (previousConnection) connection?.connect(previousConnection);
}

/** Leaves the block loose, with what it holds, and closes the gap. Blockly's own `unplug` will not move a locked block up. */
function pullOut(block: Blockly.BlockSvg): void {
  const above = block.previousConnection?.targetConnection;
  const below = block.getNextBlock()?.previousConnection;
  below?.disconnect();
  above?.disconnect();
  if (below) above?.connect(below);
}

function discard(block: Blockly.BlockSvg): void {
  pullOut(block);
  block.dispose(false);
}
