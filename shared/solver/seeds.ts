import { LIMITS } from '../limits';
import { isBranch, roleOf } from '../language/blocks';
import { readBlockName } from '../language/block-names';
import { definitionsOf, isDefinition, renameFunctions } from '../language/functions';
import { withoutLocks } from '../language/locks';
import { makeBlock, sizeOf, type Program } from '../language/program';
import { isFinished } from '../language/run';
import type { Task } from '../task/task';
import { placeableHeads } from '../task/toolbox';
import type { Budget } from './budget';
import { compressRoute } from './compress';
import { Deepening } from './deepening';
import { bestExtractions, inlineFunction } from './extract-function';
import { usableTypes, withoutLimits } from './needs';
import { ProgramSearch, type Caps, type Scope } from './program-search';
import { squareTasks } from './square-tasks';
import { Winners } from './winners';

/** Beams, the quickest first. A statement of two or three blocks is an action with a test or a loop around it. */
export const BEAMS: readonly Caps[] = [
  { statement: 1, width: 30 },
  { statement: 2, width: 10 },
  { statement: 3, width: 5 },
  { statement: 4, width: 3 },
  { statement: 3, width: 30 },
  { statement: 5, width: 3 },
  { statement: 4, width: 20 },
  { statement: 6, width: 3 },
  { statement: 5, width: 20 },
  { statement: 7, width: 3 },
];
const WALK_SIZES = [3, 4, 5, 6, 7, 8];
const ROUTE_BEAMS = 3;
const ROUTES_KEPT = 2;
const EXTRACTIONS_KEPT = 3;
const LARGEST_ROUTINE = 12;
/** The name of the function that does the work on one square, while a walk is written around it. */
const ROUTINE = 'routine';

/**
 * Programs that win the sample of grids, but may break limits or locks: routes with loops and functions put in,
 * and walks that do the work on each square. They are for `winners` to judge, and for the annealer to start from.
 */
export function findSeeds(task: Task, winners: Winners, budget: Budget): Program[] {
  const free: Task = { ...withoutLimits(task), start: [], requires: [], requiredBlocks: [] };
  const types = usableTypes(free).filter((type) => type !== 'function' && type !== 'call');
  const names = placeableHeads(task).flatMap((head) => (isDefinition(head) ? [head.field] : []));

  const findWith = (variant: Task, scope: Scope, beams: readonly Caps[], share: number): Program[] => {
    const found = new Winners(variant, Infinity, { sample: winners.sample, isForSeeds: true });
    new ProgramSearch(variant, { ...scope, onlyHelpful: true }, found).widen(beams, budget.share(share));
    return found.programs.slice(0, ROUTES_KEPT);
  };
  const calling = (definitions: Program): Task => ({
    ...free,
    toolbox: [...free.toolbox, 'function'],
    start: definitions,
    solutions: [],
  });

  const routes = BEAMS.slice(0, ROUTE_BEAMS).flatMap((beam) => findWith(free, { types }, [beam], 0.04));
  const shared = names
    .slice(0, 1)
    .flatMap((name) => routes.flatMap((route) => bestExtractions(route, name, EXTRACTIONS_KEPT)));

  const given = withoutLocks(definitionsOf(task.start)).filter(({ bodies }) => bodies[0].length > 0);
  const withGiven =
    given.length > 0 && isFinished(given)
      ? findWith(calling(given), { types: [...types, 'call'], definitions: given }, BEAMS, 0.08)
      : [];

  const walking = [...types.filter((type) => roleOf({ type }) !== 'work'), 'call'];
  const stepLimits = Object.fromEntries(
    Object.entries(task.limits).filter(([name]) => ['move', 'turn'].includes(roleOf(readBlockName(name)))),
  );
  const walks = findRoutines(free, budget).flatMap((routine) => {
    const definitions = [makeBlock('function', ROUTINE, routine)];
    const walk = (scope: Scope, steps: readonly Caps[], limits = {}): Program[] =>
      findWith({ ...calling(definitions), limits }, { ...scope, definitions }, steps, 0.04);
    const bySize = WALK_SIZES.map((size) => ({ total: sizeOf(definitions) + size }));
    const looping = walking.filter((type) => !isBranch({ type }));
    let plain = walk({ types: looping }, bySize, stepLimits);
    if (plain.length === 0) plain = walk({ types: walking }, BEAMS);
    // What lies on a square may also say which way to turn.
    return [...plain, ...walk({ types: looping, maySteer: true }, bySize, stepLimits)];
  });

  return [
    ...routes,
    ...shared,
    ...withGiven,
    ...walks.map((walk) => inlineFunction(walk, ROUTINE)),
    ...names.slice(0, 1).flatMap((name) => walks.map((walk) => renameFunctions(walk, () => name))),
  ]
    .filter((program) => program.length <= 5 * LIMITS.programBlocks)
    .map((program) => compressRoute(task, program));
}

/** Short programs that do the work on any square without leaving it. One action alone is no use as such. */
function findRoutines(task: Task, budget: Budget): Program[] {
  return squareTasks(task).flatMap((squares) => {
    const found = new Winners(squares, LARGEST_ROUTINE, { sample: [...squares.grids], isForSeeds: true });
    const search = new ProgramSearch(squares, { types: usableTypes(squares), onlyHelpful: true }, found);
    new Deepening(search, 'statement').run(budget.share(0.01));
    return found.programs.slice(0, 1).filter((routine) => routine.length > 1 || routine[0].bodies.length > 0);
  });
}
