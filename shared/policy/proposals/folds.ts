import type { Edit } from '../../language/edit';
import { together, type Step, type Stretch } from '../../edits/step';
import { BLOCKS, isBranch, isLoop, isSameHead, roleOf } from '../../language/blocks';
import { countDefinitions } from '../../language/functions';
import {
  comparePaths,
  indexOf,
  listBlocks,
  parentAt,
  sequenceAt,
  type Block,
  type Program,
} from '../../language/program';
import type { Standing } from '../standing';
import { blocksIn, copiesFrom, writtenOut, type CopyFinder } from './copies';
import { removalsOf, withTrimming } from './trimming';

const MOST_FOLDS = 6;

/** Steps that put one of the target's loops around something that the learner wrote out, and drop the copies. */
export function proposeFolds(standing: Standing, finder: CopyFinder): Step[] {
  const { program, tally, target } = standing;
  const loops = listBlocks(target.program)
    .map(({ block }) => block)
    .filter((block) => isLoop(block) && tally.head(block) < target.tally.head(block));
  const exact = findRepetitions(standing, finder, loops)
    .slice(0, MOST_FOLDS)
    .map(({ loop, copies }) => foldCopies(standing, loop, copies));
  const hasLoop = listBlocks(program).some(({ block }) => isLoop(block));
  const rough =
    hasLoop || exact.length > 0 ? [] : loops.slice(0, 1).flatMap((loop) => foldRoughly(standing, loop));
  return [...foldTwo(program, exact), ...exact, ...rough];
}

interface Repetition {
  readonly loop: Block;
  readonly copies: readonly Stretch[];
}

/** Each written-out repetition with the loop whose count suits it best, those that suit exactly first. */
function findRepetitions(
  { program, target }: Standing,
  finder: CopyFinder,
  loops: readonly Block[],
): Repetition[] {
  const misfit = ({ loop, copies }: Repetition): number =>
    typeof loop.field === 'number'
      ? Math.abs(loop.field - copies.filter(({ count }) => count === copies[0].count).length)
      : 0;
  const byStretch = new Map<string, Repetition>();
  for (const loop of loops) {
    const seen = new Set<string>();
    for (const first of finder.stretchesLike(writtenOut(loop.bodies[0], target.program))) {
      const isFolded =
        isLoop(parentAt(program, first.at)) && sequenceAt(program, first.at).length === first.count;
      if (isFolded || seen.has(first.at.join())) continue;
      const copies = copiesFrom(program, first);
      for (const { at } of copies) seen.add(at.join());
      const key = `${first.at.join()} ${first.count}`;
      const known = byStretch.get(key);
      if (copies.length > 1 && (!known || misfit({ loop, copies }) < misfit(known)))
        byStretch.set(key, { loop, copies });
    }
  }
  return [...byStretch.values()].sort(
    (a, b) => misfit(a) - misfit(b) || comparePaths(a.copies[0].at, b.copies[0].at),
  );
}

function foldCopies(standing: Standing, { type, field }: Block, copies: readonly Stretch[]): Step {
  const [first] = copies;
  const repeats = typeof field === 'number' ? copies.slice(0, Math.max(1, field)) : copies;
  const reach = BLOCKS[type].isFinal
    ? sequenceAt(standing.program, first.at).length - indexOf(first.at)
    : repeats.reduce((sum, { count }) => sum + count, 0);
  const edits: Edit[] = [
    { kind: 'wrap', ...first, head: { type, field } },
    ...removalsOf({ at: first.at, count: reach }).slice(first.count),
  ];
  return { ...withTrimming(standing, 'fold', edits, { at: first.at, count: reach }), repeats };
}

/** Two repetitions in different places are one lesson. */
function foldTwo(program: Program, folds: readonly Step[]): Step[] {
  const placesOf = ({ openings }: Step): string[] =>
    openings.flatMap((edit) => removalsOf({ count: 1, ...edit }).map(({ at }) => `${at.join()},`));
  const [first] = folds;
  const isApart = (other: Step): boolean =>
    placesOf(other).every((a) => placesOf(first).every((b) => !a.startsWith(b) && !b.startsWith(a)));
  const second = folds.slice(1).find(isApart);
  if (!second) return [];
  const both = together('fold', program, [...first.openings, ...second.openings]);
  return [{ ...both, repeats: [first.repeats ?? [], second.repeats ?? []].flat() }];
}

/**
 * A route that a loop with a test would find has no exact repeats. The loop goes around the first of each
 * block that it needs, and the rest go.
 */
function foldRoughly(standing: Standing, loop: Block): Step[] {
  const { program, target } = standing;
  const inside = listBlocks(loop.bodies[0]).map(({ block }) => block);
  if (roleOf(loop) === 'count' && !inside.some((block) => isBranch(block) || isLoop(block))) return [];
  let from = countDefinitions(program);
  while (from < program.length && target.program[from] && isSameHead(program[from], target.program[from]))
    from++;
  const rest = blocksIn(program, { at: [from], count: program.length });
  const spare = [...inside];
  const isKept = rest.map((block) => {
    const index = spare.findIndex((other) => isSameHead(other, block));
    return index >= 0 && spare.splice(index, 1).length > 0;
  });
  const first = isKept.indexOf(true);
  if (first < 0 || rest.length < 2) return [];
  return [isKept, isKept.map((_, index) => index === first)].map((keeping): Step => {
    const removals = rest.flatMap((_, index): Edit[] =>
      keeping[index] ? [] : [{ kind: 'remove', at: [from + index] }],
    );
    const head = { type: loop.type, field: loop.field };
    const count = rest.length - removals.length;
    const { edits, to } = together('cut', program, removals);
    const wrapped = together('fold', to, [{ kind: 'wrap', at: [from], count, head }]);
    const around: Edit = {
      kind: 'wrap',
      at: [from + first],
      count: keeping.lastIndexOf(true) + 1 - first,
      head,
    };
    return { ...wrapped, edits: [...edits, ...wrapped.edits], openings: [around, ...removals] };
  });
}
