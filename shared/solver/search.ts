import { limitOf, type Task } from '../task/task';
import { BLOCKS, BLOCK_TYPES, type BlockType } from '../language/blocks';
import { lockSkeleton } from '../language/locks';
import { countOf, depthOf, type Program } from '../language/program';
import { compressRoute } from './compress';
import { unlock } from './draft';
import { createSweep, type Budget, type Caps, type Scope, type SweepEnd } from './sweep';
import { Winners } from './winners';

const ROUTES_COMPRESSED = 3;

function usableTypes(task: Task): BlockType[] {
  return BLOCK_TYPES.filter((type) => limitOf(task, type) > 0);
}

/** The shortest ways to the goal in the task's moves and turns, with no regard for locks or limits. */
export function findRoutes(task: Task): Program[] {
  const toolbox = BLOCK_TYPES.filter(
    (type) => BLOCKS[type].bodyCount === 0 && (limitOf(task, type) > 0 || countOf(task.start, type) > 0),
  );
  const free: Task = { ...task, toolbox, start: [], limits: {}, blockLimit: undefined };
  const routes = new Winners(free, Infinity);
  createSweep(free, { types: toolbox }, routes)({}, { work: Infinity, deadline: Infinity });
  return routes.programs;
}

/**
 * Fills `winners`, and returns the size below which there is certainly no other. Searching by size proves
 * the most but gets to only eight blocks or so, so narrower searches get a share of the work too.
 */
export function searchPrograms(
  task: Task,
  routes: readonly Program[],
  winners: Winners,
  budget: Budget,
): number {
  const types = usableTypes(task);
  const whole = budget.work;

  /** Raises a cap one block at a time, and returns the first value that was not searched in full. */
  const deepen = (scope: Scope, cap: keyof Caps, share: number, from = 1): number => {
    const sweep = createSweep(task, scope, winners);
    const granted = Math.min(share * whole, budget.work);
    const own = { ...budget, work: granted };
    let end: SweepEnd;
    let size = from;
    while ((end = sweep({ [cap]: size }, own)) === 'capped') size++;
    budget.work -= granted - own.work;
    return end === 'exhausted' ? Infinity : size;
  };

  const compress = (programs: readonly Program[], ending?: Program): void => {
    for (const program of programs.slice(0, ROUTES_COMPRESSED))
      winners.offer(compressRoute(task, program, ending));
  };

  if (types.every((type) => BLOCKS[type].bodyCount === 0) && depthOf(task.start) === 0) {
    return deepen({ types }, 'statement', 1) === Infinity ? Infinity : 0;
  }
  // Until something better turns up, locked blocks can wait beyond the goal.
  compress(routes, unlock(lockSkeleton(task.start)));
  const searched = deepen({ types }, 'total', 0.05);
  if (searched === Infinity) return searched;
  // Without the many counts of `repeat`, the search gets as far as a program that follows a wall.
  if (types.includes('repeat'))
    deepen({ types: types.filter((type) => type !== 'repeat') }, 'total', 0.1, searched);
  deepen({ types, onlyCloser: true }, 'statement', 0.15);
  compress(winners.programs);
  if (deepen({ types }, 'statement', 0.45) === Infinity) return Infinity;
  return deepen({ types }, 'total', 1, searched);
}
