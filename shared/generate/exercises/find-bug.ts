import { allBlocks, countOf, type Block, type Program } from '../../language/program';
import { isFinished } from '../../language/run';
import type { Reason } from '../../mistakes/reasons';
import { canBuild, type Mistake } from '../../mistakes/rewrite';
import { listMistakes } from '../../mistakes/typical';
import { alignedDistance } from '../../edits/distance';
import { wins } from '../../task/task';
import { inWeightedOrder, withLocks, type Drafter } from './draft';

/** These leave a program unwritten, or write another one. Neither is a bug to find. */
const NOT_BUGS: readonly Reason[] = ['right-so-far', 'wrong-route', 'needs-function', 'start-again'];
const MOST_EDITS = 3;
/** A bug in the idea that the task teaches is worth more than a slip in its steps. */
const CONCEPT_BONUS = 4;
/** A missing loop or “if” has to be written, more than found. */
const LOST_CONTAINER = 0.05;

const countContainers = (program: Program): number =>
  allBlocks(program).filter((block) => block.bodies.length > 0).length;

export const draftBugs: Drafter = ({ task, solution }, random) => {
  const editsIn = ({ program }: Mistake): number => alignedDistance(program, solution);
  const bugs = listMistakes(task, solution).filter(
    (bug) =>
      !NOT_BUGS.includes(bug.misconception.reason) &&
      bug.program.length > 0 &&
      isFinished(bug.program) &&
      canBuild(task, bug.program) &&
      !wins(task, bug.program) &&
      editsIn(bug) <= MOST_EDITS,
  );
  const keepsShape = ({ program }: Mistake): boolean =>
    countContainers(program) === countContainers(solution);
  const scoreOf = (bug: Mistake): number =>
    (bug.weight * (bug.misconception.concept ? CONCEPT_BONUS : 1) * (keepsShape(bug) ? 1 : LOST_CONTAINER)) /
    editsIn(bug) ** 2;
  return inWeightedOrder(bugs, scoreOf, random).map(({ program, misconception }) => ({
    start: keepingBlocks(program, solution),
    note: `The bug is that of a learner who ${misconception.name.replace(/^./, (first) => first.toLowerCase())}.`,
  }));
};

/** Learners cannot clear it and start again. Where a block has to go, every action can, so that no lock points at it. */
function keepingBlocks(buggy: Program, solution: Program): Program {
  const isSurplus = ({ type }: Block): boolean => countOf(buggy, type) > countOf(solution, type);
  const hasSurplus = allBlocks(buggy).some((block) => isSurplus(block));
  const canGo = (block: Block): boolean => (block.bodies.length === 0 ? hasSurplus : isSurplus(block));
  return withLocks(buggy, (block) => (canGo(block) ? undefined : ['undeletable']));
}
