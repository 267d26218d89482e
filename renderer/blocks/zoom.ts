import * as Blockly from 'blockly/core';
import { MARGIN } from './layout';

const SMALLEST_FIT = 0.45;
/** Scrolling down a long program is better than not being able to read it. */
const SMALLEST_FIT_IN_HEIGHT = 0.6;

/** Zooms out as far as a step's marks need, and back when they are gone. */
export class HintZoom {
  private readonly hat: Blockly.BlockSvg;
  /** The scale to go back to. */
  private usualScale: number | undefined;

  constructor(hat: Blockly.BlockSvg) {
    this.hat = hat;
  }

  fit(marks: Blockly.utils.Rect | undefined): void {
    const { workspace } = this.hat;
    const usual = this.usualScale ?? workspace.scale;
    const { width, height } = workspace.getMetricsManager().getViewMetrics();
    const hat = this.hat.getBoundingRectangleWithoutChildren();
    const { top, bottom, left, right } = marks ?? hat;
    const shown = new Blockly.utils.Rect(top, bottom, Math.min(left, hat.left), Math.max(right, hat.right));
    const fit = Math.min(
      Math.max(SMALLEST_FIT, width / (shown.getWidth() + 3 * MARGIN)),
      Math.max(SMALLEST_FIT_IN_HEIGHT, height / (shown.getHeight() + 2 * MARGIN)),
    );
    const scale = marks ? Math.min(usual, fit) : usual;
    this.usualScale = scale < usual ? usual : undefined;
    if (scale === workspace.scale) return;
    workspace.setScale(scale);
    // Blockly adds its own padding only to what is out of view.
    workspace.scrollBoundsIntoView(
      new Blockly.utils.Rect(shown.top - MARGIN, shown.bottom, shown.left - MARGIN, shown.right + MARGIN),
      0,
    );
  }
}
