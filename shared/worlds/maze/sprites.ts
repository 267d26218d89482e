import { ROCK, bush } from '../../world/scenery';
import { dots, eyesAt, filled, line, oval, type Sprite, type Sprites } from '../../world/sprites';

const HEDGE = bush(['#3c8450', '#1a3b2a'], ['#62b06c', '#2f6144'], ['#74be78', '#38704d']);
const FLOWERING = [...HEDGE, dots(['#fbe9f0', '#9db8a6'], 7, [-20, -5], [18, -17], [6, 18])];

/** A mouse with a ball of thread. */
const MOUSE: Sprite = [
  line('M0 28q2 14 13 13t12-10', '#e58f9b', 4),
  line('M-20-36l14 3m-14 5l14-2m26-6l-14 3m14 5l-14-2', '#4a4757', 1.5),
  filled('M0-43C11-36 23-12 23 10a23 22 0 0 1-46 0C-23-12-11-36 0-43z', '#f7f5fb', '#4a4757'),
  filled(oval(-21, -9, 12) + oval(21, -9, 12), '#f7f5fb', '#4a4757'),
  dots('#f5aeb8', 13, [-21, -9], [21, -9]),
  dots('#e0566b', 10, [0, -42]),
  dots('#d8432e', 24, [0, 14]),
  line('M-9 9q10 0 17 11M-10 15q7 0 12 9M-3 4q8 2 13 10', '#ffb4a3', 1.8),
];

const CHEESE_UNDER_FLAG: Sprite = [
  filled('M-35 4L14-17q17 6 21 21z', '#ffe27a', '#8a5a00'),
  filled('M-35 4h70v28h-70z', '#ffc629', '#8a5a00'),
  dots('#dd9a00', 12, [-19, 18]),
  dots('#dd9a00', 9, [3, 23], [21, 15]),
  filled('M8-41l-25 9 25 9z', '#d8432e', '#8f2415'),
  line('M8-5v-36', '#5c4630', 3),
];

export const sprites: Sprites = {
  backdrop: ['#4d9a5e', '#234a35'],
  walls: [HEDGE, HEDGE, FLOWERING, HEDGE, HEDGE, HEDGE, HEDGE],
  floor: ['#e6d2a3', '#a8966f'],
  tile: ['#f8edd0', '#c4b48e'],
  obstacle: ROCK,
  goal: CHEESE_UNDER_FLAG,
  trail: { colour: '#d8432e' },
  hero: { body: MOUSE, ...eyesAt(6.5, -23) },
  items: {},
  effects: {},
};
