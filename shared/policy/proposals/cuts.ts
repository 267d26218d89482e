import { applyEdit, type Edit } from '../../language/edit';
import { together, type Step } from '../../edits/step';
import { countDefinitions, isDefinition } from '../../language/functions';
import { blockAt, indexOf, sequenceAt, type Block, type Path, type Program } from '../../language/program';
import type { Assessment } from '../assessment';
import { isTurn } from '../shape';
import { removalsOf } from './trimming';

/** Needless blocks in more places than this are not one mistake, unless they are all of one kind. */
const MOST_PLACES = 3;

/** Steps that cut from where the program first goes wrong to the end of that sequence. */
export function proposeTailCuts({ program, blocks, prefix, walk }: Assessment): Step[] {
  const points = [
    blocks.at(prefix)?.path,
    walk.departure,
    walk.outcome === 'crashed' ? walk.culprit : undefined,
  ];
  return points.flatMap((at) => {
    if (!at || indexOf(at) < countDefinitions(sequenceAt(program, at))) return [];
    const count = sequenceAt(program, at).length - indexOf(at);
    return count > 1 ? [together('cut', program, removalsOf({ at, count }))] : [];
  });
}

/** Steps that take out blocks which the target has no use for: all of them, those of one kind, or those in one place. */
export function proposeNeedlessCuts(assessment: Assessment): Step[] {
  const { program } = assessment;
  const needless = findNeedless(assessment);
  const places = groupNeighbours(needless);
  const isOfTurn = ({ at }: Edit): boolean => isTurn(blockAt(program, at));
  return [
    places.length <= MOST_PLACES ? needless : [],
    findIdleTurns(program),
    needless.filter(isOfTurn),
    needless.filter((edit) => !isOfTurn(edit)),
    ...places.slice(-MOST_PLACES),
  ]
    .filter((edits) => edits.length > 1)
    .map((edits) => together('cut', program, edits));
}

/** Goes from the last block to the first, so that each path still holds when its turn comes. */
function findNeedless({ program, tally, target, distance: before }: Assessment): Edit[] {
  const found: Edit[] = [];
  let [current, distance] = [program, before];
  const attempt = (edit: Edit): boolean => {
    const next = applyEdit(current, edit);
    const then = target.distance.from(next);
    if (then >= distance) return false;
    [current, distance] = [next, then];
    return found.push(edit) > 0;
  };
  const visit = (sequence: Program, prefix: Path): void => {
    for (let index = sequence.length - 1; index >= 0; index--) {
      const block: Block = sequence[index];
      const at = [...prefix, index];
      // A loop or a test that is needed stays, even where written-out blocks lie nearer to the target.
      const mayGo =
        block.bodies.length === 0 || (!isDefinition(block) && tally.head(block) > target.tally.head(block));
      if (mayGo && attempt({ kind: 'remove', at })) continue;
      for (let body = block.bodies.length - 1; body >= 0; body--) visit(block.bodies[body], [...at, body]);
      if (mayGo && block.bodies.length > 0) attempt({ kind: 'unwrap', at });
    }
  };
  visit(program, []);
  return found;
}

/** `edits` run from the last block to the first. */
function groupNeighbours(edits: readonly Edit[]): Edit[][] {
  const groups: Edit[][] = [];
  edits.forEach((edit, index) => {
    const follower = edit.at.with(-1, indexOf(edit.at) + 1).join();
    if (edits[index - 1]?.at.join() !== follower) groups.push([]);
    groups[groups.length - 1].push(edit);
  });
  return groups;
}

/** The edits that leave each run of turns as short as it can be, facing the same way. */
export function findIdleTurns(sequence: Program, prefix: Path = []): Edit[] {
  const edits: Edit[] = [];
  for (let from = 0, to: number; from < sequence.length; from = Math.max(to, from + 1)) {
    sequence[from].bodies.forEach((body, index) =>
      edits.push(...findIdleTurns(body, [...prefix, from, index])),
    );
    for (to = from; isTurn(sequence[to]);) to++;
    const turns = sequence.slice(from, to);
    const quarters = turns.reduce((sum, { field }) => sum + (field === 'left' ? 3 : 1), 0) % 4;
    const halfTurnSide = turns.filter(({ field }) => field === 'left').length >= 2 ? 'left' : 'right';
    const wanted = [[], ['right'], [halfTurnSide, halfTurnSide], ['left']][quarters];
    const spare = turns.flatMap(({ field }, offset) =>
      field === wanted[0] && wanted.pop() ? [] : [from + offset],
    );
    if (turns.length < 2) continue;
    spare.forEach((index, order) => {
      const at = [...prefix, index];
      edits.push(
        order < wanted.length
          ? { kind: 'change', at, head: { type: turns[0].type, field: wanted[0] } }
          : { kind: 'remove', at },
      );
    });
  }
  return edits;
}
