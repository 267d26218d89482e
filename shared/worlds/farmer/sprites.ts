import { ROCK } from '../../world/scenery';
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

const INK = '#33302b';
const EARTH = '#a8693a';
const DARK_EARTH = '#54301a';
const STALK: Colour = ['#b98a24', '#5c4c22'];
const EAR: Colour = ['#f2d272', '#7a672f'];

const wheat = (...places: readonly (readonly [x: number, y: number])[]): Sprite => [
  line(places.map(([x, y]) => `M${x} ${y}v34`).join(''), STALK, 4),
  line(places.map(([x, y]) => `M${x} ${y}v-20m-7 5l7 7 7-7m-14 9l7 7 7-7m-14 9l7 7 7-7`).join(''), EAR, 5),
];

/** A little digger, with its bucket in front. */
const DIGGER: Sprite = [
  filled(box(-32, -6, 15, 50, 7) + box(17, -6, 15, 50, 7), '#4a4d57', INK),
  line('M-30 6h10m-10 13h10m-10 13h10M20 6h10m-10 13h10m-10 13h10', '#9aa0ad', 3),
  line('M-10-12v-18M10-12v-18', INK, 6),
  filled('M-25-26v-9l6-8 6 5L0-49l13 11 6-5 6 8v9z', '#cfd5df', INK),
  filled(box(-21, -17, 42, 56, 13), '#f4622e', INK),
  filled(box(-15, -11, 30, 22, 9), '#e6f6ff', INK, 2.5),
  line('M-7 18q7 7 14 0', INK, 3),
];

const PILE: Sprite = [
  filled('M-42 26Q-30 10-21-12-13-34-3-34T15-12q9 22 23 38-40 12-80 0z', EARTH, DARK_EARTH),
  line('M-19 1q6-22 13-26', '#d69c68', 6),
  dots(DARK_EARTH, 6, [-20, 18], [-3, 6], [6, -9], [-2, 22]),
];

const HOLE: Sprite = [
  filled(oval(-1, 0, 41, 29), '#c8945f', DARK_EARTH),
  filled(oval(-1, 0, 32, 21), '#6b4023'),
  filled(oval(-1, 5, 28, 16), '#20120a'),
];

const CLODS: Sprite = [filled(oval(-18, 12, 17) + oval(19, 16, 13) + oval(5, -19, 15), EARTH, DARK_EARTH, 4)];

const BARN: Sprite = [
  filled('M-32 34V-8l10-19L0-38l22 11 10 19v42z', '#cf3b2e', '#6e1a13'),
  line('M-36-4l13-24L0-39l23 11 13 24', '#4a4d57', 7),
  line('M-15 31V3h30v28zm0-28l30 28m0-28l-30 28', '#ffffff', 4),
  dots('#ffffff', 12, [0, -16]),
];

export const sprites: Sprites = {
  backdrop: ['#d9ab3e', '#453a1c'],
  walls: [wheat([-22, -14], [20, 4]), wheat([-18, 6], [22, -12]), wheat([0, -4])],
  floor: ['#e9d3b0', '#a8957a'],
  tile: ['#faeed9', '#c7b69b'],
  obstacle: ROCK,
  goal: BARN,
  trail: { colour: '#8a6a48', isDotted: true },
  hero: { body: DIGGER, ...eyesAt(6.5, -1) },
  items: { pile: { sprite: PILE }, hole: { sprite: HOLE } },
  effects: { dig: { sprite: CLODS, motion: 'rise' }, fill: { sprite: CLODS, motion: 'fall' } },
};
