import * as Blockly from 'blockly/core';
import type { EditKind } from '../../shared/edits/edit';
import { BODY_INPUTS } from '../../shared/interop/blockly/names';
import { withoutEvents } from './events';
import css from './marks.css?inline';

type State = Blockly.serialization.blocks.State;

/** An edit in the terms of a live workspace. */
export interface Ghost {
  readonly kind: EditKind;
  /** The neighbouring blocks that the edit acts upon. */
  readonly blocks: readonly Blockly.BlockSvg[];
  /** The new block, for add, change and wrap; the call, for extract and reuse; the stack, for inline. */
  readonly block?: State;
  /** The new function with the blocks that it is to hold, for extract. */
  readonly definition?: State;
  /** Where the block goes, for add and move. There is none in an empty workspace with no “when run”. */
  readonly gap?: Blockly.utils.Coordinate;
}

/** Their ghosts point at a run of blocks. */
const BRACKETED: readonly EditKind[] = ['wrap', 'extract', 'reuse'];
/** Their ghosts mark the blocks in their own way, and show no new one. */
const MARKING: readonly EditKind[] = ['remove', 'unwrap', 'move'];
const ARROW_LENGTH = 44;
const MARGIN = 16;
/** Blockly pushes aside any stack that a new block comes near. */
const FAR_AWAY = { x: 100_000, y: 100_000 };
const { Svg, dom, Rect } = Blockly.utils;

/**
 * Draws highlights and the ghost block over any Blockly workspace. The ghost is only a picture, so it is
 * never saved, counted against a limit, undone or run.
 */
export class HintMarks {
  private readonly workspace: Blockly.WorkspaceSvg;
  private readonly style = Object.assign(document.createElement('style'), { textContent: css });
  private layer: SVGElement | undefined;

  constructor(workspace: Blockly.WorkspaceSvg) {
    this.workspace = workspace;
    workspace.getInjectionDiv().append(this.style);
  }

  /** Returns the area that the learner should see, and scrolls to it. */
  show(highlighted: readonly Blockly.BlockSvg[], wanted?: Ghost): Blockly.utils.Rect | undefined {
    this.clear();
    const ghost = wanted && this.canDraw(wanted) ? wanted : undefined;
    this.layer = dom.createSvgElement(
      Svg.G,
      { class: 'clew-marks', 'aria-hidden': 'true' },
      this.workspace.getCanvas(),
    );
    const needsOutline = !ghost || (ghost.kind !== 'add' && !MARKING.includes(ghost.kind));
    if (needsOutline) for (const block of highlighted) this.outline(block, 'clew-highlight');
    const bounds = ghost ? this.drawGhost(ghost) : highlighted.at(0)?.getBoundingRectangleWithoutChildren();
    if (bounds) this.workspace.scrollBoundsIntoView(bounds, MARGIN);
    return bounds;
  }

  clear(): void {
    this.layer?.remove();
  }

  dispose(): void {
    this.clear();
    this.style.remove();
  }

  private drawGhost({ kind, blocks, block, definition, gap }: Ghost): Blockly.utils.Rect {
    const boxes = blocks.map((touched) => touched.getBoundingRectangleWithoutChildren());
    if (kind === 'remove' || kind === 'unwrap') {
      for (const gone of kind === 'remove' ? withContents(blocks[0]) : blocks)
        this.outline(gone, 'clew-removed');
      const { right, top } = boxes[0];
      this.path('clew-cross-disc', `M${right + 8} ${top + 22}a14 14 0 1 0 0-.1z`);
      this.path('clew-cross', `M${right + 17} ${top + 17}l10 10m0-10l-10 10`);
      return new Rect(top, boxes[0].bottom, boxes[0].left, right + 36);
    }
    if (kind === 'move') return this.drawMove(blocks, gap);
    const copies = kind === 'wrap' ? copyStack(blocks) : undefined;
    const state =
      block && copies
        ? { ...block, inputs: { ...block.inputs, [BODY_INPUTS[0]]: { block: copies } } }
        : block;
    const photos = [state as State, ...(definition ? [definition] : [])].map((one) => this.photograph(one));
    const width = Math.max(...photos.map((photo) => photo.width));
    const height = photos.reduce((sum, photo) => sum + photo.height + MARGIN, -MARGIN);
    const place = (x: number, y: number, left = x): Blockly.utils.Rect => {
      let below = y;
      for (const photo of photos) {
        photo.picture.setAttribute('transform', `translate(${x} ${below})`);
        below += photo.height + MARGIN;
      }
      return new Rect(y, y + height, left, x + width);
    };
    if (!gap && boxes.length === 0) {
      const { left, top } = this.workspace.getMetricsManager().getViewMetrics(true);
      return place(left + 2 * MARGIN, top + 2 * MARGIN);
    }
    const top = gap?.y ?? boxes[0].top;
    const left = gap?.x ?? boxes[0].left;
    if (gap && !this.findBlockIn(new Rect(top + MARGIN, top + height, left + MARGIN, left + width))) {
      // Nothing lies below the gap, so the ghost can sit right in it.
      return place(gap.x, top);
    }
    const x = this.freePlace(left, top - MARGIN, width, height + MARGIN);
    if (gap) {
      this.path('clew-gap', `M${gap.x} ${top}H${x - 6}M${gap.x + 9} ${top - 7}l-9 7 9 7`);
      return place(x, top - MARGIN, gap.x);
    }
    const right = Math.max(...boxes.map((box) => box.right)) + 8;
    const y = top + MARGIN + 6;
    const hasBracket = BRACKETED.includes(kind);
    const tip = hasBracket
      ? `M${right} ${top}h8V${boxes[boxes.length - 1].bottom}h-8`
      : `M${right + 9} ${y - 7}l-9 7 9 7`;
    this.path('clew-gap', `M${x - 6} ${y}H${hasBracket ? right + 8 : right}${tip}`);
    return place(x, top, boxes[0].left);
  }

  /** Brackets the blocks, and leads an arrow from there round the program to the gap. */
  private drawMove(blocks: Ghost['blocks'], gap: Ghost['gap']): Blockly.utils.Rect {
    const moved = blocks.flatMap(withContents);
    for (const block of moved) this.outline(block, 'clew-moved');
    const boxes = moved.map((block) => block.getBoundingRectangleWithoutChildren());
    const { top, left } = boxes[0];
    const right = Math.max(...boxes.map((box) => box.right)) + 6;
    const bottom = Math.max(...boxes.map((box) => box.bottom)) - 8;
    if (!gap) return new Rect(top, bottom, left, right);
    const [upper, lower] = [Math.min(top, gap.y - 8), Math.max(bottom, gap.y + 8)];
    const from = (top + bottom) / 2;
    const home = blocks[0].getRootBlock().getBoundingRectangle();
    // To another stack at its side, the arrow goes between the two.
    const isLeftward = gap.x < home.left - ARROW_LENGTH;
    const isRightward = gap.x > home.right + MARGIN;
    const around =
      Math.max(right, this.rightEdge(Math.max(left, gap.x), upper, lower + MARGIN)) + ARROW_LENGTH;
    const bend = isLeftward ? home.left - MARGIN : isRightward ? home.right + MARGIN : around;
    const [edge, out] = isLeftward ? [left - 2, -8] : [right, 8];
    const head = isRightward ? 'm-12-9l12 9-12 9' : 'm12-9l-12 9 12 9';
    this.path('clew-gap', `M${edge} ${top + 4}h${out}V${bottom - 4}h${-out}`);
    this.path('clew-gap clew-way', `M${edge + out} ${from}H${bend}V${gap.y}H${gap.x}${head}`);
    return new Rect(upper, lower, Math.min(left, gap.x), Math.max(bend, right, gap.x));
  }

  /** How far the blocks between two heights reach, leaving out stacks that start further right. */
  private rightEdge(left: number, top: number, bottom: number): number {
    const boxes = this.workspace
      .getTopBlocks()
      .filter((first) => first.getRelativeToSurfaceXY().x < left + MARGIN)
      .flatMap((first) => first.getDescendants(false))
      .map((block) => block.getBoundingRectangleWithoutChildren());
    return Math.max(
      ...boxes.filter((box) => box.bottom - MARGIN > top && box.top < bottom).map((box) => box.right),
    );
  }

  /** The left edge of the nearest place beside the program that no loose block takes up. */
  private freePlace(left: number, top: number, width: number, height: number): number {
    let x = Math.max(left, this.rightEdge(left, top, top + height)) + ARROW_LENGTH;
    for (let box; (box = this.findBlockIn(new Rect(top, top + height, x, x + width)));)
      x = box.right + MARGIN;
    return x;
  }

  /** The bounds of a block that overlaps the area. */
  private findBlockIn(area: Blockly.utils.Rect): Blockly.utils.Rect | undefined {
    return this.workspace
      .getAllBlocks()
      .map((block) => block.getBoundingRectangleWithoutChildren())
      .find((box) => box.intersects(area));
  }

  /** Someone else's blocks may lack the type or the choice, and a ghost must not show another. */
  private canDraw({ kind, block }: Ghost): boolean {
    if (this.workspace.RTL) return false;
    if (!block) return MARKING.includes(kind);
    const fields = Object.entries(block.fields ?? {});
    return (
      block.type in Blockly.Blocks &&
      this.tryOut(block, (drawn) =>
        fields.every(([name, value]) => String(drawn.getFieldValue(name)) === value),
      )
    );
  }

  /** Lets the workspace draw a block in its own style, and keeps only the drawing. */
  private photograph(state: State): { picture: SVGElement; width: number; height: number } {
    return this.tryOut(state, (block) => {
      const picture = block.getSvgRoot().cloneNode(true) as SVGElement;
      for (const element of [picture, ...picture.querySelectorAll('*')]) {
        for (const name of ['id', 'data-id', 'tabindex']) element.removeAttribute(name);
        element.classList.remove('blocklyBlock', 'blocklyDraggable');
      }
      picture.classList.add('clew-ghost');
      this.layer?.append(picture);
      return { picture, ...block.getHeightWidth() };
    });
  }

  /** Makes a block, looks at it and removes it, with no event to tell of it. */
  private tryOut<T>(state: State, look: (block: Blockly.BlockSvg) => T): T {
    return withoutEvents(() => {
      const block = Blockly.serialization.blocks.append(
        { ...state, ...FAR_AWAY },
        this.workspace,
      ) as Blockly.BlockSvg;
      const seen = look(block);
      block.dispose();
      return seen;
    });
  }

  /** A copy of the block's outline, since the blocks below it would cover a stroke of its own. */
  private outline(block: Blockly.BlockSvg, className: string): void {
    const { x, y } = block.getRelativeToSurfaceXY();
    const outline = this.path(className, block.pathObject.svgPath.getAttribute('d') ?? '');
    outline.setAttribute('transform', `translate(${x} ${y})${this.workspace.RTL ? ' scale(-1 1)' : ''}`);
  }

  private path(className: string, d: string): SVGElement {
    return dom.createSvgElement(Svg.PATH, { class: className, d }, this.layer);
  }
}

/** The top left of the place where a block would join this connection. */
export function gapAt(connection: Blockly.RenderedConnection): Blockly.utils.Coordinate {
  const { NOTCH_OFFSET_LEFT } = connection.getSourceBlock().workspace.getRenderer().getConstants();
  return new Blockly.utils.Coordinate(connection.x - NOTCH_OFFSET_LEFT, connection.y);
}

function withContents(block: Blockly.BlockSvg): Blockly.BlockSvg[] {
  const bodies = block.getChildren(true).filter((child) => child !== block.getNextBlock());
  return [block, ...bodies.flatMap((first) => first.getDescendants(true))];
}

export function copyStack(blocks: readonly Blockly.BlockSvg[]): State | undefined {
  return blocks.reduceRight<State | undefined>((next, block) => {
    const state = Blockly.serialization.blocks.save(block, { addNextBlocks: false, saveIds: false }) as State;
    return next ? { ...state, next: { block: next } } : state;
  }, undefined);
}
