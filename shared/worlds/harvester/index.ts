import {
  CODE_ORG_ROUNDS,
  CORRIDOR,
  PATH_SENSORS,
  WALKING,
  earlyWinOnOneGrid,
  faultHere,
  findLeftOver,
  takeOne,
} from '../../world/kit';
import type { Action, Sensor, World } from '../../world/world';
import { codeOrg } from './code-org';
import { corpus } from './corpus';
import { CROPS } from './crops';
import { sprites } from './sprites';
import { translations } from './translations';

const pick = (crop: string): Action => ({
  name: `pick ${crop}`,
  role: 'work',
  apply: (state) =>
    state.item?.kind === crop ? takeOne(state, 'pickedClean') : faultHere('wrongCrop', state),
});

/** A square is still “at corn” once it is picked clean. */
const at = (crop: string): Sensor => ({ name: `at ${crop}`, read: (state) => state.item?.kind === crop });
const has = (crop: string): Sensor => ({
  name: `has ${crop}`,
  read: (state) => state.item?.kind === crop && state.amount > 0,
});

export const harvester: World = {
  name: 'harvester',
  title: 'Harvester',
  summary: 'Pick all the corn, pumpkins and lettuce. A seedling may grow into any of them.',
  actions: [...WALKING, ...CROPS.map(pick)],
  sensors: [...CROPS.map(has), ...CROPS.map(at), ...PATH_SENSORS],
  items: CROPS.map((name) => ({ name })),
  goalSquare: 'none',
  unknowns: ['kind', 'amount'],
  canHide: true,
  mostRounds: CODE_ORG_ROUNDS,
  winCheck: earlyWinOnOneGrid,
  unmet: (state) => findLeftOver(state, 'cropLeft'),
  words: {
    'run.wrongCrop': [
      '{block} finds that this crop does not grow here.',
      'A crop is picked where it does not grow.',
    ],
    'run.pickedClean': ['{block} finds nothing left to pick here.', 'A crop is picked once too often.'],
    'run.cropLeft': ['Your program leaves something to pick here.', 'The run ends with a crop in the field.'],
    'item.corn': ['corn', 'Corn.'],
    'item.pumpkin': ['pumpkin', 'A pumpkin.'],
    'item.lettuce': ['lettuce', 'A lettuce.'],
    'item.seedling': ['seedling', 'A crop that cannot be told yet.'],
  },
  translations,
  sprites,
  corpus,
  codeOrg,
  starter: {
    ...CORRIDOR,
    items: [
      { row: 3, column: 4, kind: 'corn', amount: 1 },
      { row: 3, column: 6, kind: 'pumpkin', amount: 1 },
    ],
    toolbox: ['move', 'turn', 'pick corn', 'pick pumpkin'],
  },
};
