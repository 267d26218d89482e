import type * as Blockly from 'blockly/core';
import { touchedBlocks, touchedCount, type Edit } from '../../shared/edits/edit';
import { toBlockState } from '../../shared/interop/blockly/json';
import { findDefinition, isDefinition } from '../../shared/language/functions';
import { withoutLocks } from '../../shared/language/locks';
import { indexOf, makeBlock, type Program } from '../../shared/language/program';
import { placeForFunction } from './layout';
import { gapAt, type Ghost } from './marks';
import { connectionAt, drawnAt } from './paths';

/** About the size of a function that holds nothing. */
const NEW_FUNCTION_SIZE = { width: 240, height: 100 };

/** An edit of `program` in the terms of the workspace that shows it, whose “when run” is `hat`. */
export function ghostOf(hat: Blockly.BlockSvg, program: Program, edit: Edit): Ghost {
  const blocks = Array.from({ length: touchedCount(edit) }, (_, index) =>
    edit.at.with(-1, indexOf(edit.at) + index),
  ).flatMap((path) => drawnAt(hat, path) ?? []);
  const block = 'head' in edit ? toBlockState([makeBlock(edit.head.type, edit.head.field)]) : undefined;
  const ghost = { kind: edit.kind, blocks, block, gap: gapOf(hat, edit) };
  if (edit.kind === 'extract') {
    const body = withoutLocks(touchedBlocks(program, edit));
    return { ...ghost, definition: toBlockState([makeBlock('function', edit.head.field, body)]) };
  }
  if (edit.kind !== 'inline') return ghost;
  const [call] = touchedBlocks(program, edit);
  const copy = toBlockState(withoutLocks(program[findDefinition(program, call.field)].bodies[0]));
  return copy ? { ...ghost, block: copy } : { ...ghost, kind: 'remove' };
}

function gapOf(hat: Blockly.BlockSvg, edit: Edit): Ghost['gap'] {
  if (edit.kind === 'add' && isDefinition(edit.head))
    return placeForFunction(hat, hat.workspace.getTopBlocks(), NEW_FUNCTION_SIZE);
  const gap = edit.kind === 'add' ? edit.at : edit.kind === 'move' ? edit.to : undefined;
  const connection = gap && connectionAt(hat, gap);
  return connection && gapAt(connection);
}
