import { isBranch, isSameHead, type Head } from '../language/blocks';
import { countCalls, isCall, isDefinition } from '../language/functions';
import { holdsLock } from '../language/locks';
import { hasLock, type Program } from '../language/program';
import { UNLOCKED, outlineOf, type Outline, type OutlineNode } from './outline';

/** What an undeletable block adds to a distance while it is out of place: more than any number of plain edits. */
export const MISPLACED_COST = 2 ** 10;
/** What a missing block of the lock skeleton adds: more again. */
export const MISSING_COST = 2 ** 22;

export interface EditCosts {
  /** The kinds of block of which a task allows only so many. No other block is changed into one of them. */
  readonly limited?: readonly { matches(head: Head): boolean }[];
  /** The 2020 paper's edits: blocks come out one at a time, and none changes its type. */
  readonly blockByBlock?: boolean;
}

/** Marks a pair of blocks whose cost has not been worked out. */
const NOT_YET = -Infinity;

let scratch = new Float64Array(1 << 14);

/**
 * Measures programs against one target: the fewest edits, moves apart, that turn them into it.
 *
 * Every alignment that loses no undeletable block can be carried out by legal edits (take away first, then
 * change, then wrap from the outside in, then add), so some legal edit always lowers the distance. The
 * progress guard rests on that. It is why a block never changes into one that has a limit, since two such
 * changes could each wait for the other, and why a locked block pairs only with its like.
 */
export class Aligner {
  /** For each block of the target, a weight greater than those of all the blocks inside it together. */
  readonly precedence: readonly number[];
  private readonly target: Outline;
  private readonly isAnchor: readonly boolean[];
  private readonly isLimited: readonly boolean[];
  private readonly anchorCount: number;
  private readonly costs: EditCosts;
  private source: Outline = [];
  private reward = 0;
  private free = 0;

  /** Blocks that are locked in the target are anchors: like blocks of a program earn much by pairing with them. */
  constructor(target: Program, costs: EditCosts = {}) {
    this.target = outlineOf(target);
    this.isAnchor = this.target.map(({ block }) => holdsLock(block, 'unmovable'));
    this.anchorCount = this.isAnchor.filter(Boolean).length;
    this.costs = costs;
    this.isLimited = this.target.map(
      ({ block }) => costs.limited?.some((kind) => kind.matches(block)) ?? false,
    );
    const precedence = this.target.map(() => 1);
    for (let index = this.target.length - 1; index >= 0; index--) {
      for (let inner = index + 1; inner < this.target[index].end; inner++)
        precedence[index] += 2 * precedence[inner];
    }
    this.precedence = precedence;
  }

  /** Each undeletable block that is paired takes `reward` times its partner's precedence off the result. */
  distanceFrom(source: Outline, reward = 0): number {
    const rows = source.length;
    const columns = this.target.length;
    // One table of pair costs, and at most one table for each level of the target's nesting.
    const needed = (rows + 1) * (columns + 1) * (Math.min(columns, 32) + 2);
    if (scratch.length < needed) scratch = new Float64Array(2 * needed);
    this.source = source;
    this.reward = reward;
    this.free = rows * columns;
    scratch.fill(NOT_YET, 0, this.free);
    const distance = this.anchorCount * MISSING_COST + this.alignFunctions() + this.alignMain();
    // An aligner lives as long as its task, and must not keep the program alive.
    this.source = this.target;
    return distance;
  }

  /** Where no block is locked, like actions at either end are best paired, so only what lies between is aligned. */
  private alignMain(): number {
    const { source, target } = this;
    let from = mainStart(source);
    let targetFrom = mainStart(target);
    let to = source.length;
    let targetTo = target.length;
    if (this.anchorCount === 0 && source[0]?.lockCosts === UNLOCKED) {
      while (from < to && targetFrom < targetTo && areLikeActions(source[from], target[targetFrom])) {
        from++;
        targetFrom++;
      }
      while (from < to && targetFrom < targetTo && areLikeActions(source[to - 1], target[targetTo - 1])) {
        to--;
        targetTo--;
      }
    }
    return this.align(from, to, targetFrom, targetTo, true);
  }

  /** Functions pair by name. One that has no partner is written from nothing, or removed after the calls in it. */
  private alignFunctions(): number {
    const { source, target } = this;
    let cost = 0;
    let i = 0;
    let j = 0;
    for (;;) {
      const ours =
        i < source.length && isDefinition(source[i].block) ? String(source[i].block.field) : undefined;
      const theirs =
        j < target.length && isDefinition(target[j].block) ? String(target[j].block.field) : undefined;
      if (ours === undefined && theirs === undefined) return cost;
      const isOurs = theirs === undefined || (ours !== undefined && ours <= theirs);
      const isTheirs = ours === undefined || (theirs !== undefined && theirs <= ours);
      if (isOurs && isTheirs) cost += this.pairCost(i, j, true) - (this.isAnchor[j] ? MISSING_COST : 0);
      else
        cost += isOurs
          ? 1 + source[i].removalLoss + countCalls(source[i].block.bodies[0])
          : target[j].end - j;
      if (isOurs) i = source[i].end;
      if (isTheirs) j = target[j].end;
    }
  }

  /** Aligns two sequences. They are `anchored` when no block around them is wrapped, unwrapped or replaced. */
  private align(from: number, to: number, targetFrom: number, targetTo: number, anchored: boolean): number {
    const { source, target, isAnchor } = this;
    const width = targetTo - targetFrom + 1;
    if (from === to) return width - 1;
    const depth = width > 1 ? target[targetFrom].depth : 0;
    const table = scratch;
    const origin = this.free - from * width - targetFrom;
    this.free += (to - from + 1) * width;
    for (let j = targetFrom; j <= targetTo; j++) table[origin + to * width + j] = targetTo - j;
    for (let i = to - 1; i >= from; i--) {
      const node = source[i];
      const { isAction, block, lockCosts } = node;
      const row = origin + i * width;
      const after = origin + node.end * width;
      const removal = node.removalLoss + (this.costs.blockByBlock ? node.end - i : 1);
      const staysPut = anchored && node.depth === depth && (lockCosts.isStuck || this.anchorCount > 0);
      const isFreeAction = isAction && lockCosts === UNLOCKED && !this.costs.blockByBlock;
      let best = Infinity;
      for (let j = targetTo; j >= targetFrom; j--) {
        // Add the wanted block, remove this one, or unwrap it.
        let cost = table[after + j] + removal;
        best = cost < best + 1 ? cost : best + 1;
        if (node.canUnwrap) best = Math.min(best, table[row + width + j] + node.unwrapLoss + 1);
        // Or pair the two. A wrap fills only the first body, so the `else` of a new block is built from nothing.
        const wanted = j < targetTo ? target[j] : undefined;
        if (wanted !== undefined && wanted.isAction === isAction && wanted.elseDepth < depth) {
          cost = table[after + wanted.end];
          if (
            staysPut &&
            (lockCosts.isStuck || isAnchor[j]) &&
            wanted.depth === depth &&
            this.canAnchor(i, j)
          )
            cost += this.pairCost(i, j, true) - (isAnchor[j] ? MISSING_COST : 0);
          else if (lockCosts.isUnmovable || (cost >= best && this.reward === 0)) cost = Infinity;
          else if (!isFreeAction || this.isLimited[j]) cost += this.plainPairCost(i, j);
          else if (block.type !== wanted.block.type || block.field !== wanted.block.field) cost++;
          if (cost < best) best = cost;
        }
        table[row + j] = best;
      }
    }
    this.free -= (to - from + 1) * width;
    return table[origin + from * width + targetFrom];
  }

  private canAnchor(i: number, j: number): boolean {
    const { block } = this.source[i];
    const wanted = this.target[j].block;
    return block.type === wanted.type && (block.field === wanted.field || !hasLock(wanted, 'uneditable'));
  }

  /** A call also has to wait, since it cannot be written before its function. */
  private needsRoom(from: Head, to: Head): boolean {
    return isCall(to) || (this.costs.limited ?? []).some((kind) => kind.matches(to) && !kind.matches(from));
  }

  private plainPairCost(i: number, j: number): number {
    const at = i * this.target.length + j;
    if (scratch[at] === NOT_YET) scratch[at] = this.pairCost(i, j, false);
    return scratch[at];
  }

  private pairCost(i: number, j: number, anchored: boolean): number {
    const node = this.source[i];
    const wanted = this.target[j];
    const { block, lockCosts } = node;
    const isNewField = block.field !== wanted.block.field;
    let cost = 0;
    if (block.type !== wanted.block.type) {
      if (lockCosts.isUndeletable || this.costs.blockByBlock) return Infinity;
      cost = 1 + lockCosts.loss + lockCosts.fieldLoss;
      if (block.bodies.length !== wanted.block.bodies.length) {
        if (!isBranch(block) || !isBranch(wanted.block)) return Infinity;
        if (isNewField) cost += lockCosts.isUneditable ? Infinity : 1;
      }
    } else if (isNewField) {
      cost = lockCosts.isUneditable ? Infinity : 1 + lockCosts.fieldLoss;
    }
    if (cost === Infinity || (cost > 0 && this.isLimited[j] && this.needsRoom(block, wanted.block)))
      return Infinity;
    if (lockCosts.isUndeletable) cost -= this.reward * this.precedence[j] * (lockCosts.isUneditable ? 2 : 1);
    if (node.isAction) return cost;
    cost += this.align(i + 1, node.middle, j + 1, wanted.middle, anchored);
    return cost + this.align(node.middle, node.end, wanted.middle, wanted.end, anchored);
  }
}

function areLikeActions(a: OutlineNode, b: OutlineNode): boolean {
  return a.isAction && a.depth === 0 && b.depth === 0 && isSameHead(a.block, b.block);
}

function mainStart(outline: Outline): number {
  let index = 0;
  while (index < outline.length && isDefinition(outline[index].block)) index = outline[index].end;
  return index;
}
