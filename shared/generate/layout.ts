import type { DrawingFile, ItemFile } from '../world/drawing-file';
import type { Grid, Item } from '../world/grid';
import type { State } from '../world/state';
import { DIRECTIONS, type Cell } from '../world/terrain';
import { placeOf, type Place, type Size } from '../world/transform-drawing';
import type { World } from '../world/world';
import { amountOf, type Content } from './contents';

/** A grid in the making, on a sheet wide enough for it to grow any way from the start. */
export class Layout {
  readonly floor = new Set<number>();
  /** Squares that a test must find blocked. */
  readonly walls = new Set<number>();
  readonly obstacles = new Set<number>();
  /** The squares that the program has worked on or tested. */
  readonly contents = new Map<number, Content | undefined>();
  readonly start: number;
  /** The box around the floor, with both ends included. */
  readonly box: { left: number; right: number; top: number; bottom: number };
  private readonly room: Size;
  private readonly sheet: Size;
  private readonly heading: number;

  constructor(room: Size, heading: number) {
    const [x, y] = [room.width + 1, room.height + 1];
    this.room = room;
    this.heading = heading;
    this.sheet = { width: 2 * x + 1, height: 2 * y + 1 };
    this.start = this.squareAt(x, y);
    this.box = { left: x, right: x, top: y, bottom: y };
    this.floor.add(this.start);
  }

  get size(): Size {
    const { left, right, top, bottom } = this.box;
    return { width: right - left + 1, height: bottom - top + 1 };
  }

  squareAt(x: number, y: number): number {
    return y * this.sheet.width + x;
  }

  cellOf(square: number): Cell {
    return { x: square % this.sheet.width, y: Math.floor(square / this.sheet.width) };
  }

  /** In the order of `DIRECTIONS`. */
  neighbours(square: number): number[] {
    return [square - this.sheet.width, square + 1, square + this.sheet.width, square - 1];
  }

  hasRoomFor(square: number, { width, height }: Size = this.room): boolean {
    const { left, right, top, bottom } = this.box;
    const { x, y } = this.cellOf(square);
    return (
      Math.max(right, x) - Math.min(left, x) < Math.min(width, this.room.width) &&
      Math.max(bottom, y) - Math.min(top, y) < Math.min(height, this.room.height)
    );
  }

  open(square: number): void {
    const { box } = this;
    const { x, y } = this.cellOf(square);
    this.floor.add(square);
    box.left = Math.min(box.left, x);
    box.right = Math.max(box.right, x);
    box.top = Math.min(box.top, y);
    box.bottom = Math.max(box.bottom, y);
  }

  /** The whole sheet, for a run to go over. */
  blankGrid(): Grid {
    const { width, height } = this.sheet;
    const { x, y } = this.cellOf(this.start);
    const squares = width * height;
    return {
      rows: [],
      width,
      height,
      start: { x, y, heading: this.heading },
      goal: undefined,
      open: new Uint8Array(squares),
      index: 0,
      drawing: 0,
      isOneOfSeveral: false,
      items: [],
      itemIndexes: new Int16Array(squares),
      goals: {},
      after: undefined,
    };
  }

  itemFor(square: number, content: Content, index: number): Item {
    const { x, y } = this.cellOf(square);
    return {
      x,
      y,
      square,
      index,
      kind: content.kind.name,
      amount: amountOf(content),
      isHidden: false,
      isKindUnknown: false,
      isAmountUnknown: false,
    };
  }

  /** With a wall all round, and with what a run that ends in this state must achieve. */
  toDrawing(world: World, end: State, hasGoal: boolean): DrawingFile {
    const { left, top } = this.box;
    const { width, height } = this.size;
    const tileOf = (square: number): string => {
      if (square === this.start) return 'S';
      if (hasGoal && square === end.square) return 'G';
      return this.obstacles.has(square) ? 'X' : this.floor.has(square) ? '.' : '#';
    };
    const maze = Array.from({ length: height + 2 }, (_, y) =>
      Array.from({ length: width + 2 }, (_, x) => tileOf(this.squareAt(left - 1 + x, top - 1 + y))).join(''),
    );
    const place = (square: number): Place => {
      const { x, y } = this.cellOf(square);
      return placeOf({ x: x - left + 1, y: y - top + 1 });
    };
    const listItems = (amountOn: (square: number) => number): ItemFile[] =>
      [...this.contents]
        .sort(([a], [b]) => a - b)
        .flatMap(([square, content]) => {
          const { name, isSingle } = content?.kind ?? world.items[0];
          const amount = amountOn(square);
          return amount === 0 ? [] : { ...place(square), kind: name, ...(!isSingle && { amount }) };
        });
    const items = listItems((square) => this.contents.get(square)?.amount ?? 0);
    const after = (): DrawingFile['after'] => ({
      ...place(end.square),
      facing: DIRECTIONS[end.heading],
      items: listItems((square) => end.amountOn(square)),
    });
    return {
      maze,
      facing: DIRECTIONS[this.heading],
      ...(items.length > 0 && { items }),
      ...(world.hasAfter && { after: after() }),
    };
  }
}
