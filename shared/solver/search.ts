import { limitOf, type Task } from '../task/task';
import { BLOCKS, blockTypesOf, type BlockType } from '../language/blocks';
import { depthOf, type Program } from '../language/program';
import { hasChores } from './chores';
import { compressRoute } from './compress';
import { skeletonOf, unlock } from './skeleton';
import { Sweep, type Budget, type Caps, type Scope, type SweepEnd } from './sweep';
import { Winners } from './winners';

const ROUTES_COMPRESSED = 3;

export function usableTypes(task: Task): BlockType[] {
  return blockTypesOf(task.world).filter((type) => limitOf(task, type) > 0);
}

/** The shortest ways to the goal in the task's moves and turns, with no regard for locks or limits. */
export function findRoutes(task: Task): Program[] {
  const toolbox = usableTypes(task).filter((type) => BLOCKS[type].action);
  const free: Task = {
    ...task,
    toolbox,
    start: [],
    limits: {},
    requires: [],
    requiredBlocks: [],
    blockLimit: undefined,
  };
  const routes = new Winners(free, Infinity);
  const caps = hasChores(task.grids) ? { width: 30 } : {};
  new Sweep(free, { types: toolbox, onlyHelpful: true }, routes).search(caps, {
    work: 5e6,
    deadline: Infinity,
  });
  return routes.programs;
}

/**
 * Fills `winners`, and returns the size below which there is certainly no other. Searching by size proves
 * the most but gets to only eight blocks or so, so narrower searches get a share of the work too.
 */
export function searchPrograms(task: Task, winners: Winners, budget: Budget): number {
  const types = usableTypes(task);
  const whole = budget.work;

  /** Raises a cap one block at a time, and returns the first value that was not searched in full. */
  const deepen = (scope: Scope, cap: keyof Caps, share: number, from = 1, width = Infinity): number => {
    const sweep = new Sweep(task, scope, winners);
    const granted = Math.min(share * whole, budget.work);
    const own = { ...budget, work: granted };
    let end: SweepEnd;
    let size = from;
    while (
      (end = sweep.search({ [cap]: size, width }, own)) === 'capped' &&
      size <= Math.min(200, winners.bound)
    )
      size++;
    budget.work -= granted - own.work;
    return end === 'exhausted' ? Infinity : size;
  };

  const compress = (programs: readonly Program[], ending?: Program): void => {
    for (const program of programs.slice(0, ROUTES_COMPRESSED))
      winners.offer(compressRoute(task, program, ending));
  };

  const skeleton = unlock(task, skeletonOf(task));
  if (hasChores(task.grids)) {
    winners.offer(skeleton);
    compress(findRoutes(task), skeleton);
    const searched = deepen({ types }, 'total', 0.05);
    if (searched === Infinity) return searched;
    deepen({ types, onlyHelpful: true }, 'statement', 0.3, 1, 10);
    return deepen({ types }, 'total', 0.3, searched);
  }
  if (types.every((type) => BLOCKS[type].action) && depthOf(task.start) === 0) {
    return deepen({ types }, 'statement', 1) === Infinity ? Infinity : 0;
  }
  // Until something better turns up, locked blocks can wait beyond the goal.
  compress(findRoutes(task), skeleton);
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
