import {
  fillsQuota,
  hasMarks,
  holdsLock,
  lockReader,
  locksOf,
  markLocks,
  marksUndeletable,
  withoutLocks,
  type LockReader,
  type Quota,
  type StartLocks,
} from '../language/locks';
import { allBlocks, type Block, type Program } from '../language/program';
import { Aligner, MISPLACED_COST, MISSING_COST, type EditCosts } from './alignment';
import { outlineOf, type Outline, type LockCosts } from './outline';

/** The smallest fraction that adds exactly to any distance. */
const FINEST = 2 ** -22;

/** How far a program is from one target, by edits that the start code's locks allow. */
export class LockedDistance {
  private readonly locks: StartLocks;
  /** For a workspace, whose own marks say what must stay. */
  private readonly plain: Aligner;
  /** For text, in which any like blocks may stand for the skeleton's. */
  private readonly anchored: Aligner;
  private readonly mostPrecedence: number;

  constructor(target: Program, start: Program, costs: EditCosts) {
    this.locks = locksOf(start);
    const { skeleton } = this.locks;
    this.plain = new Aligner(withoutLocks(target), costs);
    this.anchored = skeleton.length === 0 ? this.plain : new Aligner(markLocks(target, skeleton), costs);
    this.mostPrecedence = 2 * this.plain.precedence.reduce((sum, weight) => sum + weight, 0);
  }

  /** `outline` spares making the program's plain outline again. */
  from(program: Program, outline?: Outline): number {
    const { locks } = this;
    if (locks.quotas.length + locks.deletable.length === 0 && !hasMarks(program))
      return this.anchored.distanceFrom(outline ?? outlineOf(program));
    const has = lockReader(locks, program);
    if (marksUndeletable(program))
      return this.keeping(this.plain, program, (block) => lockCostsOf(block, has));
    return (
      this.withinQuotas(program, outline ?? outlineOf(program), has, locks.quotas) ??
      this.keepingFirst(program, has, locks.quotas)
    );
  }

  /**
   * The plain distance, if the best alignment keeps enough like blocks for every quota. The blocks that it
   * loses are counted in the binary digits after the point, a few digits to a quota.
   */
  private withinQuotas(
    program: Program,
    plain: Outline,
    has: LockReader,
    quotas: readonly Quota[],
  ): number | undefined {
    const blocks = plain.map(({ block }) => block);
    let unit = 1;
    const counters = quotas.map((quota) => {
      const present = blocks.filter((block) => fillsQuota(block, quota)).length;
      const span = 2 ** Math.ceil(Math.log2(present + 1));
      return { quota, span, unit: (unit /= span), spare: Math.max(0, present - quota.count) };
    });
    if (unit < FINEST) return undefined;
    const lossOf = (block: Block, isOfField: boolean): number =>
      counters.find(({ quota }) => 'field' in quota === isOfField && fillsQuota(block, quota))?.unit ?? 0;
    const distance = this.anchored.distanceFrom(
      outlineOf(program, (block) => ({
        ...lockCostsOf(block, has),
        loss: lossOf(block, false),
        fieldLoss: lossOf(block, true),
      })),
    );
    const keepsEnough = counters.every(
      ({ unit, span, spare }) => Math.floor(distance / unit) % span <= spare,
    );
    return keepsEnough ? Math.floor(distance) : undefined;
  }

  /** Takes the earliest like blocks for the ones that must stay. */
  private keepingFirst(program: Program, has: LockReader, quotas: readonly Quota[]): number {
    const blocks = allBlocks(program);
    const frozen = new Set<number>();
    const chosen = new Set<number>();
    for (const quota of quotas.toSorted((a, b) => Number('field' in b) - Number('field' in a))) {
      const alike = blocks.flatMap((block, index) => (fillsQuota(block, quota) ? [index] : []));
      const inOrder = [
        ...alike.filter((index) => frozen.has(index)),
        ...alike.filter((index) => !frozen.has(index)),
      ];
      for (const index of inOrder.slice(0, quota.count)) ('field' in quota ? frozen : chosen).add(index);
    }
    return this.keeping(this.anchored, program, (block, index) => {
      const lockCosts = lockCostsOf(block, has);
      return chosen.has(index)
        ? {
            ...lockCosts,
            loss: MISPLACED_COST,
            isUndeletable: true,
            isUneditable: lockCosts.isUneditable || frozen.has(index),
          }
        : lockCosts;
    });
  }

  /**
   * While an undeletable block is out of place, the distance is chiefly the precedence of the target's places
   * that such blocks do not fill. Moving one to its place lowers that, even if others must then move into it.
   */
  private keeping(
    aligner: Aligner,
    program: Program,
    costsOf: (block: Block, index: number) => LockCosts,
  ): number {
    let index = 0;
    const outline = outlineOf(program, (block) => costsOf(block, index++));
    const distance = aligner.distanceFrom(outline);
    if (distance % MISSING_COST < MISPLACED_COST) return distance;
    const rewarded = outline.map((node) => ({
      ...node,
      removalLoss: node.removalLoss % MISPLACED_COST,
      unwrapLoss: node.unwrapLoss % MISPLACED_COST,
    }));
    return MISPLACED_COST * (1 + this.mostPrecedence) + aligner.distanceFrom(rewarded, MISPLACED_COST);
  }
}

function lockCostsOf(block: Block, has: LockReader): LockCosts {
  const isUndeletable = has(block, 'undeletable');
  return {
    loss: isUndeletable ? MISPLACED_COST : 0,
    fieldLoss: 0,
    isUndeletable,
    isUneditable: has(block, 'uneditable'),
    isUnmovable: has(block, 'unmovable'),
    isStuck: holdsLock(block, 'unmovable', has),
  };
}
