import { conceptsOf } from '../language/concepts';
import { sizeOf, type Program } from '../language/program';
import { canBuild } from '../mistakes/rewrite';
import { listMistakes } from '../mistakes/typical';
import type { Task } from '../task/task';
import { LACKS_CONCEPT } from './habits';
import { alignedDistance } from '../edits/distance';

const PER_BLOCK = 0.12;
/** A concept that a learner lacks costs about this many failed runs. */
const PER_LACKED_CONCEPT = 3;
/** A block that is given has still to be read. */
const COST_OF_READING = 0.4;

/**
 * How hard the class finds a task that has a solution: 1 for nothing to do, and rising about as its tries do.
 * It comes from the class's own rates without running one, so it is quick and needs no seed.
 */
export function difficultyOf(task: Task): number {
  return 1 + Math.min(...task.solutions.map((solution) => costOf(task, solution)));
}

function costOf(task: Task, solution: Program): number {
  const size = sizeOf(solution);
  const shareToWrite = Math.min(1, alignedDistance(task.start, solution) / size);
  const pitfalls = listMistakes(task, solution)
    .filter(({ program }) => canBuild(task, program))
    .reduce((sum, { weight }) => sum + weight, 0);
  const lacked = [...conceptsOf(solution)].reduce((sum, concept) => sum + LACKS_CONCEPT[concept], 0);
  const effort = COST_OF_READING + (1 - COST_OF_READING) * shareToWrite;
  return PER_LACKED_CONCEPT * lacked + effort * (PER_BLOCK * size + pitfalls);
}
