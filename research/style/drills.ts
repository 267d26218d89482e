import { isSameEdit } from '../../shared/language/edit';
import { isSolved, type Task } from '../../shared/task/task';
import { taskKindOf } from '../../shared/policy/style/circumstances';
import { wrapsRightBody, type Assessment } from '../../shared/policy/candidates/assessment';
import { buildsTowards, countEmptyBodies, sharedPrefix } from '../../shared/policy/targets/shape';
import type { Candidate } from '../../shared/policy/candidates/shortlist';
import { EditSite } from '../../shared/policy/style/edit-site';
import { isBranch } from '../../shared/language/blocks';
import { withoutLocks } from '../../shared/language/locks';
import { blockAt, comparePaths, makeBlock, type Program } from '../../shared/language/program';
import { traceProgram } from '../../shared/language/run';
import type { Random } from '../../shared/random';
import { classStarts } from '../../main/training/clew/starts';
import { randomStarts, slipsIn } from '../../main/training/starts';

type Test = (candidate: Candidate, site: EditSite) => boolean;

/**
 * Real teachers' hints cover two puzzles, and almost no unfinished or working programs. Drills fill that
 * gap: generated programs, labelled by the rules of thumb below. The first rule that fits any edit decides.
 */
export function sensibleEdits(assessment: Assessment): boolean[] {
  const { target, candidates, run } = assessment;
  const sites = candidates.map((candidate) => new EditSite(assessment, candidate));
  const isNearer: Test = ({ distance }) => distance < assessment.distance;
  const nearerAnd =
    (test: Test): Test =>
    (candidate, site) =>
      isNearer(candidate, site) && test(candidate, site);
  const isReplacement: Test = ({ edit }, { isSwitch }) => edit.kind === 'change' && !isSwitch;
  const solves: Test = (candidate, site) => candidate.isSolved && !isReplacement(candidate, site);
  const extendsPrefix = nearerAnd(({ next }) => sharedPrefix(next, target.program) > assessment.prefix);
  const goesOn: Test = (candidate, site) =>
    assessment.prefix === assessment.size && extendsPrefix(candidate, site);
  const buildsOn = nearerAnd((candidate) => buildsTowards(target.program, candidate));
  const goesFurthest = nearerAnd((candidate) => candidate.run.progress >= assessment.furthestUseful);
  const isInPlace = nearerAnd(
    ({ edit }, { place }) => edit.kind !== 'add' || target.tally.headIn(place, edit.head) > 0,
  );

  const lastOf = (test: Test): Test => {
    const fitting = sites.filter((site, index) => test(candidates[index], site));
    const last = fitting.sort((a, b) => comparePaths(a.at, b.at)).at(-1);
    return (_, site) => site === last;
  };
  const cutsSpareAction: Test = ({ distance }, site) => site.cutsAction && distance <= assessment.distance;
  const keepsBodiesFilled: Test = ({ next }) => countEmptyBodies(next) <= assessment.emptyBodies;

  const makesFunction: Test = ({ edit }) =>
    assessment.rewrites.some(({ kind, openings }) => kind === 'function' && isSameEdit(openings[0], edit));

  const rules: Record<ReturnType<typeof taskKindOf>, Test[]> = {
    // Mend the first point at which the run goes wrong.
    route: [
      solves,
      goesOn,
      nearerAnd((_, site) => site.isSwitch && site.isAt(run.departure)),
      (candidate, site) => cutsSpareAction(candidate, site) && site.isAt(run.departure),
      (candidate, site) => goesFurthest(candidate, site) && !isReplacement(candidate, site),
    ],
    // A written-out route gets its loop first, and then loses the blocks that the loop made needless.
    'looping route': [
      (candidate) => candidate.isSolved,
      (candidate, site) => wrapsRightBody(assessment, candidate) && extendsPrefix(candidate, site),
      (candidate, site) => candidate.edit.kind !== 'wrap' && extendsPrefix(candidate, site),
      (candidate, site) => candidate.edit.kind !== 'wrap' && goesFurthest(candidate, site),
    ],
    // Put the structure right, then take out what is too much, and mend what is left. A body is emptied last.
    sensing: [
      solves,
      goesOn,
      buildsOn,
      nearerAnd(({ edit }, { isSwitch, old }) => isBranch(old) && (isSwitch || edit.kind === 'wrap')),
      nearerAnd(({ edit }) => edit.kind === 'move'),
      lastOf((candidate, site) => cutsSpareAction(candidate, site) && keepsBodiesFilled(candidate, site)),
      nearerAnd((_, site) => site.isSwitch),
      (candidate, site) => cutsSpareAction(candidate, site) && site.isAt(assessment.lastMisplacedAction),
      nearerAnd((_, site) => site.cutsAction && site.isAt(assessment.usefulCuts.at(-1))),
      isInPlace,
    ],
  };
  const verdicts = [makesFunction, ...rules[taskKindOf(assessment)], isNearer].map((rule) =>
    candidates.map((candidate, index) => rule(candidate, sites[index])),
  );
  return verdicts.find((fits) => fits.includes(true)) ?? candidates.map(() => true);
}

/** Draws unsolved programs to drill on: random ones, near misses, those that learners are likely to have, and the solution with its loops written out. */
export function drillPrograms(task: Task, random: Random): () => Program {
  const anyProgram = randomStarts(task, random);
  const likely = classStarts(task, random);
  const slip = slipsIn(task, random);
  const solution = withoutLocks(task.solutions[0]);
  const writtenOut = traceProgram(task, solution).trace.flatMap(({ action, path }) => {
    const block = blockAt(solution, path);
    return block && action !== 'test' && action !== 'call' ? [makeBlock(block.type, block.field)] : [];
  });
  const draws = [
    anyProgram,
    () => writtenOut.slice(0, 1 + random.below(2)),
    () => slip(solution),
    likely,
    likely,
    () => slip(solution),
    () => (random.next() < 0.5 ? writtenOut : writtenOut.slice(0, random.below(writtenOut.length))),
  ];
  return () => {
    const program = random.pick(draws)();
    return isSolved(task, program) ? [] : program;
  };
}
