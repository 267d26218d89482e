import { CODE_ORG_ROUNDS, CORRIDOR, PATH_SENSORS, WALKING, earlyWinOnOneGrid } from '../../world/kit';
import type { World } from '../../world/world';
import { codeOrg } from './code-org';
import { corpus } from './corpus';
import { sprites } from './sprites';
import { translations } from './translations';
import { ACTIONS, SENSORS, appearance, noteCount, totalOf, unmet } from './rules';

export const bee: World = {
  name: 'bee',
  title: 'Bee',
  summary: 'Get nectar from flowers and make honey in hives. Clouds hide what lies under them.',
  actions: [...WALKING, ...ACTIONS],
  sensors: [...SENSORS, ...PATH_SENSORS],
  items: [
    { name: 'flower', total: 'nectar' },
    { name: 'purple flower', total: 'nectar' },
    { name: 'hive', total: 'honey' },
  ],
  goalSquare: 'none',
  unknowns: ['kind', 'amount'],
  canHide: true,
  totals: ['nectar', 'honey'],
  totalOf,
  mostRounds: CODE_ORG_ROUNDS,
  noteCount,
  winCheck: earlyWinOnOneGrid,
  unmet,
  appearance,
  words: {
    'run.noFlower': ['{block} finds no flower here.', 'Nectar is taken away from a flower.'],
    'run.emptyFlower': [
      '{block} finds that this flower has no nectar left.',
      'Nectar is taken from an empty flower.',
    ],
    'run.noHive': ['{block} finds no hive here.', 'Honey is made away from a hive.'],
    'run.fullHive': ['{block} finds that this hive is full.', 'Honey is made in a full hive.'],
    'run.needNectar': [
      'Your program gets {have} nectar, but it needs {need}.',
      'The run ends short of the nectar goal.',
    ],
    'run.needHoney': [
      'Your program makes {have} honey, but it needs {need}.',
      'The run ends short of the honey goal.',
    ],
    'run.cloudUntested': ['Your program never checks what is under this cloud.', 'A cloud was not tested.'],
    'run.flowerUntested': [
      'Your program never checks how much nectar this purple flower has.',
      'A purple flower was not tested.',
    ],
    'run.nectarLeft': ['Your program leaves nectar in this flower.', 'With several grids, nectar is left.'],
    'run.roomLeft': ['This hive still has room for honey.', 'With several grids, a hive is not full.'],
    'item.flower': ['flower', 'A red flower.'],
    'item.purple flower': ['purple flower', 'A flower whose nectar must be tested.'],
    'item.hive': ['hive', 'A hive.'],
    'item.cloud': ['cloud', 'What hides a flower or a hive.'],
    'item.nectar': ['nectar', 'The total of nectar.'],
    'item.honey': ['honey', 'The total of honey.'],
  },
  translations,
  sprites,
  corpus,
  codeOrg,
  starter: {
    ...CORRIDOR,
    items: [
      { row: 3, column: 4, kind: 'flower', amount: 1 },
      { row: 3, column: 6, kind: 'hive', amount: 1 },
    ],
    goals: { nectar: 1, honey: 1 },
    toolbox: ['move', 'turn', 'get nectar', 'make honey'],
  },
};
