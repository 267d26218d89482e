import { sumOf } from '../../../shared/collections';
import type { DrawingFile, ItemFile } from '../../../shared/world/drawing-file';
import type { Cell } from '../../../shared/world/terrain';
import { cellAt } from '../../../shared/world/transform-drawing';
import type { World } from '../../../shared/world/world';
import { isSameCell } from '../../grid/shapes';

export function itemAt({ items }: Pick<DrawingFile, 'items'>, cell: Cell): ItemFile | undefined {
  return items?.find((item) => isSameCell(cellAt(item), cell));
}

export function kindsOf({ kind }: ItemFile): string[] {
  return [...new Set([kind].flat())];
}

/** A learner cannot see its kind, whether or not that is always the same. */
export function isCovered(item: ItemFile): boolean {
  return kindsOf(item).length > 1 || item.hidden === true;
}

export function canCover(world: World): boolean {
  return world.canHide === true || world.unknowns.includes('kind');
}

/** Such as “cloud”. */
export function coverName(world: World): string {
  return world.sprites.cover ?? 'cover';
}

export function hasAmount(world: World, kind: string): boolean {
  return world.items.some(({ name, isSingle }) => name === kind && !isSingle);
}

export function amountsOf({ amount = 1, upTo = amount }: ItemFile): { least: number; most: number } {
  return { least: Math.min(amount, upTo), most: Math.max(amount, upTo) };
}

/** Under a cover, an item is one of these kinds. */
export function withCover(world: World, item: ItemFile, kinds: readonly string[]): ItemFile {
  return kinds.length > 1 && world.unknowns.includes('kind')
    ? { ...item, kind: [...kinds], hidden: undefined }
    : { ...item, kind: kinds[0], hidden: world.canHide };
}

/** How many grids the drawings stand for. They need not be valid, nor within the limit. */
export function countGrids(world: World, drawings: readonly DrawingFile[]): number {
  const alternatives = (item: ItemFile): number => {
    const { least, most } = amountsOf(item);
    return sumOf(kindsOf(item), (kind) => (hasAmount(world, kind) ? most - least + 1 : 1));
  };
  return sumOf(drawings, ({ items = [] }) =>
    items.reduce((product, item) => product * alternatives(item), 1),
  );
}

/** The most of a total that a run can reach on every one of the grids. */
export function totalOnEveryGrid(world: World, drawings: readonly DrawingFile[], total: string): number {
  const counts = (kind: string): boolean =>
    world.items.some((other) => other.name === kind && other.total === total);
  const certain = (item: ItemFile): number => (kindsOf(item).every(counts) ? amountsOf(item).least : 0);
  return Math.min(...drawings.map(({ items = [] }) => sumOf(items, certain)));
}

/** Such as “cloud over flower or nothing, amount 2”. */
export function describeItem(world: World, item: ItemFile): string {
  const kinds = kindsOf(item);
  const { least, most } = amountsOf(item);
  const what = `${isCovered(item) ? `${coverName(world)} over ` : ''}${kinds.join(' or ')}`;
  if (!kinds.some((kind) => hasAmount(world, kind))) return what;
  return `${what}, amount ${least}${most > least ? ` to ${most}` : ''}`;
}
