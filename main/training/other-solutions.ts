import { Aligner, outlineOf } from '../../shared/edits/alignment';
import type { Task } from '../../shared/maze/task';
import { withoutLocks } from '../../shared/program/locks';
import type { Program } from '../../shared/program/program';
import { findSolvedPrograms } from '../../shared/solver/solve';

const TO_FIND = 40;
/** Each one costs an alignment at every hint. */
const TO_KEEP = 8;

/** Solved programs that take another approach: those at least two edits from every one already known. */
export function otherSolutionsOf(task: Task): Program[] {
  const known = task.solutions.map((solution) => new Aligner(withoutLocks(solution)));
  const others: Program[] = [];
  for (const program of findSolvedPrograms(task, TO_FIND).map(withoutLocks)) {
    if (others.length === TO_KEEP || known.some((aligner) => aligner.distanceFrom(outlineOf(program)) < 2))
      continue;
    others.push(program);
    known.push(new Aligner(program));
  }
  return others;
}
