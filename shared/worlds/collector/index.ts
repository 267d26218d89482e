import {
  CODE_ORG_ROUNDS,
  CORRIDOR,
  PATH_SENSORS,
  WALKING,
  findLeftOver,
  shownWhileLeft,
  takeOne,
} from '../../world/kit';
import type { World } from '../../world/world';
import { codeOrg } from './code-org';
import { corpus } from './corpus';
import { sprites } from './sprites';
import { translations } from './translations';

export const collector: World = {
  name: 'collector',
  title: 'Collector',
  summary: 'Collect every gem.',
  actions: [...WALKING, { name: 'collect', role: 'work', apply: (state) => takeOne(state, 'noGem') }],
  sensors: [{ name: 'at gem', read: (state) => state.amount > 0 }, ...PATH_SENSORS],
  items: [{ name: 'gem' }],
  goalSquare: 'none',
  unknowns: ['amount'],
  mostRounds: CODE_ORG_ROUNDS,
  winCheck: () => 'at goal loops',
  unmet: (state) => findLeftOver(state, 'gemLeft'),
  appearance: shownWhileLeft('gem'),
  words: {
    'run.noGem': ['{block} finds no gem here.', 'A gem is collected where there is none.'],
    'run.gemLeft': ['Your program leaves a gem here.', 'The run ends with a gem on the grid.'],
    'item.gem': ['gem', 'A gem.'],
  },
  translations,
  sprites,
  corpus,
  codeOrg,
  starter: {
    ...CORRIDOR,
    items: [
      { row: 3, column: 4, kind: 'gem', amount: 1 },
      { row: 3, column: 6, kind: 'gem', amount: 1 },
    ],
    toolbox: ['move', 'turn', 'collect'],
  },
};
