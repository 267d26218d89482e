import { STUMP } from '../../world/scenery';
import {
  box,
  dots,
  eyesAt,
  filled,
  line,
  oval,
  puffs,
  ring,
  type Colour,
  type Sprite,
  type Sprites,
} from '../../world/sprites';

const INK = '#3a2a12';
const GRASS: Colour = ['#4f9b3e', '#37663a'];

const TUFTS: Sprite = [line('M-22-4l-7-16m7 16l1-22m-1 22l9-15M20 32l-8-15m8 15v-21m0 21l8-14', GRASS, 5)];
const TALL_TUFT: Sprite = [line('M0 22q-4-20-18-28m18 28q-3-28 2-42m-2 42q6-20 20-25', GRASS, 6)];
const CLOVER: Sprite = [
  dots(GRASS, 19, ...ring(3, 10, [-16, 14])),
  dots(GRASS, 15, ...ring(3, 8, [22, -20])),
];

const BEE: Sprite = [
  filled('M-5 33l5 14 5-14z', INK, INK),
  filled(oval(0, 12, 19, 26), '#ffcb1f', INK),
  line('M-16 7q16 6 32 0M-14 22q14 6 28 0', INK, 7),
  filled('M-9-5C-28-16-49 0-42 14S-14 16-9-5zM9-5C28-16 49 0 42 14S14 16 9-5z', '#eaf7ffe6', '#4a6f8a', 2.5),
  line('M-6-34q-2-8-9-10M6-34q2-8 9-10', INK, 3),
  dots(INK, 8, [-16, -44], [16, -44]),
  filled(oval(0, -20, 19, 17), '#ffdf66', INK),
  dots('#f59a7a', 7, [-12, -15], [12, -15]),
  line('M-5-15q5 5 10 0', INK, 2.2),
];

const stem = (colour: string): Sprite => [
  line('M-4 0v40', colour, 6),
  filled('M-4 36q-22 2-28-15 21-4 28 15z', colour),
];

/** The two flowers differ in shape as well: round petals, and a pointed cup. */
const daisy = (petals: string, outline: string, heart: string): Sprite => [
  ...puffs(petals, outline, 23, ...ring(5, 19, [-4, -10])),
  filled(oval(-4, -10, 11), heart, outline),
];
const tulip = (petals: string, outline: string, middle: string): Sprite => [
  filled('M-4-44l17 24h-34z', middle, outline),
  filled('M-32-37L-4-14l28-23q8 51-28 51t-28-51z', petals, outline),
  line('M-23-17q0 14 8 20', middle, 4),
];
const FADED = ['#f4f1ea', '#8b8678', '#d9d4c7'] as const;

const hive = (straw: string, door: string): Sprite => [
  filled(box(-17, -40, 28, 22, 11), straw, '#7a4a0c'),
  filled(box(-30, -26, 54, 22, 11), straw, '#7a4a0c'),
  filled(box(-37, 10, 68, 24, 11), straw, '#7a4a0c'),
  filled(box(-38, -9, 70, 22, 11), straw, '#7a4a0c'),
  filled('M-17 34v-14a10 10 0 0 1 20 0v14z', door, '#7a4a0c'),
];

const drop = (colour: string, outline: string): Sprite => [
  filled('M0-40C10-20 28-5 28 12a28 28 0 0 1-56 0C-28-5-10-20 0-40z', colour, outline, 5),
  line('M-15 10q0 12 10 16', '#ffffff', 6),
];
const NECTAR = drop('#ff8fb3', '#a32455');
const HONEY: Sprite = [
  filled(box(-30, -24, 60, 62, 18), '#ffb01f', '#7a4a0c', 5),
  filled(box(-26, -38, 52, 16, 6), '#c0392b', '#7a4a0c', 5),
  filled('M0-7l13 7v15l-13 7-13-7V0z', '#fff4cf'),
];

const CLOUD: Sprite = [
  ...puffs('#ffffff', '#55789b', 38, [-25, 9], [25, 9], [-8, 13], [8, 13], [-12, -13], [13, -8]),
  line('M-8-7a8 8 0 1 1 12 7q-4 2-4 7M0 18h0', '#55789b', 6),
];

export const sprites: Sprites = {
  backdrop: ['#6fb851', '#27492c'],
  walls: [TUFTS, TALL_TUFT, CLOVER, TUFTS, TALL_TUFT],
  floor: ['#cbe6a0', '#8ba572'],
  tile: ['#e9f6cd', '#aec495'],
  obstacle: STUMP,
  trail: { colour: '#7a5a1c', isDotted: true },
  hero: { body: BEE, ...eyesAt(7, -24) },
  items: {
    flower: {
      sprite: [...stem('#2e7d3a'), ...daisy('#f0483e', '#8c1c16', '#ffd84a')],
      usedUp: [...stem('#7d9470'), ...daisy(...FADED)],
    },
    'purple flower': {
      sprite: [...stem('#2e7d3a'), ...tulip('#8e55d9', '#43207a', '#cfaef7')],
      usedUp: [...stem('#7d9470'), ...tulip(...FADED)],
      hidesAmount: true,
    },
    hive: {
      sprite: hive('#eec06a', '#4b2e17'),
      usedUp: [...hive('#ffb01f', '#ffe27a'), line('M-22-14v11M-6-14v17M13-14v8', '#fff0a8', 7)],
    },
    cloud: { sprite: CLOUD },
    nectar: { sprite: NECTAR },
    honey: { sprite: HONEY },
  },
  cover: 'cloud',
  effects: {
    'get nectar': { sprite: NECTAR, motion: 'rise' },
    'make honey': { sprite: HONEY, motion: 'fall' },
  },
};
