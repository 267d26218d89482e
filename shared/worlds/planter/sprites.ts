import { ROCK, bush } from '../../world/scenery';
import { dots, eyesAt, filled, line, oval, type Sprite, type Sprites } from '../../world/sprites';

const INK = '#1f4023';
const SHRUB = bush(['#5d8a35', '#2b401d'], ['#8ab850', '#47632d'], ['#9fc966', '#537236']);
const BLOSSOMING = [...SHRUB, dots(['#ffe3ef', '#bfa3b0'], 8, [-18, -8], [20, -14], [3, 17])];

const TORTOISE: Sprite = [
  line('M-18-6l-12-8M18-6l12-8M-17 26l-10 9M17 26l10 9', INK, 16),
  line('M-18-6l-12-8M18-6l12-8M-17 26l-10 9M17 26l10 9', '#b5dd7a', 10),
  filled('M-5 36l5 11 5-11z', '#b5dd7a', INK),
  filled(oval(0, -29, 15, 18), '#b5dd7a', INK),
  filled(oval(0, 11, 25, 28), '#2f9e8f', INK),
  line(
    'M0-2l11 6v14l-11 6-11-6V4zv-12M11 4l10-5M11 18l10 6M0 24v12M-11 18l-10 6M-11 4l-10-5',
    '#bff0e4',
    2.5,
  ),
];

const BED = filled(oval(0, 14, 38, 22), '#7d4f2b', '#40250f');
const SOIL: Sprite = [BED, line('M-20 4h40M-27 14h54M-20 24h40', '#ad7a4c', 4)];
const SHOOT: Sprite = [
  line('M0 16V-10', '#3f9b3f', 6),
  filled('M0-6q-30 2-32-26Q-2-34 0-6zM0-10q0-28 30-30Q32-12 0-10z', '#8bd45a', INK),
];
const SEEDS: Sprite = [
  dots('#40250f', 22, [-16, 8], [16, 12], [2, -18]),
  dots('#f2d9a0', 15, [-16, 8], [16, 12], [2, -18]),
];

export const sprites: Sprites = {
  backdrop: ['#729f41', '#354e24'],
  walls: [SHRUB, SHRUB, BLOSSOMING, SHRUB, SHRUB],
  floor: ['#e6d8b5', '#a69a7a'],
  tile: ['#f9f1dc', '#c5ba9c'],
  obstacle: ROCK,
  trail: { colour: '#7a5230', isDotted: true },
  hero: { body: TORTOISE, ...eyesAt(6.5, -34) },
  items: { soil: { sprite: SOIL }, sprout: { sprite: [BED, ...SHOOT] } },
  effects: { plant: { sprite: SEEDS, motion: 'fall' } },
};
