import { applyEdit, touchedBlocks, type Edit } from '../../language/edit';
import { applyEdits, pathsOf, stepOf, together, type Step } from '../../edits/step';
import { BLOCKS } from '../../language/blocks';
import { countDefinitions, isDefinition } from '../../language/functions';
import { indexOf, isSameProgram, sequenceAt, type PlacedBlock, type Program } from '../../language/program';
import { mirroredField } from '../../mistakes/mirror';
import type { MeasuredProgram } from '../targets/measured-program';
import { placeAt, placeOf, type Tally } from '../targets/tally';
import { hasSequence } from '../targets/targets';

const LONGEST_TO_CROSS = 4;

/** Steps that swap left and right throughout: in the actions, in the tests, or in both. */
export function proposeFlips({ program, blocks, target }: MeasuredProgram): Step[] {
  const all: Edit[] = [];
  const ofTests: Edit[] = [];
  const ofActions: Edit[] = [];
  for (const { block, path } of blocks) {
    const field = target.tally.type(block) > 0 ? mirroredField(block) : undefined;
    if (field === undefined) continue;
    const flip: Edit = { kind: 'change', at: path, head: { type: block.type, field } };
    all.push(flip);
    (BLOCKS[block.type].fields === 'test' ? ofTests : ofActions).push(flip);
  }
  return [ofTests.length > 0 && ofActions.length > 0 ? all : [], ofActions, ofTests]
    .filter((edits) => edits.length > 1)
    .map((edits) => together('flip', program, edits));
}

/** Steps that swap the two parts of an `if else`. */
export function proposeSwaps({ program, blocks }: MeasuredProgram): Step[] {
  const canSwap = ({ block: { bodies } }: PlacedBlock): boolean =>
    bodies.length === 2 && bodies.every((body) => body.length > 0) && !isSameProgram(bodies[0], bodies[1]);
  return blocks.filter(canSwap).map(({ block: { bodies }, path }): Step => {
    const [top, bottom] = bodies;
    const down: Edit = {
      kind: 'move',
      at: [...path, 0, 0],
      count: top.length,
      to: [...path, 1, bottom.length],
    };
    const up: Edit = { kind: 'move', at: [...path, 1, 0], count: bottom.length, to: [...path, 0, 0] };
    const lifted = [...pathsOf(down), ...pathsOf(up)];
    return {
      kind: 'swap',
      edits: [down, up],
      to: applyEdits(program, [down, up]),
      openings: [down, up],
      lifted,
    };
  });
}

/** Moves of a few blocks across the edge of a body that is not yet right. */
export function proposeCrossings({ program, blocks, size, target }: MeasuredProgram): Step[] {
  if (size > 2 * target.size + LONGEST_TO_CROSS) return [];
  const edits: Edit[] = [];
  for (const placed of blocks) {
    const { block } = placed;
    if (block.bodies.length === 0 || isDefinition(block) || target.tally.type(block) === 0) continue;
    block.bodies.forEach((body, index) => {
      if (!hasSequence(target, placeOf(block, index), body)) edits.push(...crossings(program, placed, index));
    });
  }
  return edits
    .filter((edit) => goesWhereWanted(program, edit, target.tally))
    .map((edit) => stepOf({ edit, next: applyEdit(program, edit) }));
}

/** Whether the target has each of the moved blocks in the kind of place that they go to. */
export function goesWhereWanted(program: Program, edit: Edit, wanted: Tally): boolean {
  return (
    edit.kind === 'move' &&
    touchedBlocks(program, edit).every(
      (block) => wanted.typeIn(placeAt(program, edit.to), block) > 0 && wanted.head(block) > 0,
    )
  );
}

function crossings(program: Program, { block, path }: PlacedBlock, bodyIndex: number): Edit[] {
  const { length } = block.bodies[bodyIndex];
  const sequence = sequenceAt(program, path);
  const index = indexOf(path);
  const inside = (offset: number): number[] => [...path, bodyIndex, offset];
  const edits: Edit[] = [];
  for (let count = 1; count <= LONGEST_TO_CROSS; count++) {
    const kind = 'move';
    if (index + count < sequence.length)
      edits.push({ kind, count, at: path.with(-1, index + 1), to: inside(length) });
    if (index - count >= countDefinitions(sequence))
      edits.push({ kind, count, at: path.with(-1, index - count), to: inside(0) });
    if (count >= length) continue;
    edits.push({ kind, count, at: inside(length - count), to: path.with(-1, index + 1) });
    edits.push({ kind, count, at: inside(0), to: path });
  }
  return edits;
}
