import type { ItemFile } from '../../shared/world/drawing-file';
import { NOTHING, itemOn, type Grid, type Item } from '../../shared/world/grid';
import { cellOf, type Cell } from '../../shared/world/terrain';
import { appearanceOf, type World } from '../../shared/world/world';
import type { Scene } from './scene';

/** What one square shows, to the eye and to a screen reader. */
export interface Piece extends Cell {
  /** Names a sprite, and the message `item.KIND`. Missing where a cover has come off bare ground. */
  readonly kind?: string;
  /** A range is for authors, where a learner sees “?”. */
  readonly count?: number | 'unknown' | readonly [least: number, most: number];
  /** For authors: the kinds that may lie under a cover. */
  readonly candidates?: readonly string[];
  readonly wasCovered?: boolean;
}

const kindNamed = (world: World, kind: string): World['items'][number] | undefined =>
  world.items.find(({ name }) => name === kind);

function openPiece(world: World, cell: Cell, item: Item | undefined, amount: number): Piece | undefined {
  const shown = appearanceOf(world, item, amount);
  const isSingle = shown && kindNamed(world, shown.kind)?.isSingle;
  return shown && { x: cell.x, y: cell.y, kind: shown.kind, count: isSingle ? undefined : shown.count };
}

/** What a learner sees. It is the same on every grid of a drawing until `isRevealed`, or the run gets there. */
export function piecesOn(world: World, grid: Grid, scene?: Scene, isRevealed = false): Piece[] {
  const { cover, items } = world.sprites;
  const pieceOn = (square: number): Piece | undefined => {
    const item = grid.items[grid.itemIndexes[square]] as Item | undefined;
    const amount = scene ? scene.state.amountOn(square) : (item?.amount ?? 0);
    if (!item && amount === 0) return undefined;
    const { x, y } = cellOf(grid, square);
    const isSeen = isRevealed || scene?.isOver === true || scene?.visited.has(square) === true;
    const isCovered = cover !== undefined && (item?.isHidden === true || item?.isKindUnknown === true);
    if (isCovered && !isSeen) return { x, y, kind: cover };
    if (item && !isSeen && (item.isAmountUnknown || items[item.kind]?.hidesAmount))
      return { x, y, kind: item.kind, count: 'unknown' };
    const piece = openPiece(world, { x, y }, itemOn(grid, square), amount);
    return isCovered ? { x, y, wasCovered: true, ...piece } : piece;
  };
  return [...grid.open.keys()].map(pieceOn).filter((piece) => piece !== undefined);
}

/** What a run must leave on the grid. */
export function piecesAfter(world: World, grid: Grid): Piece[] {
  return [...(grid.after?.amounts ?? [])].flatMap(
    (amount, square) => openPiece(world, cellOf(grid, square), itemOn(grid, square), amount) ?? [],
  );
}

/** What an author sees of an item, which need not be valid. */
export function drawnPiece(world: World, file: ItemFile): Piece {
  const { amount = 1, upTo = amount, hidden = false } = file;
  const cell = { x: file.column - 1, y: file.row - 1 };
  const kinds = [...new Set([file.kind].flat())];
  const [kind = NOTHING] = kinds;
  const range = upTo === amount ? undefined : ([Math.min(amount, upTo), Math.max(amount, upTo)] as const);
  if (world.sprites.cover && (hidden || kinds.length > 1))
    return { ...cell, kind: world.sprites.cover, candidates: kinds, count: range ?? amount };
  if (range) return { ...cell, kind, count: range };
  const signed = (kindNamed(world, kind)?.sign ?? 1) * amount;
  const certain = { isHidden: false, isKindUnknown: false, isAmountUnknown: false };
  const item = { ...cell, square: 0, index: 0, kind, amount: signed, ...certain };
  return openPiece(world, cell, item, signed) ?? { ...cell, kind, count: 0 };
}
