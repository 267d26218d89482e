import {
  box,
  dots,
  eyesAt,
  filled,
  line,
  oval,
  type Colour,
  type Sprite,
  type Sprites,
} from '../../world/sprites';

const INK = '#1c2b3d';
const PLATE: Colour = ['#5f83a6', '#2c4058'];
const RIVET: Colour = ['#86a6c4', '#435b78'];

const PANEL: Sprite = [
  filled(box(-45, -45, 90, 90, 9), PLATE),
  dots(RIVET, 8, [-32, -32], [32, -32], [-32, 32], [32, 32]),
];
const VENT = [...PANEL, line('M-18-13h36m-36 13h36m-36 13h36', RIVET, 5)];

/** A robot on tracks, shaped like an arrow. */
const ROBOT: Sprite = [
  filled(box(-36, 2, 16, 40, 7) + box(20, 2, 16, 40, 7), '#4a5568', INK),
  line('M-33 15h10m-10 14h10M23 15h10m-10 14h10', '#a9b4c4', 3),
  filled('M0-45l33 35h-10v38q0 9-9 9h-28q-9 0-9-9v-38h-10z', '#25b7a4', INK),
  filled('M0-37l11 12h-22z', '#ffe15a'),
  filled(box(-17, -17, 34, 29, 9), '#f2fffd', INK, 2.5),
  line('M-5 3q5 4 10 0', INK, 2.5),
  dots('#ffe15a', 7, [-10, 25], [0, 25], [10, 25]),
];

const MARKER: Sprite = [
  filled(oval(-3, -1, 30), '#d9741a', '#6e3305'),
  filled(oval(-3, -6, 30, 28), '#ffb238', '#6e3305'),
  filled('M-3-24l5 11 13 2-10 9 3 12-11-6-11 6 3-12-10-9 13-2z', '#fff6d6', '#b8620f', 2),
];

const CRATE: Sprite = [
  filled(box(-34, -34, 68, 68, 5), '#c98f52', '#54301a'),
  line('M-24-24h48v48h-48zl48 48m0-48l-48 48', '#7d4d24', 4),
];

export const sprites: Sprites = {
  backdrop: ['#4b6d90', '#203044'],
  walls: [PANEL, PANEL, VENT, PANEL, PANEL],
  floor: ['#cdd9e5', '#8e9cab'],
  tile: ['#f1f5fa', '#b3bfcc'],
  obstacle: CRATE,
  trail: { colour: '#157f72', isDotted: true },
  hero: { body: ROBOT, ...eyesAt(7.5, -6) },
  items: { marker: { sprite: MARKER } },
  effects: {
    'pick marker': { sprite: MARKER, motion: 'rise' },
    'put marker': { sprite: MARKER, motion: 'fall' },
  },
};
