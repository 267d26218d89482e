import { applyEdit, type Edit } from '../../language/edit';
import { together, type Step } from '../../edits/step';
import { countDefinitions, isDefinition } from '../../language/functions';
import { blockAt, indexOf, isSamePath, sequenceAt, type Path, type Program } from '../../language/program';
import type { Assessment } from '../candidates/assessment';
import { focusOf } from '../candidates/focus';
import { isTurn } from '../targets/shape';
import { removalsOf } from './trimming';

/** Needless blocks in more places than this are not one mistake, unless they are all of one kind. */
const MOST_PLACES = 3;

/** Steps that cut from where the program first goes wrong to the end of that sequence. */
export function proposeTailCuts({ program, blocks, prefix, run }: Assessment): Step[] {
  const points = [
    blocks.at(prefix)?.path,
    run.departure,
    run.outcome === 'crashed' ? run.culprit : undefined,
  ];
  const cuts: Step[] = [];
  for (const at of points) {
    if (!at || indexOf(at) < countDefinitions(sequenceAt(program, at))) continue;
    const count = sequenceAt(program, at).length - indexOf(at);
    const isKnown = cuts.some(({ openings }) => isSamePath(openings[0].at, at));
    if (count > 1 && !isKnown) cuts.push(together('cut', program, removalsOf({ at, count })));
  }
  return cuts;
}

/** Steps that take out blocks which the target has no use for: all of them, those of one kind, or those in one place. */
export function proposeNeedlessCuts(assessment: Assessment): Step[] {
  const { program } = assessment;
  const needless = findNeedless(assessment);
  const places = groupNeighbours(needless);
  const isOfTurn = ({ at }: Edit): boolean => isTurn(blockAt(program, at));
  const choices = [
    places.length <= MOST_PLACES ? needless : [],
    findIdleTurns(program),
    needless.filter(isOfTurn),
    needless.filter((edit) => !isOfTurn(edit)),
    ...places.slice(-MOST_PLACES),
  ];
  const isRepeat = (edits: readonly Edit[], index: number): boolean =>
    choices
      .slice(0, index)
      .some((other) => other.length === edits.length && other.every((edit, at) => edit === edits[at]));
  return choices
    .filter((edits, index) => edits.length > 1 && !isRepeat(edits, index))
    .map((edits) => together('cut', program, edits));
}

/** Goes from the last block to the first, so that each path still holds when its turn comes. */
function findNeedless(assessment: Assessment): Edit[] {
  const { program, size, tally, target, distance: before } = assessment;
  // Against a short target, the needless blocks are most of a long program, and are found cheaply.
  const isInFocus = size > 2 * target.size ? (): boolean => true : focusOf(assessment);
  const found: Edit[] = [];
  let current = program;
  let distance = before;
  const attempt = (edit: Edit): boolean => {
    if (!isInFocus(edit.at)) return false;
    const next = applyEdit(current, edit);
    const then = target.distance.from(next);
    if (then >= distance) return false;
    current = next;
    distance = then;
    found.push(edit);
    return true;
  };
  const visit = (sequence: Program, prefix: Path): void => {
    for (let index = sequence.length - 1; index >= 0; index--) {
      const block = sequence[index];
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
    const follower = edit.at.with(-1, indexOf(edit.at) + 1);
    if (index === 0 || !isSamePath(edits[index - 1].at, follower)) groups.push([]);
    groups[groups.length - 1].push(edit);
  });
  return groups;
}

/** The edits that leave each run of turns as short as it can be, facing the same way. */
export function findIdleTurns(sequence: Program, prefix: Path = []): Edit[] {
  const edits: Edit[] = [];
  for (let from = 0; from < sequence.length;) {
    let to = from + 1;
    while (to < sequence.length && isTurn(sequence[from]) && isTurn(sequence[to])) to++;
    if (to - from > 1) edits.push(...shortenTurns(sequence.slice(from, to), [...prefix, from]));
    sequence[from].bodies.forEach((body, index) =>
      edits.push(...findIdleTurns(body, [...prefix, from, index])),
    );
    from = to;
  }
  return edits;
}

/** Keeps the first turns that are needed, changes others where there are too few, and removes the rest. */
function shortenTurns(turns: Program, at: Path): Edit[] {
  const lefts = turns.filter(({ field }) => field === 'left').length;
  const quartersRight = (turns.length + 2 * lefts) % 4;
  const side = quartersRight === 3 || (quartersRight === 2 && lefts >= 2) ? 'left' : 'right';
  let needed = Math.min(quartersRight, 4 - quartersRight);
  const spare: Path[] = [];
  turns.forEach(({ field }, offset) => {
    if (field === side && needed > 0) needed--;
    else spare.push(at.with(-1, indexOf(at) + offset));
  });
  const head = { type: turns[0].type, field: side };
  return spare.map((path, order) =>
    order < needed ? { kind: 'change', at: path, head } : { kind: 'remove', at: path },
  );
}
