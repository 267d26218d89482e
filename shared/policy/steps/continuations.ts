import { applyEdit, isSameEdit, touchedBlocks, touchedCount, type Edit } from '../../language/edit';
import { MOST_NEW_BLOCKS, countBroughtIn, together, type Step } from '../../edits/step';
import { BLOCKS, isLoop, isSameHead, roleOf, type Head } from '../../language/blocks';
import { countDefinitions, isDefinition } from '../../language/functions';
import {
  blockAt,
  indexOf,
  isSamePath,
  parentAt,
  sequenceAt,
  type Block,
  type Path,
  type Program,
} from '../../language/program';
import { sharedPrefix } from '../targets/shape';
import type { Candidate, EditFilter } from '../candidates/shortlist';
import type { MeasuredProgram } from '../targets/measured-program';
import type { Target } from '../targets/targets';
import { withTrimming } from './trimming';

const MOST_EDITS = 3;
const MOST_PARTNERS = 3;

/** Steps that begin with an edit which comes nearer, and do what else goes with it. `others` are such edits too. */
export function proposeContinuations(
  measured: MeasuredProgram,
  first: Candidate,
  others: readonly Candidate[],
  allows: EditFilter,
): Step[] {
  const { edit } = first;
  if (!('head' in edit) || edit.kind === 'extract' || edit.kind === 'reuse') return [];
  const isFold = edit.kind === 'wrap' && isLoop(edit.head);
  const trimmed =
    isFold || edit.kind === 'change'
      ? [withTrimming(measured, isFold ? 'fold' : 'mend', [edit], { at: edit.at, count: touchedCount(edit) })]
      : [];
  const wanted = measured.target.program;
  const pairs = others
    .filter((other) => isSameMistake(measured.program, edit, other.edit))
    .slice(0, MOST_PARTNERS)
    .map((other) => together('pair', measured.program, [edit, other.edit]))
    .filter(({ to }) => sharedPrefix(to, wanted) > sharedPrefix(first.next, wanted))
    .filter(({ to }) => measured.target.distance.from(to) < first.distance);
  return [...trimmed, buildOn(measured, first, allows), ...pairs].filter(({ edits }) => edits.length > 1);
}

function isSameMistake(program: Program, a: Extract<Edit, { head: Head }>, b: Edit): boolean {
  if (a.kind !== b.kind || b.kind === 'wrap' || !('head' in b) || isSamePath(a.at, b.at)) return false;
  const oldType = (edit: Edit): string | undefined => touchedBlocks(program, edit).at(0)?.type;
  return roleOf(a.head) === roleOf(b.head) && oldType(a) === oldType(b);
}

/** Goes on from the block that the edit put in, to what the target has inside it, after it or around it. */
function buildOn({ program, blocks, target }: MeasuredProgram, first: Candidate, allows: EditFilter): Step {
  const edits = [first.edit];
  let { next: to, distance } = first;
  let lifted: Path[] = [];
  const takeOneMore = (): boolean => {
    for (const edit of followUps(to, edits[edits.length - 1].at, target)) {
      if (!allows(to, edit)) continue;
      const next = applyEdit(to, edit);
      const then = countBroughtIn(program, next) <= MOST_NEW_BLOCKS ? target.distance.from(next) : Infinity;
      if (then >= distance) continue;
      if (edit.kind === 'move')
        lifted = blocks.filter(({ block }) => block === blockAt(to, edit.at)).map(({ path }) => path);
      edits.push(edit);
      to = next;
      distance = then;
      return edit.kind !== 'move';
    }
    return false;
  };
  let mayGoOn = true;
  while (mayGoOn && edits.length < MOST_EDITS && distance > 0) mayGoOn = takeOneMore();
  return { kind: 'build', edits, to, openings: [first.edit], lifted };
}

/** The edits that might come after putting in the block at `at`, the likeliest first. */
function followUps(program: Program, at: Path, target: Target): Edit[] {
  const block = blockAt(program, at) as Block;
  const sequence = sequenceAt(program, at);
  const index = indexOf(at);
  const below = at.with(-1, index + 1);
  const edits: Edit[] = [];
  const add = (place: Path, wanted: Block | undefined): void => {
    if (!wanted || isDefinition(wanted)) return;
    const edit: Edit = { kind: 'add', at: place, head: { type: wanted.type, field: wanted.field } };
    if (!edits.some((other) => isSameEdit(other, edit))) edits.push(edit);
  };

  block.bodies.forEach((body, bodyIndex) => {
    if (body.length === 0 && index + 1 < sequence.length && !isDefinition(block))
      edits.push({ kind: 'move', at: below, count: 1, to: [...at, bodyIndex, 0] });
  });
  const likes = target.blocks.filter((other) => isSameHead(other.block, block));
  for (const like of likes) {
    block.bodies.forEach((body, bodyIndex) =>
      add([...at, bodyIndex, body.length], like.block.bodies[bodyIndex].at(body.length)),
    );
  }
  if (isDefinition(block)) return edits;

  // Where the target has this block several times, the one in the same place is the likeliest to be meant.
  likes.sort((a, b) => Number(isSamePath(b.path, at)) - Number(isSamePath(a.path, at)));
  const ownParent = parentAt(program, at);
  for (const { path } of likes) {
    const parent = parentAt(target.program, path);
    if (!BLOCKS[block.type].isFinal) add(below, sequenceAt(target.program, path).at(indexOf(path) + 1));
    if (ownParent?.bodies.at(1)?.length === 0) add([...at.slice(0, -2), 1, 0], parent?.bodies.at(1)?.at(0));
    if (
      parent &&
      !isDefinition(parent) &&
      ownParent?.type !== parent.type &&
      index >= countDefinitions(sequence)
    )
      edits.push({ kind: 'wrap', at, count: 1, head: { type: parent.type, field: parent.field } });
  }
  return edits;
}
