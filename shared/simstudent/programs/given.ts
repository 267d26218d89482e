import { definitionsOf, mainOf } from '../../language/functions';
import { lockSkeleton } from '../../language/locks';
import { isSameProgram, type Block, type Program } from '../../language/program';
import type { Task } from '../../task/task';

/** Whether a function of the start code is ready to use as it is. */
export function isReadyMade({ solutions }: Task, definition: Block): boolean {
  const isKept = (solution: Program): boolean =>
    solution.some((block) => isSameProgram([block], [definition]));
  return definition.bodies[0].length > 0 && (solutions.length === 0 || solutions.some(isKept));
}

/** What stays of the start code when a learner clears it away: the locked blocks, and the functions. */
export function givenBlocks(task: Task): Program {
  const definitions = definitionsOf(task.start).map((block) =>
    isReadyMade(task, block) ? block : { ...block, bodies: block.bodies.map(lockSkeleton) },
  );
  return [...definitions, ...lockSkeleton(mainOf(task.start))];
}
