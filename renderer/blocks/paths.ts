import type * as Blockly from 'blockly/core';
import { BODY_INPUTS } from '../../shared/interop/blockly/names';
import { indexOf, type Path } from '../../shared/language/program';
import { definitionsIn } from './functions';

/** The block at `path` of the program whose “when run” is `hat`. */
export function drawnAt(hat: Blockly.BlockSvg, path: Path): Blockly.BlockSvg | undefined {
  const definition = path.length === 1 ? definitionsIn(hat.workspace).at(path[0]) : undefined;
  return definition ?? connectionAt(hat, path)?.targetBlock() ?? undefined;
}

/** The connection above the block, or the gap, at `path`. A definition has none. */
export function connectionAt(hat: Blockly.BlockSvg, path: Path): Blockly.RenderedConnection | undefined {
  const isTop = path.length === 1;
  const steps = indexOf(path) - (isTop ? definitionsIn(hat.workspace).length : 0);
  if (steps < 0) return undefined;
  let connection = isTop
    ? hat.nextConnection
    : drawnAt(hat, path.slice(0, -2))?.getInput(BODY_INPUTS[path[path.length - 2]])?.connection;
  for (let index = 0; index < steps; index++) connection = connection?.targetBlock()?.nextConnection;
  return (connection ?? undefined) as Blockly.RenderedConnection | undefined;
}
