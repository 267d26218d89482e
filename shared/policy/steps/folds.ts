import { touchedCount, type Edit } from '../../language/edit';
import { pathsOf, together, type Step, type Stretch } from '../../edits/step';
import { BLOCKS, isBranch, isLoop, isSameHead, roleOf } from '../../language/blocks';
import { countDefinitions } from '../../language/functions';
import {
  allBlocks,
  comparePaths,
  indexOf,
  parentAt,
  sequenceAt,
  type Block,
  type Path,
  type Program,
} from '../../language/program';
import type { MeasuredProgram } from '../targets/measured-program';
import { copiesFrom, writtenOut, type CopyFinder } from './copies';
import { removalsOf, withTrimming } from './trimming';

const MOST_FOLDS = 6;

/** Steps that put one of the target's loops around something that the learner wrote out, and drop the copies. */
export function proposeFolds(measured: MeasuredProgram, finder: CopyFinder): Step[] {
  const { program, blocks, tally, target } = measured;
  const loops = target.blocks
    .map(({ block }) => block)
    .filter((block) => isLoop(block) && tally.head(block) < target.tally.head(block));
  if (loops.length === 0) return [];
  const exact = findRepetitions(measured, finder, loops)
    .slice(0, MOST_FOLDS)
    .map(({ loop, copies }) => foldCopies(measured, loop, copies));
  const hasLoop = blocks.some(({ block }) => isLoop(block));
  const rough =
    hasLoop || exact.length > 0 ? [] : loops.slice(0, 1).flatMap((loop) => foldRoughly(measured, loop));
  return [...foldTwo(program, exact), ...exact, ...rough];
}

interface Repetition {
  readonly loop: Block;
  readonly copies: readonly Stretch[];
}

/** Each written-out repetition with the loop whose count suits it best, those that suit exactly first. */
function findRepetitions(
  { program, target }: MeasuredProgram,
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

function foldCopies(measured: MeasuredProgram, { type, field }: Block, copies: readonly Stretch[]): Step {
  const [first] = copies;
  const repeats = typeof field === 'number' ? copies.slice(0, Math.max(1, field)) : copies;
  const reach = BLOCKS[type].isFinal
    ? sequenceAt(measured.program, first.at).length - indexOf(first.at)
    : repeats.reduce((sum, { count }) => sum + count, 0);
  const edits: Edit[] = [
    { kind: 'wrap', at: first.at, count: first.count, head: { type, field } },
    ...removalsOf({ at: first.at, count: reach }).slice(first.count),
  ];
  return { repeats, ...withTrimming(measured, 'fold', edits, { at: first.at, count: reach }) };
}

/** Two repetitions in different places are one lesson. */
function foldTwo(program: Program, folds: readonly Step[]): Step[] {
  const [first, ...others] = folds;
  const second = others.find((other) => areApart(first, other));
  if (!second) return [];
  const both = together('fold', program, [...first.openings, ...second.openings]);
  return [{ repeats: [...(first.repeats ?? []), ...(second.repeats ?? [])], ...both }];
}

function areApart(a: Step, b: Step): boolean {
  const placesOf = ({ openings }: Step): Path[] =>
    openings.flatMap((edit) => pathsOf({ at: edit.at, count: touchedCount(edit) }));
  const overlap = (ours: Path, theirs: Path): boolean =>
    ours.every((part, level) => level >= theirs.length || part === theirs[level]);
  const taken = placesOf(a);
  return !placesOf(b).some((place) => taken.some((other) => overlap(place, other)));
}

/**
 * A route that a loop with a test would find has no exact repeats. The loop goes around the first of each
 * block that it needs, and the rest go.
 */
function foldRoughly(measured: MeasuredProgram, loop: Block): Step[] {
  const { program, target } = measured;
  const inside = allBlocks(loop.bodies[0]);
  if (roleOf(loop) === 'count' && !inside.some((block) => isBranch(block) || isLoop(block))) return [];
  let from = countDefinitions(program);
  while (from < program.length && target.program[from] && isSameHead(program[from], target.program[from]))
    from++;
  const rest = program.slice(from);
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
