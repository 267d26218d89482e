import { listEdits } from '../../edits/enumerate';
import { distinctHeads } from '../../edits/legal';
import { countBroughtIn } from '../../edits/step';
import { BLOCKS, isSameHead, type Head } from '../../language/blocks';
import type { Edit } from '../../language/edit';
import { countDefinitions } from '../../language/functions';
import { areSiblings, blockAt, indexOf, isSameBlock, sizeOf, type Program } from '../../language/program';
import { isLikeRated } from '../style/circumstances';
import { goesWhereWanted } from '../steps/rearrangements';
import { sharedPrefix } from '../targets/shape';
import type { MeasuredProgram } from '../targets/measured-program';
import type { Target } from '../targets/targets';

/** Edits grow with the square of the size or faster, so the wider searches are for small programs. */
const SMALL_PROGRAM = 12;
export const TINY_PROGRAM = 7;
const NEARLY_THERE = 2;
/** A program with this many blocks more than its target is only cut down. */
const OVERGROWN = 8;
/** A wrap takes in at most this many blocks more than the target has in such a body. */
const SPARE_IN_WRAP = 2;

/** Edits that come no nearer are worth a look where one might solve the task, or where teachers are known to give them. */
export function searchesWidely(measured: MeasuredProgram): boolean {
  return measured.size <= SMALL_PROGRAM && (measured.distance <= NEARLY_THERE || isLikeRated(measured));
}

/** The edits that might be worth giving, judged without making them. `offered` is all that the toolbox has. */
export function listEditsToTry(
  measured: MeasuredProgram,
  offered: readonly Head[],
  isWide: boolean,
  milestone: Target | undefined,
): Edit[] {
  const { program, size, tally, target } = measured;
  // Of two like neighbours the later is named, so later places come first.
  const removals = listEdits(program, 'remove', []).filter((edit) => !hasTwinBelow(program, edit));
  const cuts = removals.reverse().concat(listEdits(program, 'unwrap', []));
  if (size > target.size + OVERGROWN) return cuts;

  const wanted = milestone ? distinctHeads([target.program, milestone.program]) : target.heads;
  // In a long program, a block that is missing in one place may well be spare in another.
  const firstWanted =
    size > SMALL_PROGRAM ? target.blocks.at(sharedPrefix(program, target.program))?.block : undefined;
  const lacking = wanted.filter(
    (head) =>
      tally.head(head) < Math.max(target.tally.head(head), milestone?.tally.head(head) ?? 0) ||
      (firstWanted !== undefined && isSameHead(head, firstWanted)),
  );
  const otherChoices = (isWide ? offered : []).filter(
    (head) => BLOCKS[head.type].fields !== 'count' && tally.type(head) > 0 && target.tally.head(head) === 0,
  );
  const additions = listEdits(program, 'add', isWide ? wanted : lacking);
  // A loop or test that is there already is put right, not wrapped in another.
  const wrappers = lacking.filter(
    (head) => milestone !== undefined || tally.type(head) < target.tally.type(head),
  );
  return [
    ...(countDefinitions(program) > 0 ? listEdits(program, 'inline', []) : []),
    ...cuts,
    ...listEdits(program, 'change', isWide ? [...wanted, ...otherChoices] : lacking),
    ...additions.filter((edit) => !hasTwinBelow(program, edit)).reverse(),
    ...(wrappers.length > 0 ? listEdits(program, 'wrap', wrappers, longestWrap(milestone, target)) : []),
    ...(milestone || mayGainByMove(measured) ? listMoves(measured, isWide) : []),
  ];
}

/** Whether the same edit one place further down gives the same program. */
function hasTwinBelow(program: Program, edit: Edit): boolean {
  const block = blockAt(program, edit.at);
  if (!block) return false;
  if (edit.kind === 'add') return block.bodies.length === 0 && isSameHead(block, edit.head);
  const below = blockAt(program, edit.at.with(-1, indexOf(edit.at) + 1));
  return below !== undefined && below.locks === undefined && isSameBlock(block, below);
}

function longestWrap(milestone: Target | undefined, target: Target): number {
  const largest = ({ program }: Target): number => Math.max(...program.map((block) => sizeOf([block]) - 1));
  return SPARE_IN_WRAP + Math.max(largest(target), milestone ? largest(milestone) : 0);
}

/** A move brings no block in and takes none out, so it cannot save the edits that do. */
function mayGainByMove({ program, blocks, size, target, distance }: MeasuredProgram): boolean {
  const hasBodies = blocks.some(({ block }) => block.bodies.length > 0);
  const surplus = Math.max(0, size - target.size);
  const removals = hasBodies ? Math.min(1, surplus) : surplus;
  return size <= SMALL_PROGRAM && distance > countBroughtIn(program, target.program) + removals;
}

function listMoves({ program, size, target }: MeasuredProgram, isWide: boolean): Edit[] {
  const longestRun = isWide && size <= TINY_PROGRAM ? size : 1;
  // Moving blocks up past a few others is the same as moving those down.
  const isTwin = (edit: Edit): boolean => {
    if (edit.kind !== 'move' || !areSiblings(edit.at, edit.to)) return false;
    const passed = indexOf(edit.at) - indexOf(edit.to);
    return passed > 0 && passed <= longestRun;
  };
  return listEdits(program, 'move', [], longestRun).filter((edit) =>
    isWide ? !isTwin(edit) : goesWhereWanted(program, edit, target.tally),
  );
}
