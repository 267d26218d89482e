import { cellOf } from '../../world/terrain';
import { CORRIDOR, MOVE, PATH_SENSORS, TURN, opposite, shownWhileLeft, takeOne } from '../../world/kit';
import type { State } from '../../world/state';
import type { Fault, Sensor, World } from '../../world/world';
import { corpus } from './corpus';
import { sprites } from './sprites';
import { translations } from './translations';

const AT_MARKER: Sensor = { name: 'at marker', read: (state) => state.amount > 0 };

function unmet(state: State): Fault | undefined {
  const { grid } = state;
  if (!grid.after) return undefined;
  const { amounts, pose } = grid.after;
  const square = amounts.findIndex((amount, at) => amount !== state.amountOn(at));
  if (square >= 0) {
    return {
      name: 'wrongMarkers',
      cell: cellOf(grid, square),
      values: { have: state.amountOn(square), need: amounts[square] },
    };
  }
  const cell = { x: pose.x, y: pose.y };
  if (state.x !== pose.x || state.y !== pose.y) return { name: 'wrongEnd', cell };
  return state.heading === pose.heading ? undefined : { name: 'wrongFacing', cell };
}

export const karel: World = {
  name: 'karel',
  title: 'Karel',
  summary: 'Pick up and put down markers until the grid looks like the picture.',
  actions: [
    MOVE,
    TURN,
    { name: 'pick marker', role: 'work', apply: (state) => takeOne(state, 'noMarker') },
    { name: 'put marker', role: 'work', apply: (state) => void state.add(1) },
  ],
  sensors: [
    AT_MARKER,
    opposite(AT_MARKER, 'no marker'),
    ...PATH_SENSORS,
    ...PATH_SENSORS.map((sensor) => opposite(sensor, `no ${sensor.text}`)),
  ],
  items: [{ name: 'marker' }],
  goalSquare: 'none',
  unknowns: [],
  hasAfter: true,
  winCheck: () => 'at the end',
  unmet,
  appearance: shownWhileLeft('marker'),
  words: {
    'run.noMarker': ['{block} finds no marker here.', 'A marker is picked from an empty square.'],
    'run.wrongMarkers': [
      'This square should have {need, plural, one {# marker} other {# markers}} at the end, but it has {have}.',
      'A square ends with the wrong number of markers.',
    ],
    'run.wrongEnd': [
      'The markers are right, but your program should end on this square.',
      'The run ends on the wrong square.',
    ],
    'run.wrongFacing': [
      'Your program ends on the right square, but facing the wrong way.',
      'The run ends facing the wrong way.',
    ],
    'item.marker': ['marker', 'A marker.'],
  },
  translations,
  sprites,
  corpus,
  starter: {
    ...CORRIDOR,
    items: [{ row: 3, column: 4, kind: 'marker', amount: 1 }],
    after: { row: 3, column: 6, facing: 'east', items: [{ row: 3, column: 6, kind: 'marker', amount: 1 }] },
    toolbox: ['move', 'turn', 'pick marker', 'put marker'],
  },
};
