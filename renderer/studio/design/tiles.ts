import type { Tile } from './maze-edits';

/** The editor's tools, each with the key that places it. */
export const TILES: readonly { readonly tile: Tile; readonly name: string; readonly key: string }[] = [
  { tile: '.', name: 'Path', key: 'P' },
  { tile: '#', name: 'Wall', key: 'W' },
  { tile: 'X', name: 'Obstacle', key: 'O' },
  { tile: 'S', name: 'Start', key: 'S' },
  { tile: 'G', name: 'Goal', key: 'G' },
];
