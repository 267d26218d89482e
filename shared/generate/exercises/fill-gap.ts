import { countBlocks } from '../../checks/finding';
import { splice } from '../../language/edit';
import { BLOCKS, UNSET, headText, isUnset } from '../../language/blocks';
import { mainOf } from '../../language/functions';
import {
  LOCKS,
  allBlocks,
  listBlocks,
  sizeOf,
  type Block,
  type PlacedBlock,
  type Program,
} from '../../language/program';
import { testOf } from '../../language/tests';
import type { Task } from '../../task/task';
import { placeableHeads } from '../../task/toolbox';
import { inWeightedOrder, withLocks, type Draft, type Drafter } from './draft';

interface Gap {
  readonly program: Program;
  readonly note: string;
  readonly weight: number;
}

const LARGEST_GAP = 4;

/** A gap is a “?”, or the end of a body or of the program. One between two locked blocks would not show. */
export const draftGaps: Drafter = ({ task, solution }, random) => {
  const size = sizeOf(solution);
  const gaps = [
    ...listBlocks(solution).flatMap((placed) => cutBodies(solution, placed)),
    ...unsetFields(task, solution),
    ...cutEnds(solution),
  ].filter(({ program }) => program.length > 0 && size - sizeOf(program) <= LARGEST_GAP);
  return inWeightedOrder(gaps, ({ weight }) => weight, random).map(({ program, note }): Draft => ({
    start: withLocks(program, (block) => (isUnset(block) ? ['undeletable', 'unmovable'] : LOCKS)),
    fields: { blockLimit: size },
    note,
  }));
};

function cutBodies(solution: Program, { block, path }: PlacedBlock): Gap[] {
  return block.bodies.flatMap((body, index) =>
    body.map((_, kept) => ({
      program: splice(solution, path, 1, [
        { ...block, bodies: block.bodies.with(index, body.slice(0, kept)) },
      ]),
      note: `The gap is ${countBlocks(sizeOf(body.slice(kept)))} inside “${headText(block)}”.`,
      // An empty body shows best where the gap is.
      weight: (kept === 0 ? 3 : 1) * weightOfCut(body.slice(kept), solution),
    })),
  );
}

/** One block is soon guessed, and most of the program is no longer a gap. */
function weightOfCut(cut: Program, solution: Program): number {
  const size = sizeOf(cut);
  return size > sizeOf(solution) / 2 ? 0.02 : size === 1 ? 0.3 : 1;
}

/** All of them at once, since one dropdown is quicker to try than to think about. */
function unsetFields(task: Task, solution: Program): Gap[] {
  const offered = placeableHeads(task);
  const hasChoice = ({ type, field }: Block): boolean =>
    offered.filter((head) => head.type === type).length > 1 &&
    BLOCKS[type].fields !== 'name' &&
    !testOf(field)?.comparison;
  const unset = (program: Program): Program =>
    program.map((block) => ({
      ...block,
      field: hasChoice(block) ? UNSET : block.field,
      bodies: block.bodies.map(unset),
    }));
  const count = allBlocks(solution).filter((block) => hasChoice(block)).length;
  const note = `The gap is the choice in ${countBlocks(count)}.`;
  return count === 0 ? [] : [{ program: unset(solution), note, weight: count > 1 ? 2 : 0.2 }];
}

function cutEnds(solution: Program): Gap[] {
  return mainOf(solution).map((_, index) => {
    const cut = solution.slice(-index - 1);
    return {
      program: solution.slice(0, -cut.length),
      note: `The gap is ${countBlocks(sizeOf(cut))} at the end.`,
      weight: weightOfCut(cut, solution) / 2,
    };
  });
}
