import { STUMP, bush } from '../../world/scenery';
import {
  dots,
  eyesAt,
  filled,
  line,
  oval,
  puffs,
  ring,
  type Sprite,
  type Sprites,
} from '../../world/sprites';

const LEAF = '#4caf50';
const DARK_LEAF = '#1f5f2a';

const SHRUB = bush(['#2f7564', '#173832'], ['#55a58a', '#2a5a4e'], ['#6ab89b', '#33695b']);
const BERRIES = [...SHRUB, dots(['#38418f', '#7f89c9'], 8, [-18, -8], [20, -14], [3, 17])];

const HEDGEHOG: Sprite = [
  filled('M0-44C8-34 22-24 22-4h-44C-22-24-8-34 0-44z', '#fbe3bf', '#3f2816'),
  filled(oval(-21, -17, 6) + oval(21, -17, 6), '#f2b8a0', '#3f2816', 2.5),
  filled(
    'M0-16l8 6 9-4 4 6 11 0-3 10 9 7-8 7 5 11-11 2 0 11-11-3-4 9-9-6-9 6-4-9-11 3 0-11-11-2 5-11-8-7 9-7-3-10 11 0 4-6 9 4z',
    '#87582f',
    '#3f2816',
  ),
  line('M-15 3l-3 8M0 0v9M15 3l3 8M-9 19l-2 9M9 19l2 9', '#dcb07c', 3.5),
  dots('#2a2833', 11, [0, -43]),
];

const CORN: Sprite = [
  filled(oval(-4, -8, 16, 35), '#ffd633', '#8a6400'),
  line('M-9-36v50M1-36v50M-16-25h24m-26 11h28m-28 11h28', '#c99700', 2),
  filled('M-4 40q-24-4-32-50Q-8-2-4 40zM-4 40q24-4 32-50Q0-2-4 40z', LEAF, DARK_LEAF),
];

const PUMPKIN: Sprite = [
  line('M-3-20q-2-12 8-17', DARK_LEAF, 8),
  filled(oval(-20, 4, 20, 26) + oval(14, 4, 20, 26), '#f0761a', '#80350a'),
  filled(oval(-3, 4, 16, 28), '#ff9433', '#80350a'),
  line('M-9-11q-3 6-3 12', '#ffd0a0', 4),
];

const LETTUCE: Sprite = [
  ...puffs(LEAF, DARK_LEAF, 26, ...ring(8, 23, [-3, -3])),
  filled(oval(-3, -3, 21), '#c4ec8f', DARK_LEAF, 2.5),
  line('M-20-14q22-2 22 31M12-17q-11 2-16 12', DARK_LEAF, 2.5),
];

const MOUND = filled('M-32 32q5-18 28-18t28 18z', '#96633a', '#4b2e17');

const SEEDLING: Sprite = [
  line('M-10 18V-2', DARK_LEAF, 5),
  filled('M-10 2q-26 2-28-24 26-2 28 24zM-10-2Q-12-24 8-28q4 20-18 26z', '#8bd45a', DARK_LEAF),
  MOUND,
  line('M19-29a9 9 0 1 1 14 8q-5 3-5 8M28-2h0', '#3f2816', 6.5),
];

/** A square is still “at corn” once it is picked clean, so it keeps a pale picture of its crop. */
function pickedClean(crop: Sprite): Sprite {
  return crop.map((shape) => ({
    ...shape,
    fill: shape.fill && '#f1ebdf',
    stroke: shape.stroke === LEAF ? '#f1ebdf' : shape.stroke && '#968d7c',
  }));
}

export const sprites: Sprites = {
  backdrop: ['#408b75', '#1f463e'],
  walls: [SHRUB, SHRUB, BERRIES, SHRUB, SHRUB],
  floor: ['#dcc09b', '#a08b6f'],
  tile: ['#f3e2c7', '#c2af93'],
  obstacle: STUMP,
  trail: { colour: '#7a5230', isDotted: true },
  hero: { body: HEDGEHOG, ...eyesAt(7, -25) },
  items: {
    corn: { sprite: CORN, usedUp: pickedClean(CORN) },
    pumpkin: { sprite: PUMPKIN, usedUp: pickedClean(PUMPKIN) },
    lettuce: { sprite: LETTUCE, usedUp: pickedClean(LETTUCE) },
    seedling: { sprite: SEEDLING },
  },
  cover: 'seedling',
  effects: {
    'pick corn': { sprite: CORN, motion: 'rise' },
    'pick pumpkin': { sprite: PUMPKIN, motion: 'rise' },
    'pick lettuce': { sprite: LETTUCE, motion: 'rise' },
  },
};
