import { describeCell, type Cell } from '../../../shared/world/terrain';
import type { World } from '../../../shared/world/world';
import { capitalise, count } from '../ui/words';
import type { Moment, Picture } from './drawing-edits';
import { describeItem, itemAt } from './items';
import { TILE_NAMES, findTile, tileAt } from './tiles';

const HERO_NAMES: Readonly<Record<Moment, string>> = { before: 'Start', after: 'End' };

export function describeGround({ maze }: Picture, moment: Moment, cell: Cell): string {
  const tile = tileAt(maze, cell) ?? '#';
  return tile === 'S' ? HERO_NAMES[moment] : TILE_NAMES[tile];
}

export function describeSquare(world: World, picture: Picture, moment: Moment, cell: Cell): string {
  const item = itemAt(picture, cell);
  const ground = `${capitalise(describeCell(cell))}: ${describeGround(picture, moment, cell)}`;
  return item ? `${ground}, with ${describeItem(world, item)}` : ground;
}

export function describeTurn({ facing }: Picture, moment: Moment): string {
  return `The ${HERO_NAMES[moment].toLowerCase()} faces ${facing}.`;
}

export function describePicture(world: World, { maze, facing, items = [] }: Picture, moment: Moment): string {
  const [start, goal] = (['S', 'G'] as const).map((tile) => findTile(maze, tile));
  const hero = HERO_NAMES[moment];
  return [
    world.hasAfter && `${capitalise(moment)} the run.`,
    `${world.title} grid of ${count(maze.length, 'row')} and ${count(maze[0].length, 'column')}.`,
    start ? `${hero} at ${describeCell(start)}, facing ${facing}.` : `No ${hero.toLowerCase()}.`,
    goal ? `Goal at ${describeCell(goal)}.` : world.goalSquare === 'required' && 'No goal.',
    world.items.length > 0 && `Items on ${count(items.length, 'square')}.`,
  ]
    .filter(Boolean)
    .join(' ');
}
