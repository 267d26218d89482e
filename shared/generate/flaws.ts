import { splice } from '../language/edit';
import { headText, isBranch } from '../language/blocks';
import { isDefinition } from '../language/functions';
import { blockAt, listBlocks, type Block, type Path, type Program } from '../language/program';
import type { Playfield } from '../language/run';
import type { Context } from './context';

/** Something that is wrong with a task for as long as it is so on every grid. */
export interface Flaw {
  isOn(field: Playfield): boolean;
  /** The program that must not win, if that is what is wrong. */
  readonly shortcut?: Program;
}

export interface BlockFlaw extends Flaw {
  /** Such as “the test of … is never false”. */
  readonly fault: string;
}

export function shortcutFlaw(context: Context, shortcut: Program): Flaw {
  return { shortcut, isOn: (field) => context.wins(field, shortcut) };
}

/** Every way in which a grid could fail to need a block: a test that goes one way, or a win with the block gone. */
export function blockFlawsOf(context: Context, program: Program): BlockFlaw[] {
  const blocks = listBlocks(program).map((placed, index) => ({
    ...placed,
    name: `“${headText(placed.block)}” (block ${index + 1})`,
  }));
  const oneWay = blocks
    .filter(({ block }) => isBranch(block))
    .flatMap(({ path, name }) =>
      [true, false].map((answer) => ({
        fault: `the test of ${name} is never ${answer}`,
        isOn: (field: Playfield) => !isEverAnswered(context, field, program, path, answer),
      })),
    );
  const without = (path: Path, count: number, rest: Program, fault: string): BlockFlaw => ({
    ...shortcutFlaw(context, splice(program, path, count, rest)),
    fault: `the program also wins without ${fault}`,
  });
  const dropped = blocks.map(({ path, name }) => without(path, 1, [], name));
  const unwrapped = blocks.flatMap(({ block, path, name }) =>
    remainsOf(block).map((rest) => without(path, 1, rest, name)),
  );
  const cancelling = blocks.flatMap(({ path, name }) => {
    const next = blockAt(program, path.with(-1, path[path.length - 1] + 1));
    return next ? without(path, 2, [], `${name} and the “${headText(next)}” after it`) : [];
  });
  return [...oneWay, ...dropped, ...unwrapped, ...cancelling];
}

/** Wins with a round less. Where the goal lies before the program's end, a count could be larger than it need be. */
export function countFlawsOf(context: Context, program: Program): Flaw[] {
  return listBlocks(program).flatMap(({ block, path }) =>
    typeof block.field === 'number'
      ? shortcutFlaw(context, splice(program, path, 1, [{ ...block, field: block.field - 1 }]))
      : [],
  );
}

/** What can be left of a block once its head is gone. */
function remainsOf(block: Block): readonly Program[] {
  if (isDefinition(block)) return [];
  return block.bodies.length > 1 ? [...block.bodies, block.bodies.flat()] : block.bodies;
}

function isEverAnswered(
  context: Context,
  field: Playfield,
  program: Program,
  place: Path,
  answer: boolean,
): boolean {
  const key = place.join();
  return field.grids.some((grid) => {
    let isSeen = false;
    context.run(field, grid, program, (_kind, _state, path, passed) => {
      isSeen ||= passed === answer && path.length === place.length && path.join() === key;
    });
    return isSeen;
  });
}
