import { BLOCKS } from '../language/blocks';
import type { Block, Program } from '../language/program';

/** What an alignment must respect in one block of a learner's program. */
export interface LockCosts {
  /** What it costs to lose the block: to remove, unwrap or replace it. */
  readonly loss: number;
  /** What it costs besides to lose its field, which a change of the field does too. */
  readonly fieldLoss: number;
  readonly isUndeletable: boolean;
  readonly isUneditable: boolean;
  readonly isUnmovable: boolean;
  /** It is unmovable, or holds a block that is. */
  readonly isStuck: boolean;
}

export const UNLOCKED: LockCosts = {
  loss: 0,
  fieldLoss: 0,
  isUndeletable: false,
  isUneditable: false,
  isUnmovable: false,
  isStuck: false,
};

export interface OutlineNode {
  readonly block: Block;
  readonly lockCosts: LockCosts;
  readonly isAction: boolean;
  readonly depth: number;
  /** Where its second body begins, and where it ends, in reading order. */
  middle: number;
  end: number;
  /** The depth of the innermost block in whose `else` it lies, or -1. */
  readonly elseDepth: number;
  /** What removing it with all that it holds costs, beyond the one edit. */
  removalLoss: number;
  /** The same for unwrapping it. */
  unwrapLoss: number;
  /** False where that would put something after a final block. */
  canUnwrap: boolean;
}

/** A program in reading order, ready to be aligned. */
export type Outline = readonly OutlineNode[];

/** `costsOf` is asked about the blocks in reading order. */
export function outlineOf(program: Program, costsOf?: (block: Block) => LockCosts): Outline {
  const nodes: OutlineNode[] = [];
  let losses = 0;
  /** Returns whether the sequence holds a final block. */
  const visit = (sequence: Program, depth: number, elseDepth: number): boolean => {
    let anyFinal = false;
    for (let index = 0; index < sequence.length; index++) {
      const block = sequence[index];
      const { bodies } = block;
      const isAction = bodies.length === 0;
      const lockCosts = costsOf ? costsOf(block) : UNLOCKED;
      const node = {
        block,
        lockCosts,
        isAction,
        depth,
        middle: 0,
        end: 0,
        elseDepth,
        removalLoss: 0,
        unwrapLoss: 0,
        canUnwrap: false,
      };
      const first = nodes.push(node);
      const lossesBefore = losses;
      const ownLoss = lockCosts.loss + lockCosts.fieldLoss;
      const inFirst = bodies.length > 0 && visit(bodies[0], depth + 1, elseDepth);
      node.middle = nodes.length;
      const inSecond = bodies.length > 1 && visit(bodies[1], depth + 1, depth);
      node.end = nodes.length;
      losses += ownLoss;
      const isTail = index + 1 === sequence.length && !(inFirst && node.end > node.middle);
      node.canUnwrap = !isAction && (isTail || !(inFirst || inSecond));
      // An undeletable block that is out of place is emptied before it is moved, a block at a time if need be.
      const emptying = lockCosts.isUndeletable ? node.end - first : 0;
      losses += emptying;
      node.removalLoss = losses - lossesBefore;
      node.unwrapLoss = ownLoss + emptying;
      anyFinal ||= inFirst || inSecond || (!isAction && BLOCKS[block.type].isFinal);
    }
    return anyFinal;
  };
  visit(program, 0, -1);
  return nodes;
}
