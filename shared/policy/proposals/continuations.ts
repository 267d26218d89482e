import { applyEdit, touchedBlocks, touchedCount, type Edit } from '../../language/edit';
import { MOST_NEW_BLOCKS, countBroughtIn, together, type Step } from '../../edits/step';
import { BLOCKS, isLoop, isSameHead, roleOf, type Head } from '../../language/blocks';
import { countDefinitions, isDefinition } from '../../language/functions';
import {
  blockAt,
  indexOf,
  listBlocks,
  parentAt,
  sequenceAt,
  type Block,
  type Path,
  type Program,
} from '../../language/program';
import { sharedPrefix } from '../shape';
import type { Candidate, EditFilter } from '../shortlist';
import type { Standing } from '../standing';
import { withTrimming } from './trimming';

const MOST_EDITS = 3;
const MOST_PARTNERS = 3;

/** Steps that begin with an edit which comes nearer, and do what else goes with it. `others` are such edits too. */
export function proposeContinuations(
  standing: Standing,
  first: Candidate,
  others: readonly Candidate[],
  allows: EditFilter,
): Step[] {
  const { edit } = first;
  if (!('head' in edit) || edit.kind === 'extract' || edit.kind === 'reuse') return [];
  const isFold = edit.kind === 'wrap' && isLoop(edit.head);
  const trimmed =
    isFold || edit.kind === 'change'
      ? [withTrimming(standing, isFold ? 'fold' : 'mend', [edit], { at: edit.at, count: touchedCount(edit) })]
      : [];
  const wanted = standing.target.program;
  const pairs = others
    .filter((other) => isSameMistake(standing.program, edit, other.edit))
    .slice(0, MOST_PARTNERS)
    .map((other) => together('pair', standing.program, [edit, other.edit]))
    .filter(({ to }) => sharedPrefix(to, wanted) > sharedPrefix(first.next, wanted))
    .filter(({ to }) => standing.target.distance.from(to) < first.distance);
  return [...trimmed, ...buildOn(standing, first, allows), ...pairs].filter(({ edits }) => edits.length > 1);
}

function isSameMistake(program: Program, a: Extract<Edit, { head: Head }>, b: Edit): boolean {
  if (a.kind !== b.kind || b.kind === 'wrap' || !('head' in b) || a.at.join() === b.at.join()) return false;
  const oldType = (edit: Edit): string | undefined => touchedBlocks(program, edit).at(0)?.type;
  return roleOf(a.head) === roleOf(b.head) && oldType(a) === oldType(b);
}

/** Goes on from the block that the edit put in, to what the target has inside it, after it or around it. */
function buildOn({ program, target }: Standing, first: Candidate, allows: EditFilter): Step[] {
  const edits = [first.edit];
  let { next: to, distance } = first;
  const moved: Block[] = [];
  const focus = [first.edit.at];
  while (edits.length < MOST_EDITS && distance > 0) {
    const found = focus
      .flatMap((at) => followUps(to, at, target.program))
      .filter((edit) => allows(to, edit))
      .map((edit) => ({ edit, next: applyEdit(to, edit) }))
      .find(
        ({ next }) =>
          countBroughtIn(program, next) <= MOST_NEW_BLOCKS && target.distance.from(next) < distance,
      );
    if (!found) break;
    if (found.edit.kind === 'move') moved.push(touchedBlocks(to, found.edit)[0]);
    edits.push(found.edit);
    to = found.next;
    distance = target.distance.from(to);
    if (found.edit.kind === 'move') break;
    focus.splice(0, 1, found.edit.at);
  }
  const lifted = listBlocks(program).flatMap(({ block, path }) => (moved.includes(block) ? [path] : []));
  return [{ kind: 'build', edits, to, openings: [first.edit], lifted }];
}

function followUps(program: Program, at: Path, target: Program): Edit[] {
  const block = blockAt(program, at) as Block;
  const sequence = sequenceAt(program, at);
  const index = indexOf(at);
  const add = (place: Path, wanted: Block | undefined): Edit[] =>
    wanted && !isDefinition(wanted)
      ? [{ kind: 'add', at: place, head: { type: wanted.type, field: wanted.field } }]
      : [];
  const filling = block.bodies.flatMap((body, bodyIndex): Edit[] =>
    body.length === 0 && index + 1 < sequence.length && !isDefinition(block)
      ? [{ kind: 'move', at: at.with(-1, index + 1), count: 1, to: [...at, bodyIndex, 0] }]
      : [],
  );
  const likes = listBlocks(target).filter((other) => isSameHead(other.block, block));
  const inside = likes.flatMap((like) =>
    block.bodies.flatMap((body, bodyIndex) =>
      add([...at, bodyIndex, body.length], like.block.bodies[bodyIndex][body.length]),
    ),
  );
  if (isDefinition(block)) return inside;
  // Where the target has this block several times, the one in the same place is the likeliest to be meant.
  const nearFirst = likes.toSorted(
    (a, b) => Number(b.path.join() === at.join()) - Number(a.path.join() === at.join()),
  );
  const beside = nearFirst.flatMap(({ path }): Edit[] => {
    const wanted = sequenceAt(target, path);
    const parent = parentAt(target, path);
    const ownParent = parentAt(program, at);
    const mayWrap =
      parent &&
      !isDefinition(parent) &&
      ownParent?.type !== parent.type &&
      index >= countDefinitions(sequence);
    return [
      ...(BLOCKS[block.type].isFinal ? [] : add(at.with(-1, index + 1), wanted[indexOf(path) + 1])),
      ...(ownParent?.bodies[1]?.length === 0 ? add([...at.slice(0, -2), 1, 0], parent?.bodies[1]?.[0]) : []),
      ...(mayWrap
        ? [{ kind: 'wrap' as const, at, count: 1, head: { type: parent.type, field: parent.field } }]
        : []),
    ];
  });
  return [...filling, ...inside, ...beside];
}
