import { DIRECTIONS, STEP_X, STEP_Y, isOpen, type Direction } from './terrain';
import type { DrawingFile } from './drawing-file';
import type { Grid, Item } from './grid';
import { State } from './state';
import type { Action, Fault, Sensor, WinCheck, World } from './world';

/** Code.org stops a run at its 1,002nd loop round or call. */
export const CODE_ORG_ROUNDS = 1001;

/** What a new task with items is drawn on: row 3, from column 2 to column 6. */
export const CORRIDOR: DrawingFile = {
  maze: ['#######', '#######', '#S....#', '#######', '#######'],
  facing: 'east',
};

export function startState(world: World, grid: Grid): State {
  return State.start(grid, world.items.length === 0 ? undefined : (world.noteCount?.(grid) ?? 0));
}

/** The quarter turns to the right that a turn makes, or that a sensor looks. */
export function sideOf(choice: unknown): number {
  return choice === 'right' ? 1 : choice === 'left' ? 3 : 0;
}

function step(state: State, heading: number): Fault | undefined {
  const x = state.x + STEP_X[heading];
  const y = state.y + STEP_Y[heading];
  if (isOpen(state.grid, x, y)) {
    state.x = x;
    state.y = y;
    return undefined;
  }
  const tile = state.grid.rows[y]?.[x];
  if (tile === undefined) return faultHere('edge', state);
  return { name: tile === 'X' ? 'obstacle' : 'wall', cell: { x, y } };
}

export const MOVE: Action = {
  name: 'move',
  role: 'move',
  label: 'move forward',
  apply: (state) => step(state, state.heading),
};

export const TURN: Action = {
  name: 'turn',
  role: 'turn',
  text: 'turn %',
  choices: ['left', 'right'],
  apply: (state, side) => void (state.heading = (state.heading + sideOf(side)) % 4),
};

/** The blocks that get about a grid. */
export const WALKING: readonly Action[] = [
  MOVE,
  {
    name: 'move back',
    role: 'move',
    label: 'move backward',
    apply: (state) => step(state, (state.heading + 2) % 4),
  },
  TURN,
  {
    name: 'compass',
    role: 'move',
    text: 'move %',
    choices: DIRECTIONS,
    apply: (state, direction) => step(state, (state.heading = DIRECTIONS.indexOf(direction as Direction))),
  },
];

export const PATH_SENSORS: readonly Sensor[] = ['ahead', 'left', 'right'].map((name) => {
  const side = sideOf(name);
  return {
    name,
    text: `path ${name}`,
    side,
    read({ grid, x, y, heading }) {
      const looking = (heading + side) % 4;
      return isOpen(grid, x + STEP_X[looking], y + STEP_Y[looking]);
    },
  };
});

export function opposite(sensor: Sensor, name: string): Sensor {
  return { name, side: sensor.side, read: (state) => !sensor.read(state) };
}

/** A fault at the place of a state or of an item. */
export function faultHere(name: string, { x, y }: State | Item): Fault {
  return { name, cell: { x, y } };
}

/** Takes one of what lies underfoot, or gives the fault if none is left. */
export function takeOne(state: State, fault: string): Fault | undefined {
  return state.amount > 0 ? void state.add(-1) : faultHere(fault, state);
}

/** The fault at the first item of which something is left. */
export function findLeftOver(state: State, fault: string | ((item: Item) => string)): Fault | undefined {
  for (const item of state.grid.items) {
    if (state.amountOn(item.square) !== 0)
      return faultHere(typeof fault === 'string' ? fault : fault(item), item);
  }
  return undefined;
}

/** For a world in which a square shows its item only while some is left. */
export function shownWhileLeft(kind: string): World['appearance'] {
  return (_item, amount) => (amount > 0 ? { kind, count: amount } : undefined);
}

export const SHORT_OF_GOAL: Fault = { name: 'stopped' };

export function unmetGoal({ grid: { goal }, x, y }: State): Fault | undefined {
  return goal?.x === x && goal.y === y ? undefined : SHORT_OF_GOAL;
}

/** Code.org looks for a win after each step, unless the level has several grids. */
export function earlyWinOnOneGrid(_rules: unknown, grid: Grid): WinCheck {
  return grid.isOneOfSeveral ? 'at goal loops' : 'after moves';
}
