import { BLOCKS, type BlockType } from '../program/blocks';
import { holdsLock } from '../program/locks';
import type { Block, Program } from '../program/program';

/** What one missing locked block adds to a distance: more than any number of plain edits. */
export const LOCK_COST = 1024;
const NEVER = 1 << 28;

interface Node {
  readonly block: Block;
  readonly isAction: boolean;
  readonly depth: number;
  /** Where its second body begins, and where it ends, in reading order. */
  middle: number;
  end: number;
  /** The depth of the innermost block in whose `else` it lies, or -1. */
  readonly elseDepth: number;
  holdsFinal: boolean;
  /** Unwrapping it puts nothing after a final block. */
  canUnwrap: boolean;
}

/** A program in reading order, ready to be aligned. */
export interface Outline {
  readonly nodes: readonly Node[];
  /** Whether the program itself says which of its blocks are locked. */
  readonly hasLocks: boolean;
}

export function outlineOf(program: Program): Outline {
  const nodes: Node[] = [];
  let hasLocks = false;
  const visit = (sequence: Program, depth: number, elseDepth: number): boolean => {
    let anyFinal = false;
    for (let index = 0; index < sequence.length; index++) {
      const block = sequence[index];
      const { bodies } = block;
      const isAction = bodies.length === 0;
      const node = {
        block,
        isAction,
        depth,
        middle: 0,
        end: 0,
        elseDepth,
        holdsFinal: false,
        canUnwrap: false,
      };
      nodes.push(node);
      const inFirst = bodies.length > 0 && visit(bodies[0], depth + 1, elseDepth);
      node.middle = nodes.length;
      const inSecond = bodies.length > 1 && visit(bodies[1], depth + 1, depth);
      node.end = nodes.length;
      node.holdsFinal = inFirst || inSecond;
      const isTail = index + 1 === sequence.length && !(inFirst && node.end > node.middle);
      node.canUnwrap = bodies.length > 0 && (isTail || !node.holdsFinal);
      anyFinal ||= node.holdsFinal || (bodies.length > 0 && BLOCKS[block.type].isFinal === true);
      hasLocks ||= block.locks !== undefined;
    }
    return anyFinal;
  };
  visit(program, 0, -1);
  return { nodes, hasLocks };
}

export interface EditCosts {
  /** No block is changed into one of these types. */
  readonly limitedTypes?: readonly BlockType[];
  /** The 2020 paper's edits: blocks come out one at a time, and none changes its type. */
  readonly blockByBlock?: boolean;
}

let scratch = new Int32Array(1 << 14);

/**
 * Measures programs against one target: the fewest edits, moves apart, that turn them into it.
 *
 * Every alignment that it counts can be carried out by legal edits (take away first, then change, then
 * wrap from the outside in, then add), so some legal edit always lowers the distance. The progress guard
 * rests on that. It is why a block never changes into a type that has a limit, since two such changes
 * could each wait for the other, and why a locked block of the target pairs only with its like.
 */
export class Aligner {
  private readonly target: readonly Node[];
  private readonly isAnchor: readonly boolean[];
  private readonly anchorCount: number;
  private readonly isLimited: readonly boolean[];
  private readonly blockByBlock: boolean;
  private source: Outline = { nodes: [], hasLocks: false };
  private free = 0;

  /** The target's `locked` marks are the ones that count. */
  constructor(target: Program, { limitedTypes = [], blockByBlock = false }: EditCosts = {}) {
    this.target = outlineOf(target).nodes;
    this.isAnchor = this.target.map(({ block }) => holdsLock(block));
    this.anchorCount = this.isAnchor.filter(Boolean).length;
    this.isLimited = this.target.map(({ block }) => blockByBlock || limitedTypes.includes(block.type));
    this.blockByBlock = blockByBlock;
  }

  distanceFrom(source: Outline): number {
    const rows = source.nodes.length;
    const columns = this.target.length;
    // One table of pair costs, and at most one table for each level of the target's nesting.
    const needed = (rows + 1) * (columns + 1) * (Math.min(columns, 32) + 2);
    if (scratch.length < needed) scratch = new Int32Array(2 * needed);
    this.source = source;
    this.free = rows * columns;
    scratch.fill(-1, 0, this.free);
    return this.anchorCount * LOCK_COST + this.align(0, rows, 0, columns, this.anchorCount > 0);
  }

  /** Aligns two sequences. They are `anchored` when both are whole programs or bodies of paired locks. */
  private align(from: number, to: number, targetFrom: number, targetTo: number, anchored: boolean): number {
    const { nodes } = this.source;
    const width = targetTo - targetFrom + 1;
    if (from === to) return width - 1;
    const depth = width > 1 ? this.target[targetFrom].depth : 0;
    const table = scratch;
    const origin = this.free - from * width - targetFrom;
    this.free += (to - from + 1) * width;
    for (let j = targetFrom; j <= targetTo; j++) table[origin + to * width + j] = targetTo - j;
    const { target } = this;
    for (let i = to - 1; i >= from; i--) {
      const node = nodes[i];
      const row = origin + i * width;
      const after = origin + node.end * width;
      const removal = this.blockByBlock ? node.end - i : 1;
      let best = NEVER;
      for (let j = targetTo; j >= targetFrom; j--) {
        // Add the wanted block, remove this one, or unwrap it.
        best = Math.min(best + 1, table[after + j] + removal);
        if (node.canUnwrap) best = Math.min(best, table[row + width + j] + 1);
        // Or pair the two. A wrap fills only the first body, so the `else` of a new block is built from nothing.
        if (j < targetTo && target[j].isAction === node.isAction && target[j].elseDepth < depth) {
          const wanted = target[j];
          const rest = table[after + wanted.end];
          if (anchored && node.depth === depth && wanted.depth === depth && this.canAnchor(i, j)) {
            best = Math.min(best, rest + this.pairCost(i, j, true) - LOCK_COST);
          } else if (rest < best) {
            best = Math.min(best, rest + this.plainPairCost(i, j));
          }
        }
        table[row + j] = best;
      }
    }
    this.free -= (to - from + 1) * width;
    return table[origin + from * width + targetFrom];
  }

  private canAnchor(i: number, j: number): boolean {
    const { block } = this.source.nodes[i];
    const lock = this.target[j].block;
    if (!this.isAnchor[j] || block.type !== lock.type || (lock.locks && block.field !== lock.field))
      return false;
    return !this.source.hasLocks || holdsLock(block);
  }

  private plainPairCost(i: number, j: number): number {
    const at = i * this.target.length + j;
    if (scratch[at] < 0) scratch[at] = this.pairCost(i, j, false);
    return scratch[at];
  }

  private pairCost(i: number, j: number, anchored: boolean): number {
    const node = this.source.nodes[i];
    const wanted = this.target[j];
    const { type, field, bodies } = node.block;
    const isNewType = type !== wanted.block.type;
    const isNewField = field !== wanted.block.field;
    if (isNewType && this.isLimited[j]) return NEVER;
    let cost = isNewType || isNewField ? 1 : 0;
    if (bodies.length !== wanted.block.bodies.length) {
      if (!isBranch(type) || !isBranch(wanted.block.type)) return NEVER;
      if (isNewField) cost++;
    }
    if (bodies.length === 0) return cost;
    cost += this.align(i + 1, node.middle, j + 1, wanted.middle, anchored);
    return cost + this.align(node.middle, node.end, wanted.middle, wanted.end, anchored);
  }
}

function isBranch(type: BlockType): boolean {
  return BLOCKS[type].behaviour.does === 'branch';
}
