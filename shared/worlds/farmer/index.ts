import { cellOf } from '../../world/terrain';
import {
  CODE_ORG_ROUNDS,
  CORRIDOR,
  PATH_SENSORS,
  WALKING,
  earlyWinOnOneGrid,
  findLeftOver,
  unmetGoal,
} from '../../world/kit';
import type { State } from '../../world/state';
import type { World } from '../../world/world';
import { codeOrg } from './code-org';
import { corpus } from './corpus';
import { sprites } from './sprites';
import { translations } from './translations';

/** The note that holds one more than the first bare square to be dug or filled. That can never be undone. */
const SPOILT = 0;

function changeGround(state: State, change: number): undefined {
  if (state.item) state.add(change);
  else if (state.note(SPOILT) === 0) state.setNote(SPOILT, state.square + 1);
}

export const farmer: World = {
  name: 'farmer',
  title: 'Farmer',
  summary: 'Level the field: dig away the piles and fill the holes.',
  actions: [
    ...WALKING,
    { name: 'dig', role: 'work', apply: (state) => changeGround(state, -1) },
    { name: 'fill', role: 'work', apply: (state) => changeGround(state, 1) },
  ],
  sensors: [
    { name: 'at pile', read: (state) => state.amount > 0 },
    { name: 'at hole', read: (state) => state.amount < 0 },
    ...PATH_SENSORS,
  ],
  items: [{ name: 'pile' }, { name: 'hole', sign: -1 }],
  goalSquare: 'optional',
  unknowns: ['amount'],
  mostRounds: CODE_ORG_ROUNDS,
  noteCount: () => 1,
  winCheck: earlyWinOnOneGrid,
  unmet(state) {
    if (state.grid.goal) return unmetGoal(state);
    if (state.note(SPOILT) > 0)
      return { name: 'spoiltGround', cell: cellOf(state.grid, state.note(SPOILT) - 1) };
    return findLeftOver(state, ({ square }) => (state.amountOn(square) > 0 ? 'pileLeft' : 'holeLeft'));
  },
  appearance: (_item, amount) =>
    amount === 0 ? undefined : { kind: amount > 0 ? 'pile' : 'hole', count: Math.abs(amount) },
  words: {
    'run.pileLeft': ['Your program leaves a pile here.', 'The run ends with a pile on the field.'],
    'run.holeLeft': ['Your program leaves a hole here.', 'The run ends with a hole in the field.'],
    'run.spoiltGround': [
      'Your program digs or fills here, where the ground was flat.',
      'A bare square was dug or filled.',
    ],
    'item.pile': ['pile', 'A pile of earth.'],
    'item.hole': ['hole', 'A hole.'],
  },
  translations,
  sprites,
  corpus,
  codeOrg,
  starter: {
    ...CORRIDOR,
    items: [
      { row: 3, column: 4, kind: 'pile', amount: 1 },
      { row: 3, column: 6, kind: 'hole', amount: 1 },
    ],
    toolbox: ['move', 'turn', 'dig', 'fill'],
  },
};
