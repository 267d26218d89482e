import * as Blockly from 'blockly/core';
import { BODY_INPUTS, WHEN_RUN } from '../../shared/interop/blockly/names';
import { DEFINITION } from './functions';

function isAbove(block: Blockly.Block, test: (below: Blockly.Block) => boolean): boolean {
  const next = block.getNextBlock();
  return next !== null && (test(next) || isAbove(next, test));
}

const isFixed = (block: Blockly.Block): boolean => !block.isOwnMovable();

/** Below the last block, or inside it if nothing can follow it. */
function endOf(connection: Blockly.Connection): Blockly.Connection {
  const block = connection.targetBlock();
  const onward = block?.nextConnection ?? block?.getInput(BODY_INPUTS[0])?.connection;
  return onward ? endOf(onward) : connection;
}

export class BlockDrag extends Blockly.dragging.BlockDragStrategy {
  override startDrag(event?: PointerEvent | KeyboardEvent): Blockly.IDraggable {
    const { targetWorkspace } = this.workspace;
    if (event instanceof KeyboardEvent && targetWorkspace && this.block.previousConnection)
      this.aimAtProgram(targetWorkspace);
    return super.startDrag(event);
  }

  /** A drag takes the blocks below along, unless that would move an unmovable one or could bin an undeletable one. */
  protected override shouldHealStack(event: PointerEvent | KeyboardEvent | undefined): boolean {
    const mustStay = (below: Blockly.Block): boolean =>
      isFixed(below) || (this.block.isOwnDeletable() && !below.isOwnDeletable());
    return isAbove(this.block, mustStay) || super.shouldHealStack(event);
  }

  /** Blockly offers a new block where the focus last was, and leaves it loose if that was on no block. */
  private aimAtProgram(workspace: Blockly.WorkspaceSvg): void {
    const last = Blockly.FocusableTreeTraverser.findFocusedNode(workspace);
    const top = workspace.getBlocksByType(WHEN_RUN.clew)[0].nextConnection;
    const block = last && workspace.getNavigator().getSourceBlockFromNode(last);
    const isInProgram = [WHEN_RUN.clew, DEFINITION].includes(block?.getRootBlock().type ?? '');
    if (!top || isInProgram) return;
    Blockly.getFocusManager().focusNode(endOf(top) as Blockly.RenderedConnection);
    Blockly.getFocusManager().focusNode(this.block);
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
    if (!below || below.isInsertionMarker() || (!isFixed(below) && !isAbove(below, isFixed))) {
      return super.doDragChecks(dragged, target, distance);
    }
    const canBeFollowed = dragged.getSourceBlock().lastConnectionInStack(false) !== null;
    return canBeFollowed && dragged.distanceFrom(target) <= distance;
  }
}
