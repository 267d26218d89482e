import type * as Blockly from 'blockly/core';
import { changesOf, type Change } from '../../shared/edits/changes';
import type { Edit } from '../../shared/language/edit';
import { toBlockState } from '../../shared/interop/blockly/json';
import { isDefinition } from '../../shared/language/functions';
import { withoutLocks } from '../../shared/language/locks';
import type { Path, Program } from '../../shared/language/program';
import { placeForFunction } from './layout';
import { gapAt, type Ghost, type Marking } from './marks';
import { connectionAt, drawnAt } from './paths';

/** What a hint shows on a program. */
export interface ProgramHint {
  readonly highlighted?: readonly Path[];
  /** The blocks of each copy of a pattern. */
  readonly repeats?: readonly (readonly Path[])[];
  /** A step's edits, to draw as ghosts. */
  readonly edits?: readonly Edit[];
}

/** About the size of a function that holds nothing. */
const NEW_FUNCTION_SIZE = { width: 240, height: 100 };

/** A hint on `program` in the terms of the workspace that shows it, whose “when run” is `hat`. */
export function markingOf(hat: Blockly.BlockSvg, program: Program, hint: ProgramHint): Marking {
  const { highlighted = [], repeats = [], edits = [] } = hint;
  const drawn = (paths: readonly Path[]): Blockly.BlockSvg[] =>
    paths.flatMap((path) => drawnAt(hat, path) ?? []);
  const ghosts = changesOf(program, edits).map((change): Ghost => ({
    kind: change.kind,
    blocks: drawn(change.paths),
    block: toBlockState(withoutLocks(change.blocks)),
    definition: change.definition && toBlockState(withoutLocks([change.definition])),
    gap: gapOf(hat, change),
  }));
  return { highlighted: drawn(highlighted), repeats: repeats.map(drawn), ghosts };
}

function gapOf(hat: Blockly.BlockSvg, { blocks, gap }: Change): Ghost['gap'] {
  if (blocks.some(isDefinition))
    return placeForFunction(hat, hat.workspace.getTopBlocks(), NEW_FUNCTION_SIZE);
  const connection = gap && connectionAt(hat, gap);
  return connection && gapAt(connection);
}
