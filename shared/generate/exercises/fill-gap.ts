import { countBlocks } from '../../checks/finding';
import { splice } from '../../edits/edit';
import { BLOCKS, UNSET, headText, isUnset } from '../../language/blocks';
import { mainOf } from '../../language/functions';
import {
  LOCKS,
  listBlocks,
  sizeOf,
  type Block,
  type PlacedBlock,
  type Program,
} from '../../language/program';
import { inWeightedOrder, withLocks, type Draft, type Drafter } from './draft';

interface Gap {
  readonly program: Program;
  readonly note: string;
  readonly weight: number;
}

const LARGEST_GAP = 4;

/** Every gap shows: it is an empty body, a “?” or the end of the program. */
export const draftGaps: Drafter = ({ solution }, random) => {
  const size = sizeOf(solution);
  const gaps = [
    ...listBlocks(solution).flatMap((placed) => emptiedBodies(solution, placed)),
    ...unsetFields(solution),
    ...cutEnds(solution),
  ].filter(({ program }) => program.length > 0 && size - sizeOf(program) <= LARGEST_GAP);
  return inWeightedOrder(gaps, ({ weight }) => weight, random).map(({ program, note }): Draft => ({
    start: withLocks(program, (block) => (isUnset(block) ? ['undeletable', 'unmovable'] : LOCKS)),
    fields: { blockLimit: size },
    note,
  }));
};

function emptiedBodies(solution: Program, { block, path }: PlacedBlock): Gap[] {
  return block.bodies.map((body, index) => ({
    program: splice(solution, path, 1, [{ ...block, bodies: block.bodies.with(index, []) }]),
    note: `The gap is ${countBlocks(sizeOf(body))} inside “${headText(block)}”.`,
    // One block is soon guessed, and most of the program is no longer a gap.
    weight: sizeOf(body) > 1 && sizeOf(body) <= sizeOf(solution) / 2 + 1 ? 3 : 1,
  }));
}

/** All of them at once, since one dropdown is quicker to try than to think about. */
function unsetFields(solution: Program): Gap[] {
  const hasChoice = ({ type, field }: Block): boolean => field !== null && BLOCKS[type].fields !== 'name';
  const unset = (program: Program): Program =>
    program.map((block) => ({
      ...block,
      field: hasChoice(block) ? UNSET : block.field,
      bodies: block.bodies.map(unset),
    }));
  const count = listBlocks(solution).filter(({ block }) => hasChoice(block)).length;
  const note = `The gap is the choice in ${countBlocks(count)}.`;
  return count === 0 ? [] : [{ program: unset(solution), note, weight: count > 1 ? 2 : 0.2 }];
}

function cutEnds(solution: Program): Gap[] {
  return mainOf(solution).map((_, index) => {
    const cut = sizeOf(solution.slice(-index - 1));
    return {
      program: solution.slice(0, -index - 1),
      note: `The gap is ${countBlocks(cut)} at the end.`,
      weight: cut > 1 && cut <= sizeOf(solution) / 2 ? 0.5 : 0.05,
    };
  });
}
