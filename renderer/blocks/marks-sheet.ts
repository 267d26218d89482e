import * as Blockly from 'blockly/core';
import { withoutEvents } from './events';

export type State = Blockly.serialization.blocks.State;
export type Box = Blockly.utils.Rect;

export interface Picture {
  readonly width: number;
  readonly height: number;
  moveTo(x: number, y: number): void;
}

/** Blockly pushes aside any stack that a new block comes near. */
const FAR_AWAY = { x: 100_000, y: 100_000 };
const { Svg, dom, Rect } = Blockly.utils;

/** A clear sheet over a workspace. On it blocks always run left to right: over a right-to-left workspace it is mirrored. */
export class MarksSheet {
  private readonly workspace: Blockly.WorkspaceSvg;
  private readonly layer: SVGElement;
  private readonly sign: number;

  constructor(workspace: Blockly.WorkspaceSvg) {
    this.workspace = workspace;
    this.sign = workspace.RTL ? -1 : 1;
    this.layer = dom.createSvgElement(
      Svg.G,
      { class: 'clew-marks', 'aria-hidden': 'true', transform: `scale(${this.sign} 1)` },
      workspace.getCanvas(),
    );
  }

  remove(): void {
    this.layer.remove();
  }

  /** From the workspace to the sheet, or back. */
  across(box: Box): Box {
    return this.sign > 0 ? box : new Rect(box.top, box.bottom, -box.right, -box.left);
  }

  pointAt({ x, y }: { x: number; y: number }): { x: number; y: number } {
    return { x: this.sign * x, y };
  }

  /** With what it holds, and without the blocks below it. */
  boxOf(block: Blockly.BlockSvg): Box {
    return this.across(block.getBoundingRectangleWithoutChildren());
  }

  path(className: string, d: string): SVGElement {
    return dom.createSvgElement(Svg.PATH, { class: className, d }, this.layer);
  }

  /** A copy of the block's outline, since the blocks below it would cover a stroke of its own. */
  outline(block: Blockly.BlockSvg, className: string): void {
    const { x, y } = this.pointAt(block.getRelativeToSurfaceXY());
    const outline = this.path(className, block.pathObject.svgPath.getAttribute('d') ?? '');
    outline.setAttribute('transform', `translate(${x} ${y})`);
  }

  label(className: string, text: string, x: number, y: number): void {
    const attributes = { class: className, transform: this.unmirroredAt(x, y) };
    dom.createSvgElement(Svg.TEXT, attributes, this.layer).textContent = text;
  }

  /** Lets the workspace draw a stack in its own style, and keeps only the drawing. */
  drawPicture(state: State): Picture {
    return withTemporaryBlock(this.workspace, state, (block) => {
      const picture = block.getSvgRoot().cloneNode(true) as SVGElement;
      for (const element of [picture, ...picture.querySelectorAll('*')]) {
        for (const name of ['id', 'data-id', 'tabindex']) element.removeAttribute(name);
        element.classList.remove('blocklyBlock', 'blocklyDraggable');
      }
      picture.classList.add('clew-ghost');
      this.layer.append(picture);
      return {
        ...block.getHeightWidth(),
        moveTo: (x, y) => picture.setAttribute('transform', this.unmirroredAt(x, y)),
      };
    });
  }

  private unmirroredAt(x: number, y: number): string {
    return `translate(${x} ${y}) scale(${this.sign} 1)`;
  }
}

/** Someone else's blocks may lack a type or a choice, and another must not be shown in its place. */
export function canHold(workspace: Blockly.WorkspaceSvg, state: State): boolean {
  const { type, fields = {}, inputs = {}, next = {} } = state;
  const joined = [...Object.values(inputs), next].flatMap(({ block, shadow }) => block ?? shadow ?? []);
  return (
    type in Blockly.Blocks &&
    withTemporaryBlock(workspace, { ...state, inputs: undefined, next: undefined }, (drawn) =>
      Object.entries(fields).every(([name, value]) => String(drawn.getFieldValue(name)) === value),
    ) &&
    joined.every((other) => canHold(workspace, other))
  );
}

/** Makes a block, looks at it and removes it, with no event to tell of it. */
function withTemporaryBlock<T>(
  workspace: Blockly.WorkspaceSvg,
  state: State,
  look: (block: Blockly.BlockSvg) => T,
): T {
  return withoutEvents(() => {
    const block = Blockly.serialization.blocks.append(
      { ...state, ...FAR_AWAY },
      workspace,
    ) as Blockly.BlockSvg;
    const seen = look(block);
    block.dispose();
    return seen;
  });
}
