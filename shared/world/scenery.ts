import { dots, filled, line, type Colour, type Point, type Sprite } from './sprites';

/** Sprites that several worlds draw. */

export const ROCK: Sprite = [
  filled('M-35 16l8-32 23-15 26 10 14 30-10 21h-50z', '#858b9b', '#484d5c'),
  filled('M-24-14l20-13 23 9-10 17-22 3z', '#b4b9c6'),
  filled('M9-1l23 11-8 17H2z', '#6c7283'),
];

export const STUMP: Sprite = [
  filled('M-24-12v26l-11 14 17-2 7 8 11-6 14 6 5-8 16 2-11-14v-26z', '#8a5a33', '#4b2e17'),
  filled('M-24-13a24 15 0 1 0 48 0a24 15 0 1 0-48 0z', '#e8c58c', '#4b2e17'),
  line('M-13-13a13 7 0 1 0 26 0a13 7 0 1 0-26 0M-2-13h4', '#b3854b', 2.5),
  line('M-11 8v13M9 9v11', '#4b2e17', 2.5),
];

const CLUMPS: readonly Point[] = [
  [-16, -12],
  [16, -10],
  [0, 12],
];

export function bush(shadow: Colour, leaves: Colour, glint: Colour): Sprite {
  const moved = (right: number, down: number): Point[] => CLUMPS.map(([x, y]) => [x + right, y + down]);
  return [dots(shadow, 50, ...moved(0, 7)), dots(leaves, 48, ...CLUMPS), dots(glint, 20, ...moved(-5, -6))];
}
