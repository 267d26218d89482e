import { ROCK } from '../../world/scenery';
import {
  dots,
  eyesAt,
  filled,
  line,
  oval,
  type Colour,
  type Sprite,
  type Sprites,
} from '../../world/sprites';

const INK = '#2a2438';
const STONE: Colour = ['#71669c', '#3a3358'];
const SHADOW: Colour = ['#4b4273', '#1f1b33'];

const BOULDER: Sprite = [
  filled('M-36 12l8-30 26-14 28 12 10 30-14 22h-42z', STONE, SHADOW, 4),
  line('M-20-12l18-9 16 6', ['#8d83b6', '#4b4370'], 5),
];
const PEBBLES: Sprite = [
  filled('M-38-6l6-22 24-6 14 18-8 20-24 4zM2 22l10-16 20 2 6 18-12 12-18-2z', STONE, SHADOW, 4),
];
const GLITTERING = [...BOULDER, line('M8 2v16m-8-8h16M-14 12v8m-4-4h8', ['#d9d0ff', '#8f84c4'], 3)];

/** A mole with a lamp on its nose, whose beam shows the way that it faces. */
const MOLE: Sprite = [
  filled('M0-20l-25-24q25-13 50 0z', '#ffe15a', '#c99700', 2),
  line('M0 38q1 6 7 8', '#e58f9b', 5),
  filled(oval(-26, 2, 9, 11) + oval(26, 2, 9, 11), '#f7b9c2', INK, 2.5),
  line('M-30-5l1 5m5-6v5M30-5l-1 5m-5-6v5', INK, 2),
  filled('M0-29C12-22 24-6 24 16a24 23 0 0 1-48 0C-24-6-12-22 0-29z', '#9b93ab', INK),
  filled(oval(0, 19, 17, 16), '#f4622e', INK, 2.5),
  line('M0 6v26', '#ffc7a8', 5),
  dots('#ffffff', 12, [-8, -8], [8, -8]),
  filled(oval(0, -28, 7), '#f0708a', INK, 2.5),
];

const GEM: Sprite = [
  filled('M-22-32h38l19 22-38 46-38-46z', '#1fb6d9', '#0b4a66', 4),
  filled('M-18-10h30L-3 30z', '#6fe0f5'),
  filled('M-21-30h13l-10 20h-20zM2-30h13l17 20H12z', '#b8f3ff'),
  line('M-39-10h72', '#0b4a66', 2),
];

export const sprites: Sprites = {
  backdrop: ['#5b5187', '#292440'],
  walls: [BOULDER, PEBBLES, GLITTERING, BOULDER, PEBBLES, BOULDER, BOULDER],
  floor: ['#d3cbe6', '#948cab'],
  tile: ['#efebf8', '#b7b0cb'],
  obstacle: ROCK,
  trail: { colour: '#6a5a9e', isDotted: true },
  hero: { body: MOLE, ...eyesAt(8, -9) },
  items: { gem: { sprite: GEM } },
  effects: { collect: { sprite: GEM, motion: 'rise' } },
};
