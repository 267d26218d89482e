import { LIMITS } from '../limits';
import type { Pose } from './terrain';
import { itemOn, type Grid, type Item } from './grid';

const POSES = 4 * LIMITS.mazeSide ** 2;
/** A prime small enough that a key is still an exact number. */
const MODULUS = 2 ** 39 - 7;

const startingMemories = new WeakMap<Grid, Int16Array>();
const NO_MEMORY = new Int16Array();

/** Where a run stands: the pose, the amount on each square, and the notes that its world keeps. */
export class State implements Pose {
  readonly grid: Grid;
  x: number;
  y: number;
  heading: number;
  /** Amounts by square, then notes. It is shared with other states until one of them changes it. */
  private memory: Int16Array;
  private ownsMemory = false;
  private hash = 0;

  private constructor(grid: Grid, { x, y, heading }: Pose, memory: Int16Array) {
    this.grid = grid;
    this.x = x;
    this.y = y;
    this.heading = heading;
    this.memory = memory;
  }

  /** `noteCount` is nothing for a world with no items, whose state is the pose alone. */
  static start(grid: Grid, noteCount: number | undefined): State {
    let memory = noteCount === undefined ? NO_MEMORY : startingMemories.get(grid);
    if (!memory) {
      memory = new Int16Array(grid.open.length + (noteCount ?? 0));
      for (const { square, amount } of grid.items) memory[square] = amount;
      startingMemories.set(grid, memory);
    }
    return new State(grid, grid.start, memory);
  }

  get square(): number {
    return this.y * this.grid.width + this.x;
  }

  /** What the grid started with underfoot. */
  get item(): Item | undefined {
    return itemOn(this.grid, this.square);
  }

  /** How much is left underfoot. */
  get amount(): number {
    return this.memory[this.square];
  }

  /** Tells the states of one grid apart. It is the pose alone for as long as nothing else differs from the start. */
  get key(): number {
    return this.hash * POSES + this.square * 4 + this.heading;
  }

  amountOn(square: number): number {
    return this.memory[square] ?? 0;
  }

  note(index: number): number {
    return this.memory[this.grid.open.length + index];
  }

  /** Changes the amount underfoot. */
  add(change: number): void {
    this.change(this.square, change);
  }

  setNote(index: number, value: number): void {
    this.change(this.grid.open.length + index, value - this.note(index));
  }

  copy(): State {
    const copy = new State(this.grid, this, this.memory);
    copy.hash = this.hash;
    this.ownsMemory = false;
    return copy;
  }

  private change(slot: number, by: number): void {
    if (by === 0) return;
    if (!this.ownsMemory) this.memory = this.memory.slice();
    this.ownsMemory = true;
    this.memory[slot] += by;
    this.hash = (((this.hash + by * weightOf(slot)) % MODULUS) + MODULUS) % MODULUS;
  }
}

/** A well-mixed number below 2³⁸, so that different memories all but never have one hash. */
function weightOf(slot: number): number {
  const mix = (value: number): number => Math.imul(value ^ (value >>> 15), 0x2c1b3c6d);
  const low = mix(mix(mix(slot + 1)));
  return (mix(low) >>> 26) * 2 ** 32 + ((low ^ (low >>> 16)) >>> 0);
}
