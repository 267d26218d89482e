import { LIMITS } from '../../../shared/limits';
import type { ItemFile } from '../../../shared/world/drawing-file';
import { NOTHING } from '../../../shared/world/grid';
import type { Cell } from '../../../shared/world/terrain';
import { placeOf } from '../../../shared/world/transform-drawing';
import type { World } from '../../../shared/world/world';
import { capitalise } from '../ui/words';
import { paint, putItem, type Picture } from './drawing-edits';
import { amountsOf, canCover, coverName, hasAmount, isCovered, itemAt, kindsOf, withCover } from './items';
import { TILE_NAMES, setTile, tileAt, type Tile } from './tiles';

export interface Tool {
  readonly name: string;
  /** The key that uses it on the square under the cursor. */
  readonly key?: string;
  /** What it paints, if it paints the ground. */
  readonly tile?: Tile;
  /** The sprite of what it puts down, if it puts down an item. */
  readonly kind?: string;
  /** `amount` is for an item that it puts down. */
  use(picture: Picture, cell: Cell, amount: number): Picture;
}

const tileTool = (tile: Tile, key: string): Tool => ({
  name: TILE_NAMES[tile],
  key,
  tile,
  use: (picture, cell) => paint(picture, [cell], tile),
});

const itemTool = (
  look: Omit<Tool, 'use'>,
  change: (old: ItemFile | undefined, fresh: (kind: string) => ItemFile) => ItemFile | undefined,
  world: World,
): Tool => ({
  ...look,
  use(picture, cell, amount) {
    const fresh = (kind: string): ItemFile => ({
      ...placeOf(cell),
      kind,
      amount: hasAmount(world, kind) ? amount : undefined,
    });
    return putItem(picture, cell, change(itemAt(picture, cell), fresh));
  },
});

export const PATH = tileTool('.', 'P');
export const WALL = tileTool('#', 'W');
export const SELECT: Tool = { name: 'Select', key: 'V', use: (picture) => picture };
export const UNKNOWN_AMOUNT = 'Unknown amount';
export const ERASE = 'Erase';

/** The tools for the ground, the start and the goal. */
export function groundTools(world: World): Tool[] {
  return [
    ...(world.items.length > 0 ? [SELECT] : []),
    PATH,
    WALL,
    tileTool('X', 'O'),
    tileTool('S', 'S'),
    ...(world.goalSquare === 'none' ? [] : [tileTool('G', 'G')]),
  ];
}

/** The tools for what lies on the squares. Each leaves alone a square that already has what it would put there. */
export function itemTools(world: World): Tool[] {
  if (world.items.length === 0) return [];
  const kinds = world.items.map(({ name: kind }) =>
    itemTool(
      { name: capitalise(kind), kind },
      (old, fresh) => (old?.kind === kind && !old.hidden ? old : fresh(kind)),
      world,
    ),
  );
  return [
    ...kinds,
    ...(canCover(world) ? [coverTool(world)] : []),
    ...(world.unknowns.includes('amount') ? [unknownAmountTool(world)] : []),
    eraseTool(world),
  ];
}

export function coverTool(world: World): Tool {
  const names = world.items.map(({ name }) => name);
  const usual = [names[0], names.slice(1).at(-1) ?? NOTHING];
  return itemTool(
    { name: capitalise(coverName(world)), key: 'C', kind: coverName(world) },
    (old, fresh) => {
      if (!old) return withCover(world, fresh(names[0]), usual);
      return isCovered(old) ? old : withCover(world, old, [...kindsOf(old), NOTHING]);
    },
    world,
  );
}

function unknownAmountTool(world: World): Tool {
  return itemTool(
    { name: UNKNOWN_AMOUNT, key: '?' },
    (old, fresh) => {
      const item = old ?? fresh(world.items[0].name);
      const { least, most } = amountsOf(item);
      if (most > least || !kindsOf(item).some((kind) => hasAmount(world, kind))) return item;
      const amount = Math.min(least, LIMITS.amount - 1);
      return { ...item, amount, upTo: amount + 1 };
    },
    world,
  );
}

/** Takes the item off a square, or else a goal that the world can do without. */
function eraseTool(world: World): Tool {
  return {
    name: ERASE,
    key: 'Delete',
    use: (picture, cell) =>
      !itemAt(picture, cell) && tileAt(picture.maze, cell) === 'G' && world.goalSquare !== 'required'
        ? { ...picture, maze: setTile(picture.maze, cell, '.') }
        : putItem(picture, cell, undefined),
  };
}

/** What a key does to the item on a square: I goes through the kinds, and a digit, + or - sets the amount. */
export function itemKeyTool(world: World, key: string): Tool | undefined {
  if (world.items.length === 0) return undefined;
  if (key === 'I') {
    const kindAfter = (old?: ItemFile): string =>
      world.items[(world.items.findIndex(({ name }) => name === old?.kind) + 1) % world.items.length].name;
    return itemTool(
      { name: 'Next kind' },
      (old, fresh) => ({ ...fresh(kindAfter(old)), ...old, kind: kindAfter(old) }),
      world,
    );
  }
  if (!/^[\d+-]$/.test(key)) return undefined;
  return itemTool(
    { name: 'Amount' },
    (old) => {
      if (!old || !kindsOf(old).some((kind) => hasAmount(world, kind))) return old;
      const amount = /\d/.test(key) ? Number(key) : (old.amount ?? 1) + (key === '+' ? 1 : -1);
      return { ...old, amount: Math.max(0, Math.min(LIMITS.amount, amount)) };
    },
    world,
  );
}
