import { Aligner } from '../../../shared/edits/alignment';
import { outlineOf } from '../../../shared/edits/outline';
import type { Checker } from '../../../shared/grammar/checker';
import { keepsConcepts, type Task } from '../../../shared/task/task';
import { countCalls, definitionsOf } from '../../../shared/language/functions';
import { withoutLocks } from '../../../shared/language/locks';
import { listBlocks, sizeOf, type Program } from '../../../shared/language/program';
import { isFinished } from '../../../shared/language/run';
import { findSolvedPrograms } from '../../../shared/solver/solve';

const TO_FIND = 40;
/** Each one costs an alignment at every hint. */
const TO_KEEP = 8;

/**
 * Solved programs that take another approach: those at least two edits from every one already known.
 * Those that dodge the author's concepts are left out, and so are those that win by luck, since no hint should steer a learner to one.
 */
export function otherSolutionsOf(task: Task, checker: Checker | undefined): Program[] {
  const known = task.solutions.map((solution) => new Aligner(withoutLocks(solution)));
  const largest = Math.max(...task.solutions.map(sizeOf));
  const isSensible = (program: Program): boolean =>
    sizeOf(program) <= largest &&
    isFinished(program) &&
    keepsConcepts(task, program) &&
    definitionsOf(program).every(
      ({ field, bodies: [body] }) => sizeOf(body) > 1 && countCalls(program, field) > 1,
    ) &&
    listBlocks(program).every(({ path }) => checker?.judgeBlock(program, path).allowed ?? true);
  const others: Program[] = [];
  for (const program of findSolvedPrograms(task, TO_FIND).map(withoutLocks)) {
    if (others.length === TO_KEEP) break;
    const isKnown = known.some((aligner) => aligner.distanceFrom(outlineOf(program)) < 2);
    if (isKnown || !isSensible(program)) continue;
    others.push(program);
    known.push(new Aligner(program));
  }
  return others;
}
