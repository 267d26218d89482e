import { headsOf, BLOCKS, type Head } from '../../language/blocks';
import type { Grid } from '../../world/grid';
import type { State } from '../../world/state';
import {
  STEP_X,
  STEP_Y,
  cellOf,
  isOpen,
  squareOf,
  stepsTo,
  type Cell,
  type Pose,
  type Terrain,
} from '../../world/terrain';
import type { World } from '../../world/world';

/** The work that one square needs. */
export interface Chore {
  readonly head: Head;
  readonly times: number;
  /** The state once it is done. */
  readonly done: State;
}

/** A straight part of the way, after `turn` quarter turns to the right. */
export interface Stretch {
  readonly turn: number;
  readonly heading: number;
  readonly steps: number;
  /** At its end. */
  readonly chore?: Chore;
}

/** How one would win a grid by hand: to the goal if it has one, else always to the nearest work. */
export interface Way {
  /** To be done before setting out. */
  readonly chore?: Chore;
  readonly stretches: readonly Stretch[];
  /** At the outset, and on coming to each square where there is still something to decide. */
  readonly states: readonly State[];
}

const STRAIGHT_ON_FIRST = [0, 3, 1, 2];
/** Nobody plans further ahead than this many squares with work. */
const MOST_CHORES = 30;

const ways = new WeakMap<Grid, Map<number, Way>>();
const distances = new WeakMap<Terrain['open'], Map<number, Int16Array>>();

export function hasPath(terrain: Terrain, { x, y, heading }: Pose, side: number): boolean {
  const towards = (heading + side) % 4;
  return isOpen(terrain, x + STEP_X[towards], y + STEP_Y[towards]);
}

export function findWay(world: World, from: State): Way {
  const known = ways.get(from.grid) ?? new Map<number, Way>();
  const way = known.get(from.key) ?? planWay(world, from.copy());
  ways.set(from.grid, known.set(from.key, way));
  return way;
}

function planWay(world: World, from: State): Way {
  const { goal, after } = from.grid;
  const stretches: Stretch[] = [];
  const states = [from];
  let state = from;
  const walkTo = (cell: Cell): void => {
    for (const pose of walk(from.grid, state, cell)) {
      const turn = (pose.heading - state.heading + 4) % 4;
      const last = turn === 0 && !stretches.at(-1)?.chore ? stretches.pop() : undefined;
      stretches.push(last ? { ...last, steps: last.steps + 1 } : { turn, heading: pose.heading, steps: 1 });
      states.push((state = placed(state, pose)));
    }
  };
  if (goal) {
    walkTo(goal);
    return { stretches, states: states.slice(0, Math.max(1, states.length - 1)) };
  }

  const chore = findChore(world, from);
  state = chore?.done ?? from;
  for (let count = 0; count < MOST_CHORES; count++) {
    const cell = findNearestWork(world, state);
    if (!cell) break;
    walkTo(cell);
    const next = findChore(world, state);
    stretches.push({ ...stretches.pop()!, chore: next });
    state = next?.done ?? state;
  }
  if (after) {
    walkTo(after.pose);
    const { heading } = after.pose;
    if (heading !== state.heading)
      stretches.push({ turn: (heading - state.heading + 4) % 4, heading, steps: 0 });
  }
  return { chore, stretches, states };
}

function placed(state: State, { x, y, heading }: Pose): State {
  return Object.assign(state.copy(), { x, y, heading });
}

function distancesTo(terrain: Terrain, cell: Cell): Int16Array {
  const known = distances.get(terrain.open) ?? new Map<number, Int16Array>();
  const steps = known.get(squareOf(terrain, cell)) ?? stepsTo(terrain, cell);
  distances.set(terrain.open, known.set(squareOf(terrain, cell), steps));
  return steps;
}

/** The pose after each step of a shortest walk. */
function walk(terrain: Terrain, from: Pose, to: Cell): Pose[] {
  const steps = distancesTo(terrain, to);
  const distanceOf = (pose: Pose): number => steps[squareOf(terrain, pose)];
  const poses: Pose[] = [];
  for (let pose = from; distanceOf(pose) > 0; poses.push(pose)) {
    const { x, y, heading: facing } = pose;
    const distance = distanceOf(pose);
    for (const side of STRAIGHT_ON_FIRST) {
      const heading = (facing + side) % 4;
      pose = { x: x + STEP_X[heading], y: y + STEP_Y[heading], heading };
      if (isOpen(terrain, pose.x, pose.y) && distanceOf(pose) < distance) break;
    }
  }
  return poses;
}

/** How far a square's amount is from what it should be at the end. */
function amountAmiss(state: State, square = state.square): number {
  return Math.abs(state.amountOn(square) - (state.grid.after?.amounts[square] ?? 0));
}

/** Of two squares as near, the one that lies more ahead. */
function findNearestWork(world: World, state: State): Cell | undefined {
  const { grid, heading } = state;
  const steps = distancesTo(grid, state);
  const ahead = ({ x, y }: Cell): number => x * STEP_X[heading] + y * STEP_Y[heading];
  const squares = grid.after ? [...steps.keys()] : grid.items.map(({ square }) => square);
  return squares
    .filter((square) => steps[square] > 0 && amountAmiss(state, square) > 0)
    .map((square) => cellOf(grid, square))
    .sort((a, b) => steps[squareOf(grid, a)] - steps[squareOf(grid, b)] || ahead(b) - ahead(a))
    .find((cell) => findChore(world, placed(state, { ...cell, heading })));
}

function findChore(world: World, state: State): Chore | undefined {
  for (const action of world.actions.filter(({ role }) => role === 'work')) {
    for (const head of headsOf(world, action.name)) {
      let [done, times] = [state, 0];
      for (let next = workOnce(world, done, head); next; next = workOnce(world, done, head))
        [done, times] = [next, times + 1];
      if (times > 0) return { head, times, done };
    }
  }
  return undefined;
}

/** The state after the action, if it helps. Where an amount never runs out, it must change what is still to be done. */
function workOnce(world: World, state: State, { type, field }: Head): State | undefined {
  const unmet = amountAmiss(state) > 0 ? world.unmet(state) : undefined;
  const next = state.copy();
  if (!unmet || BLOCKS[type].action?.apply(next, field as string)) return undefined;
  const gain = amountAmiss(state) - amountAmiss(next);
  const helps = gain > 0 || (gain === 0 && JSON.stringify(world.unmet(next)) !== JSON.stringify(unmet));
  return helps ? next : undefined;
}

/** The number of moves, turns and other actions on the way. */
export function lengthOfWay({ chore, stretches }: Way): number {
  return stretches.reduce(
    (sum, stretch) => sum + Math.sign(stretch.turn) + stretch.steps + (stretch.chore?.times ?? 0),
    chore?.times ?? 0,
  );
}

/** How often the way goes through one pattern of actions, if it does so at least twice. */
export function countPatternRounds({ chore, stretches }: Way): number | undefined {
  if (stretches.length < 3) return undefined;
  const work = (some?: Chore): string => (some ? 'w' : '');
  const actions =
    work(chore) + stretches.map((one) => (one.turn || '') + 'm'.repeat(one.steps) + work(one.chore)).join('');
  for (let period = 2; 2 * period <= actions.length + 1; period++) {
    if (actions.startsWith(actions.slice(period))) return Math.ceil(actions.length / period);
  }
  return undefined;
}
