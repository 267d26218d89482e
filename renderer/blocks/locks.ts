import * as Blockly from 'blockly/core';
import { countLocksKept, lockSkeleton, markLocks } from '../../shared/program/locks';
import { sizeOf, type Program } from '../../shared/program/program';
import { say } from '../../shared/wording/catalogue';
import { HEADER_INPUT, messagesOf } from './definitions';

const PADLOCK_FIELD = 'PADLOCK';
const PADLOCK = `data:image/svg+xml,${encodeURIComponent(
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 16"><path d="M5 7V5a3 3 0 0 1 6 0v2" fill="none" ' +
    'stroke="#fff" stroke-width="1.8"/><rect x="2.5" y="7" width="11" height="8" rx="1.8" fill="#fff"/></svg>',
)}`;

/** Blockly keeps a block's `data` through undo, copy and paste. */
export function hasPadlock(block: Blockly.Block): boolean {
  return block.data === PADLOCK_FIELD;
}

/** The program with the start code's locks on it. Of two like blocks, one that is locked already stays so. */
export function withLocksOf(start: Program, program: Program): Program {
  const skeleton = lockSkeleton(start);
  const own = lockSkeleton(program);
  const isMarked = [countLocksKept(own, skeleton), sizeOf(own)].every(
    (count) => count === countLocksKept(program, skeleton),
  );
  return isMarked ? program : markLocks(program, skeleton);
}

export function setPadlock(block: Blockly.BlockSvg, isLocked: boolean): void {
  block.data = isLocked ? PADLOCK_FIELD : null;
  if (isLocked === (block.getField(PADLOCK_FIELD) !== null)) return;
  const header = block.getInput(HEADER_INPUT);
  const label = say(messagesOf(block), 'player.locked');
  if (isLocked) header?.appendField(new Blockly.FieldImage(PADLOCK, 18, 18, label), PADLOCK_FIELD);
  else header?.removeField(PADLOCK_FIELD);
}

/** For a learner. A block that only holds a locked one stays too, but its field may change. */
export function enforceLock(block: Blockly.BlockSvg, isLocked: boolean, holdsLocked: boolean): void {
  block.setEditable(!isLocked);
  block.setMovable(!isLocked && !holdsLocked);
  block.setDeletable(!isLocked && !holdsLocked);
  block.setDragStrategy(new LockSparingDrag(block));
}

function isAboveFixed(block: Blockly.Block): boolean {
  const next = block.getNextBlock();
  return next !== null && (!next.isOwnMovable() || isAboveFixed(next));
}

/** A drag takes the blocks below along, unless a locked one is among them. */
class LockSparingDrag extends Blockly.dragging.BlockDragStrategy {
  protected override shouldHealStack(event: PointerEvent | KeyboardEvent | undefined): boolean {
    return isAboveFixed(this.block) || super.shouldHealStack(event);
  }
}

/** Blockly lets nothing in above an immovable block. Clew does, as long as that block can stay below. */
export class LockAwareChecker extends Blockly.ConnectionChecker {
  override doDragChecks(
    dragged: Blockly.RenderedConnection,
    target: Blockly.RenderedConnection,
    distance: number,
  ): boolean {
    const below = target.type === Blockly.ConnectionType.NEXT_STATEMENT ? target.targetBlock() : null;
    if (!below || below.isInsertionMarker() || (below.isOwnMovable() && !isAboveFixed(below))) {
      return super.doDragChecks(dragged, target, distance);
    }
    const canBeFollowed = dragged.getSourceBlock().lastConnectionInStack(false) !== null;
    return canBeFollowed && dragged.distanceFrom(target) <= distance;
  }
}
