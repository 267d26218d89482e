import * as Blockly from 'blockly/core';
import type { EditKind } from '../../shared/language/edit';
import { MarksPainter } from './marks-painter';
import { MarksSheet, canHold, type Box, type State } from './marks-sheet';
import css from './marks.css?inline';

/** One of a step's changes in the terms of a live workspace. */
export interface Ghost {
  readonly kind: EditKind;
  /** The blocks that it acts upon. */
  readonly blocks: readonly Blockly.BlockSvg[];
  /** The stack that comes in, with all that it is to hold. */
  readonly block?: State;
  /** The new function with the blocks that it is to hold, for extract. */
  readonly definition?: State;
  /** Where the blocks go, for add and move. There is none in an empty workspace with no “when run”. */
  readonly gap?: Blockly.utils.Coordinate;
}

export interface Marking {
  readonly highlighted: readonly Blockly.BlockSvg[];
  /** The blocks of each copy of a pattern. */
  readonly repeats: readonly (readonly Blockly.BlockSvg[])[];
  readonly ghosts: readonly Ghost[];
}

const SCROLL_PADDING = 16;

/**
 * Draws highlights, repeats and ghost blocks over any Blockly workspace. A ghost is only a picture, so it is
 * never saved, counted against a limit, undone or run.
 */
export class HintMarks {
  private readonly workspace: Blockly.WorkspaceSvg;
  private readonly style = Object.assign(document.createElement('style'), { textContent: css });
  private sheet: MarksSheet | undefined;

  constructor(workspace: Blockly.WorkspaceSvg) {
    this.workspace = workspace;
    workspace.getInjectionDiv().append(this.style);
  }

  /** Returns the area that the learner should see, and scrolls to it. */
  show(marking: Marking): Box | undefined {
    this.clear();
    this.sheet = new MarksSheet(this.workspace);
    // Part of a step would mislead.
    const ghosts = marking.ghosts.every((ghost) => this.canDraw(ghost)) ? marking.ghosts : [];
    const drawn = new MarksPainter(this.workspace, this.sheet).draw({ ...marking, ghosts });
    const bounds = drawn && this.sheet.across(drawn);
    if (bounds) this.workspace.scrollBoundsIntoView(bounds, SCROLL_PADDING);
    return bounds;
  }

  clear(): void {
    this.sheet?.remove();
  }

  dispose(): void {
    this.clear();
    this.style.remove();
  }

  private canDraw({ block, definition }: Ghost): boolean {
    return [block, definition].every((state) => !state || canHold(this.workspace, state));
  }
}

/** The leading top corner of the place where a block would join this connection. */
export function gapAt(connection: Blockly.RenderedConnection): Blockly.utils.Coordinate {
  const { workspace } = connection.getSourceBlock();
  const { NOTCH_OFFSET_LEFT } = workspace.getRenderer().getConstants();
  const x = connection.x + (workspace.RTL ? NOTCH_OFFSET_LEFT : -NOTCH_OFFSET_LEFT);
  return new Blockly.utils.Coordinate(x, connection.y);
}
