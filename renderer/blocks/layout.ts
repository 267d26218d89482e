import * as Blockly from 'blockly/core';
import { withoutEvents } from './events';

export const MARGIN = 24;
/** Room beside the program, into which it can grow and where a hint's ghost goes. */
const LANE = 260;
/** Room under a stack, to drop a block into. */
const GAP = 3 * MARGIN;

const { Coordinate, Rect } = Blockly.utils;

/** Right to left, the workspace lies to the left of its origin. This turns an x into a distance along the line, and back. */
export function alongLine(workspace: Blockly.WorkspaceSvg, x: number): number {
  return workspace.RTL ? -x : x;
}

export function scrollToLineStart(workspace: Blockly.WorkspaceSvg): void {
  workspace.scroll(alongLine(workspace, Infinity), workspace.scrollY);
}

/** As if the workspace were left to right. */
function boxOf(block: Blockly.BlockSvg): Blockly.utils.Rect {
  const box = block.getBoundingRectangle();
  return block.RTL ? new Rect(box.top, box.bottom, -box.right, -box.left) : box;
}

/** Where a function of this size goes: beside the program if the view is wide enough, else below it. */
export function placeForFunction(
  hat: Blockly.BlockSvg,
  others: readonly Blockly.BlockSvg[],
  { width, height }: { width: number; height: number },
): Blockly.utils.Coordinate {
  const program = boxOf(hat);
  const rightmost = viewWidth(hat) - width - MARGIN;
  const isBeside = rightmost >= program.right + GAP;
  const x = isBeside ? Math.min(program.right + LANE, rightmost) : program.left;
  const boxes = [hat, ...others].map((block) => boxOf(block));
  let y = program.top;
  const isInWay = (box: Blockly.utils.Rect): boolean =>
    box.intersects(new Rect(y - MARGIN, y + height + MARGIN, x, x + width));
  for (let box; (box = boxes.find(isInWay));) y = box.bottom + (isBeside ? 2 * MARGIN : GAP);
  return new Coordinate(alongLine(hat.workspace, x), y);
}

/** Moves each function that another stack has grown into, or that has outgrown the view, or else all of them. */
export function arrangeFunctions(
  hat: Blockly.BlockSvg,
  definitions: readonly Blockly.BlockSvg[],
  loose: readonly Blockly.BlockSvg[],
  movesAll: boolean,
): void {
  Blockly.renderManagement.triggerQueuedRenders();
  const settled: Blockly.BlockSvg[] = [];
  const crowded: Blockly.BlockSvg[] = [];
  const topOf = (block: Blockly.BlockSvg): number => block.getRelativeToSurfaceXY().y;
  for (const block of movesAll ? definitions : definitions.toSorted((a, b) => topOf(a) - topOf(b))) {
    const { top, bottom, left, right } = boxOf(block);
    const room = new Rect(top - MARGIN, bottom, left - MARGIN, right);
    const isCrowded = [hat, ...settled].some((other) => boxOf(other).intersects(room));
    const isCutOff = left > boxOf(hat).right && left < viewWidth(hat) && right > viewWidth(hat);
    (movesAll || isCrowded || isCutOff ? crowded : settled).push(block);
  }
  for (const block of crowded) {
    const place = placeForFunction(hat, [...settled, ...loose], block.getHeightWidth());
    withoutEvents(() => block.moveTo(place));
    settled.push(block);
  }
}

/** Moves loose stacks that the program or a function covers to below everything else. */
export function uncoverLoose(stacks: readonly Blockly.BlockSvg[], loose: readonly Blockly.BlockSvg[]): void {
  for (const first of loose) {
    const bounds = first.getBoundingRectangle();
    if (!stacks.some((stack) => stack.getBoundingRectangle().intersects(bounds))) continue;
    first.moveBy(0, belowAll([...stacks, ...loose].filter((block) => block !== first)) - bounds.top);
  }
}

export function belowAll(stacks: readonly Blockly.BlockSvg[]): number {
  return Math.max(...stacks.map((block) => block.getBoundingRectangle().bottom)) + GAP;
}

/** At the scale that the workspace starts with, since a hint zooms out only for a while. */
function viewWidth({ workspace }: Blockly.BlockSvg): number {
  return workspace.getMetricsManager().getViewMetrics().width / workspace.options.zoomOptions.startScale;
}
