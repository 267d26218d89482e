import type { Item } from '../../world/grid';
import { CODE_ORG_ROUNDS, CORRIDOR, PATH_SENSORS, WALKING, findLeftOver, takeOne } from '../../world/kit';
import type { World } from '../../world/world';
import { codeOrg } from './code-org';
import { corpus } from './corpus';
import { sprites } from './sprites';
import { translations } from './translations';

/** Soil has an amount of 1 until it is planted, and is a sprout from then on. */
const kindOf = (item: Item | undefined, amount: number): string | undefined =>
  item && (amount > 0 ? 'soil' : 'sprout');

export const planter: World = {
  name: 'planter',
  title: 'Planter',
  summary: 'Plant a seed in every patch of soil.',
  actions: [...WALKING, { name: 'plant', role: 'work', apply: (state) => takeOne(state, 'noSoil') }],
  sensors: [
    { name: 'at soil', read: ({ item, amount }) => kindOf(item, amount) === 'soil' },
    { name: 'at sprout', read: ({ item, amount }) => kindOf(item, amount) === 'sprout' },
    ...PATH_SENSORS,
  ],
  items: [
    { name: 'soil', isSingle: true },
    { name: 'sprout', isSingle: true, sign: 0 },
  ],
  goalSquare: 'none',
  unknowns: [],
  mostRounds: CODE_ORG_ROUNDS,
  winCheck: () => 'at goal loops',
  unmet: (state) => findLeftOver(state, 'soilLeft'),
  appearance(item, amount) {
    const kind = kindOf(item, amount);
    return kind === undefined ? undefined : { kind };
  },
  words: {
    'run.noSoil': ['{block} finds no bare soil here.', 'A seed is planted where there is no soil.'],
    'run.soilLeft': ['Your program leaves this soil unplanted.', 'The run ends with bare soil.'],
    'item.soil': ['soil', 'A patch of soil.'],
    'item.sprout': ['sprout', 'A patch that has been planted.'],
  },
  translations,
  sprites,
  corpus,
  codeOrg,
  starter: {
    ...CORRIDOR,
    items: [
      { row: 3, column: 3, kind: 'soil' },
      { row: 3, column: 4, kind: 'sprout' },
      { row: 3, column: 5, kind: 'soil' },
    ],
    toolbox: ['move', 'turn', 'plant'],
  },
};
