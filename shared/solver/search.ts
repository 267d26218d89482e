import { BLOCKS } from '../language/blocks';
import { withoutLocks } from '../language/locks';
import { printProgram } from '../language/print';
import { depthOf, type Program } from '../language/program';
import type { Task } from '../task/task';
import { Annealer } from './anneal';
import { hasChores } from './chores';
import { compressRoute } from './compress';
import { Effort, usableTypes } from './effort';
import { skeletonOf, unlock } from './skeleton';
import { BEAMS, sketchPrograms } from './sketches';
import { Sweep, type Budget, type Scope } from './sweep';
import { Winners } from './winners';

const ROUTES_COMPRESSED = 3;
/** A search by size gets about this many blocks further with the rest of the work than with its first share. */
const PROOF_REACH = 2;
/** One more block seldom multiplies the work by more. */
const MOST_GROWTH = 30;

/**
 * Fills `winners`, and returns the size below which there is certainly no other. Searching by size proves
 * the most but gets to only eight blocks or so, so narrower searches get a share of the work too.
 * `near` are programs that may be a few edits from a winner.
 */
export function searchPrograms(
  task: Task,
  winners: Winners,
  budget: Budget,
  near: readonly Program[] = [],
): number {
  const effort = new Effort(budget);
  return isOneWalk(task) ? searchWalks(task, winners, effort) : searchAnything(task, winners, effort, near);
}

/**
 * Tries every program, by size, and returns the first size that it did not finish. For short programs this finds
 * more than the narrower searches do with the same work. A size that would take far too long gets only a glance.
 */
export function searchBySize(task: Task, winners: Winners, budget: Budget): number {
  const types = usableTypes(task);
  const effort = new Effort(budget);
  const uncounted = types.filter((type) => type !== 'repeat');
  if (uncounted.length < types.length)
    effort.deepen(new Sweep(task, { types: uncounted }, winners), 'total', 0.1);
  const sweep = new Sweep(task, { types }, winners);
  const costs = [Infinity, 0];
  for (let total = 1; ; total++) {
    const before = budget.work;
    const [earlier, last] = costs.slice(-2);
    const isHopeless = last * Math.min(last / Math.max(earlier, 1), MOST_GROWTH) > 2 * before;
    const end = effort.spend(isHopeless ? 0.1 : 1, (share) => sweep.search({ total }, share));
    if (end !== 'capped') return end === 'exhausted' ? Infinity : total;
    costs.push(before - budget.work);
  }
}

/** One grid with only a goal to get to, and no functions or requirements. */
function isOneWalk(task: Task): boolean {
  const { grids, requires, requiredBlocks } = task;
  return (
    grids.length === 1 &&
    !hasChores(grids) &&
    requires.length + requiredBlocks.length === 0 &&
    !usableTypes(task).includes('call')
  );
}

function searchWalks(task: Task, winners: Winners, effort: Effort): number {
  const types = usableTypes(task);
  const sweep = (scope: Scope): Sweep => new Sweep(task, scope, winners);
  const compress = (programs: readonly Program[], ending?: Program): void => {
    for (const program of programs.slice(0, ROUTES_COMPRESSED))
      winners.offer(compressRoute(task, program, ending));
  };

  if (types.every((type) => BLOCKS[type].action) && depthOf(task.start) === 0)
    return effort.deepen(sweep({ types }), 'statement', 1) === Infinity ? Infinity : 0;
  // Until something better turns up, locked blocks can wait beyond the goal.
  compress(findRoutes(task), unlock(task, skeletonOf(task)));
  const searched = effort.deepen(sweep({ types }), 'total', 0.05);
  if (searched === Infinity) return searched;
  // Without the many counts of `repeat`, the search gets as far as a program that follows a wall.
  if (types.includes('repeat'))
    effort.deepen(sweep({ types: types.filter((type) => type !== 'repeat') }), 'total', 0.1, searched);
  effort.deepen(sweep({ types, onlyCloser: true }), 'statement', 0.15);
  compress(winners.programs);
  if (effort.deepen(sweep({ types }), 'statement', 0.45) === Infinity) return Infinity;
  return effort.deepen(sweep({ types }), 'total', 1, searched);
}

/** The shortest ways to the goal in the task's moves and turns, with no regard for locks or limits. */
function findRoutes(task: Task): Program[] {
  const types = usableTypes(task).filter((type) => BLOCKS[type].action);
  const free: Task = { ...task, toolbox: types, start: [], limits: {}, blockLimit: undefined };
  const routes = new Winners(free, Infinity);
  new Sweep(free, { types }, routes).search({}, { work: Infinity, deadline: Infinity });
  return routes.programs;
}

function searchAnything(task: Task, winners: Winners, effort: Effort, near: readonly Program[]): number {
  const types = usableTypes(task);
  const plainTypes = types.filter((type) => type !== 'call');
  const sweep = (scope: Scope): Sweep => new Sweep(task, scope, winners);
  const skeleton = unlock(task, skeletonOf(task));
  winners.offer(skeleton);
  const isFlat = types.every((type) => BLOCKS[type].action);
  const searched = effort.deepen(sweep({ types }), 'total', 0.05);
  const isDone = (): boolean => winners.bound < 0 || winners.isComplete(searched);
  if (isDone() && !winners.keepsLonger) return searched;

  const sketches = sketchPrograms(task, winners, effort);
  for (const sketch of sketches) winners.offer(sketch);
  effort.widen(sweep({ types: plainTypes, onlyHelpful: true }), isFlat ? [{ width: 500 }] : BEAMS, 0.15);
  if (isFlat && effort.deepen(sweep({ types }), 'statement', 0.3) === Infinity) return Infinity;

  const seeds = [...near, task.start, skeleton, ...sketches].map(withoutLocks);
  const distinct = [...new Map(seeds.map((seed) => [printProgram(seed), seed])).values()];
  const annealer = new Annealer(task, winners);
  const anneal = (share: number): void => effort.spend(share, (budget) => annealer.search(distinct, budget));
  const mayProve = (): boolean => winners.bound <= searched + PROOF_REACH;
  anneal(0.1);
  if (!mayProve()) anneal(0.25);
  if (!mayProve()) effort.deepen(sweep({ types: plainTypes, onlyHelpful: true }), 'total', 0.1, searched);
  if (mayProve()) return effort.deepen(sweep({ types }), 'total', 1, searched);
  if (winners.programs.length === 0) anneal(1);
  return searched;
}
