import { BLOCKS, headText, isUnset, roleOf, type Head } from '../language/blocks';
import { readBlockName } from '../language/block-names';
import { lockSkeleton } from '../language/locks';
import { hasLock, listBlocks } from '../language/program';
import { testOf } from '../language/tests';
import type { Task } from '../task/task';
import { findBrokenLimit, limitOf, placeableHeads } from '../task/toolbox';
import { drawnGrids, itemOn, type Grid } from '../world/grid';
import { startState } from '../world/kit';
import type { State } from '../world/state';
import { describeCell, isReachable, squareOf, stepsTo, type Cell } from '../world/terrain';
import type { Action, Fault, Sensor, World } from '../world/world';
import { describeFault, describeRequirement, onGrid, placeOn } from './describe';
import { workSquares, placedOn, tryEveryAction } from './item-work';
import { CONCEPT_NEEDS, availableHeads } from './needs';
import type { Obstacle } from './obstacle';

type Cause = Omit<Obstacle, 'proved'>;

/** What rules out every program, and takes no search to see. */
export function findObviousObstacle(task: Task): Obstacle | undefined {
  const cause =
    findGridObstacle(task) ?? findInToolbox(task) ?? findInRequirements(task) ?? findInLocks(task);
  return cause && { ...cause, proved: true };
}

/** A grid that cannot be won even with every block of its world. */
export function findGridObstacle(task: Task): Obstacle | undefined {
  const { world } = task;
  for (const grid of drawnGrids(task.grids)) {
    const end = grid.goal ?? grid.after?.pose;
    if (end && !isReachable(grid, end)) return unreachable(task, grid, grid.goal ? 'goal' : 'end', end);
  }
  const found = findUndone(task, world.actions, world.sensors);
  if (!found) return undefined;
  const { grid, fault } = found;
  if (fault.cell && !isReachable(grid, fault.cell)) {
    const item = itemOn(grid, squareOf(grid, fault.cell));
    return unreachable(task, grid, item && !item.isKindUnknown ? item.kind : 'square', fault.cell);
  }
  const message = `No program can win${onGrid(task, grid)}, even one that does all there is to do: ${describeFault(task, fault)}`;
  return { proved: true, field: fault.cell ? 'maze' : 'goals', message, ...placeOn(task, grid, fault.cell) };
}

export function describeUnreachable(task: Task, grid: Grid, name: string, cell: Cell): string {
  const drawing = task.grids.at(-1)?.drawing ? ` of grid ${grid.drawing + 1}` : '';
  return `The ${name} at ${describeCell(cell)}${drawing} cannot be reached: no path leads to it from the start at ${describeCell(grid.start)}.`;
}

function unreachable(task: Task, grid: Grid, name: string, cell: Cell): Obstacle {
  const message = describeUnreachable(task, grid, name, cell);
  return { proved: true, field: 'maze', message, ...placeOn(task, grid, cell) };
}

/** The first grid that is not won by going to every square in reach and doing all that helps there. */
function findUndone(
  { world, grids }: Task,
  actions: readonly Action[],
  sensors: readonly Sensor[],
): { grid: Grid; fault: Fault } | undefined {
  const reach: Int16Array[] = [];
  for (const grid of grids) {
    const steps = (reach[grid.drawing] ??= stepsTo(grid, grid.start));
    let state = startState(world, grid);
    for (const square of workSquares(grid).filter((other) => steps[other] >= 0)) {
      state = placedOn(state, square);
      for (const sensor of sensors) sensor.read(state);
      state = doAllWork(world, state, actions);
    }
    const fault = world.unmet(Object.assign(state, grid.goal ?? grid.after?.pose));
    if (fault) return { grid, fault };
  }
  return undefined;
}

function doAllWork(world: World, state: State, actions: readonly Action[]): State {
  const next = tryEveryAction(world, state, state.square, actions);
  return next ? doAllWork(world, next, actions) : state;
}

function findInToolbox(task: Task): Cause | undefined {
  const heads = availableHeads(task);
  const hasZeroLimit = task.toolbox.some((name) => task.limits[name] === 0);
  const [field, lacks] = hasZeroLimit
    ? (['limits', 'limits allow'] as const)
    : (['toolbox', 'toolbox has'] as const);

  for (const grid of drawnGrids(task.grids).filter(({ goal }) => goal)) {
    if (canWalkToGoal(task, grid, heads)) continue;
    const canStep = heads.some((head) => roleOf(head) === 'move' && head.field === null);
    const [need, lacking] = canStep ? ['a turn', 'turns'] : ['a step', 'moves'];
    const message = `The way to the goal${onGrid(task, grid)} needs ${need}, but the ${lacks} no block that ${lacking}.`;
    return { field, message, ...placeOn(task, grid, grid.goal) };
  }

  const { world } = task;
  const actions = world.actions.filter((action) => heads.some(({ type }) => type === action.name));
  // A learner can change the test of a block that has one.
  const sensors = world.sensors.filter((sensor) =>
    heads.some(
      (head) =>
        BLOCKS[head.type].fields === 'test' && (isUnset(head) || testOf(head.field)?.sensor === sensor),
    ),
  );
  const found = findUndone(task, actions, sensors);
  if (!found) return undefined;
  const { grid, fault } = found;
  const one = { ...task, grids: [grid] };
  const missing = world.actions.filter((action) =>
    findUndone(
      one,
      world.actions.filter((other) => other !== action),
      world.sensors,
    ),
  );
  const lacking = missing.find((action) => !actions.includes(action));
  const name = lacking
    ? `“${headText({ type: lacking.name, field: null })}” block`
    : 'block with the test for that';
  const message = `No program can win${onGrid(task, grid)}: ${describeFault(task, fault)} The ${lacks} no ${name}.`;
  return { field, message, ...placeOn(task, grid, fault.cell) };
}

function canWalkToGoal({ world }: Task, grid: Grid, heads: readonly Head[]): boolean {
  const steps = heads
    .filter((head) => roleOf(head) === 'move' || roleOf(head) === 'turn')
    .flatMap(({ type, field }) =>
      (isUnset({ type, field }) ? (BLOCKS[type].action?.choices ?? []) : [field]).map((choice) => ({
        type,
        choice,
      })),
    );
  const start = startState(world, grid);
  const reached = new Map([[start.key, start]]);
  for (const state of reached.values()) {
    if (state.x === grid.goal?.x && state.y === grid.goal.y) return true;
    for (const { type, choice } of steps) {
      const next = state.copy();
      if (!BLOCKS[type].action?.apply(next, choice as string) && !reached.has(next.key))
        reached.set(next.key, next);
    }
  }
  return false;
}

function findInRequirements(task: Task): Cause | undefined {
  const heads = placeableHeads(task);
  const concept = task.requires.find((name) => !heads.some((head) => CONCEPT_NEEDS[name].matches(head)));
  const blocks = task.requiredBlocks.find((names) =>
    names.every((name) => limitOf(task, readBlockName(name).type) === 0),
  );
  const unmet = concept ?? blocks;
  if (!unmet) return undefined;
  const message = `The task requires ${describeRequirement(unmet)}, but its toolbox and limits allow no block for that.`;
  return { field: concept ? 'requires' : 'requiredBlocks', message };
}

function findInLocks(task: Task): Cause | undefined {
  const unset = listBlocks(task.start).find(
    ({ block }) => hasLock(block, 'undeletable') && hasLock(block, 'uneditable') && isUnset(block),
  );
  if (unset && task.rules === 'code.org') {
    const message = `A locked block in the start code has no ${unset.block.type === 'repeat' ? 'count' : 'choice'}, and a learner cannot give it one.`;
    return { field: 'start', message, path: unset.path };
  }
  const broken = findBrokenLimit(task, lockSkeleton(task.start));
  if (!broken) return undefined;
  const limit = broken === 'total' ? 'the block limit' : `the limit for “${broken.name}”`;
  return {
    field: broken === 'total' ? 'blockLimit' : 'limits',
    message: `The locked blocks of the start code are already over ${limit}.`,
  };
}
