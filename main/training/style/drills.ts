import { distinctHeads } from '../../../shared/edits/legal';
import { placeableHeads, isSolved, type Task } from '../../../shared/maze/task';
import { taskKindOf } from '../../../shared/policy/circumstances';
import { wrapsRightBody, type Scene } from '../../../shared/policy/scene';
import { buildsTowards, isBranch, sharedPrefix } from '../../../shared/policy/shape';
import type { Candidate } from '../../../shared/policy/shortlist';
import { Spot } from '../../../shared/policy/spot';
import { withoutLocks } from '../../../shared/program/locks';
import { blockAt, makeBlock, type Program } from '../../../shared/program/program';
import { traceProgram } from '../../../shared/program/run';
import type { Random } from '../../../shared/random';
import { randomStarts, withSlips } from '../starts';

type Test = (candidate: Candidate, spot: Spot) => boolean;

/**
 * Real teachers' hints cover two puzzles, and almost no unfinished or working programs. Drills fill that
 * gap: generated programs, labelled by the rules of thumb below. The first rule that fits any edit decides.
 */
export function sensibleEdits(scene: Scene): boolean[] {
  const { goal, candidates, walk } = scene;
  const isNearer: Test = ({ distance }) => distance < scene.distance;
  const nearerAnd =
    (test: Test): Test =>
    (candidate, spot) =>
      isNearer(candidate, spot) && test(candidate, spot);
  const isReplacement: Test = ({ edit }, { isSwitch }) => edit.kind === 'change' && !isSwitch;
  const solves: Test = (candidate, spot) => candidate.isSolved && !isReplacement(candidate, spot);
  const extendsPrefix = nearerAnd(({ next }) => sharedPrefix(next, goal.program) > scene.prefix);
  const goesOn: Test = (candidate, spot) => scene.prefix === scene.size && extendsPrefix(candidate, spot);
  const buildsOn = nearerAnd((candidate) => buildsTowards(goal.program, candidate));
  const goesFurthest = nearerAnd((candidate) => candidate.walk.progress >= scene.furthestUseful);
  const isInPlace = nearerAnd(
    ({ edit }, { place }) => edit.kind !== 'add' || goal.tally.headIn(place, edit.head) > 0,
  );

  const rules: Record<ReturnType<typeof taskKindOf>, Test[]> = {
    // Mend the first point at which the run goes wrong.
    route: [
      solves,
      goesOn,
      nearerAnd((_, spot) => spot.isSwitch && spot.isAt(walk.departure)),
      ({ distance }, spot) => spot.cutsAction && distance <= scene.distance && spot.isAt(walk.departure),
      (candidate, spot) => goesFurthest(candidate, spot) && !isReplacement(candidate, spot),
    ],
    // A written-out route gets its loop first, and then loses the blocks that the loop made needless.
    'looping route': [
      (candidate) => candidate.isSolved,
      (candidate, spot) => wrapsRightBody(scene, candidate) && extendsPrefix(candidate, spot),
      (candidate, spot) => candidate.edit.kind !== 'wrap' && extendsPrefix(candidate, spot),
      (candidate, spot) => candidate.edit.kind !== 'wrap' && goesFurthest(candidate, spot),
    ],
    // Put the structure right, then take out the last block that does not belong.
    sensing: [
      solves,
      goesOn,
      buildsOn,
      nearerAnd(({ edit }, { isSwitch, old }) => isBranch(old) && (isSwitch || edit.kind === 'wrap')),
      nearerAnd(({ edit }) => edit.kind === 'move'),
      ({ distance }, spot) =>
        spot.cutsAction && distance <= scene.distance && spot.isAt(scene.lastMisplacedAction),
      nearerAnd((_, spot) => spot.cutsAction && spot.isAt(scene.usefulCuts.at(-1))),
      isInPlace,
    ],
  };
  const spots = candidates.map((candidate) => new Spot(scene, candidate));
  const verdicts = [...rules[taskKindOf(scene)], isNearer].map((rule) =>
    candidates.map((candidate, index) => rule(candidate, spots[index])),
  );
  return verdicts.find((fits) => fits.includes(true)) ?? candidates.map(() => true);
}

/** Draws unsolved programs to drill on: random ones, near misses, and the solution with its loops written out. */
export function drillPrograms(task: Task, random: Random): () => Program {
  const anyProgram = randomStarts(task, random);
  const heads = [...placeableHeads(task), ...distinctHeads(task.solutions)];
  const solution = withoutLocks(task.solutions[0]);
  const writtenOut = traceProgram(task, solution).trace.flatMap(({ action, path }) => {
    const block = blockAt(solution, path);
    return block && action !== 'test' ? [makeBlock(block.type, block.field)] : [];
  });
  const draws = [
    anyProgram,
    () => writtenOut.slice(0, 1 + random.below(2)),
    () => withSlips(task, solution, heads, random),
    () => withSlips(task, solution, heads, random),
    () => (random.next() < 0.5 ? writtenOut : writtenOut.slice(0, random.below(writtenOut.length))),
  ];
  return () => {
    const program = random.pick(draws)();
    return isSolved(task, program) ? [] : program;
  };
}
