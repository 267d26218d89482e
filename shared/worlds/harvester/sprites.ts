import type { Sprites } from '../../world/sprites';

export const sprites: Sprites = {};
