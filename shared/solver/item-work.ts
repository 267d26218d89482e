import type { Grid } from '../world/grid';
import type { State } from '../world/state';
import { cellOf } from '../world/terrain';
import type { Action, Fault, World } from '../world/world';

/** Whether there is anything to do on the grids besides getting somewhere. */
export function hasItemWork(grids: readonly Grid[]): boolean {
  return grids.some(({ items, after }) => items.length > 0 || after !== undefined);
}

/** How far the amount on a square is from the one in the grid's picture, or else from none. */
export function gapOn(state: State, square: number): number {
  return Math.abs(state.amountOn(square) - (state.grid.after?.amounts[square] ?? 0));
}

/** The squares that start with an item, or must end with one. */
export function workSquares({ items, after }: Grid): number[] {
  const squares = new Set(items.map(({ square }) => square));
  after?.amounts.forEach((amount, square) => amount !== 0 && squares.add(square));
  return [...squares];
}

/** Whether a piece of work narrowed the gap underfoot, or drew on a supply that never runs out for a total still to reach. */
export function isHelpful(world: World, before: State, after: State): boolean {
  const [was, is] = [gapOn(before, before.square), gapOn(after, before.square)];
  if (was === 0 || was !== is) return is < was;
  return !isSameFault(world.unmet(before), world.unmet(after));
}

/** A copy of the state, set down on another square. */
export function placedOn(state: State, square: number): State {
  const placed = state.copy();
  const { x, y } = cellOf(state.grid, square);
  placed.x = x;
  placed.y = y;
  return placed;
}

/** The state after the first of the actions that helps on the square, if any does. */
export function tryEveryAction(
  world: World,
  state: State,
  square: number,
  actions: readonly Action[] = world.actions,
): State | undefined {
  const before = placedOn(state, square);
  for (const action of actions.filter(({ role }) => role === 'work')) {
    for (const choice of action.choices ?? ['']) {
      const after = before.copy();
      if (!action.apply(after, choice) && isHelpful(world, before, after)) return after;
    }
  }
  return undefined;
}

/** How many tests on the square would still leave a trace. A world keeps one only of a test that it asks for. */
export function countOwedTests(world: World, state: State, square: number): number {
  if (!world.noteCount) return 0;
  const placed = placedOn(state, square);
  let count = 0;
  for (const sensor of world.sensors) {
    const { key } = placed;
    sensor.read(placed);
    if (placed.key !== key) count++;
  }
  return count;
}

function isSameFault(a: Fault | undefined, b: Fault | undefined): boolean {
  return a?.name === b?.name && JSON.stringify(a?.values) === JSON.stringify(b?.values);
}
