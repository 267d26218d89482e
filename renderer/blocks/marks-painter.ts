import * as Blockly from 'blockly/core';
import type { EditKind } from '../../shared/language/edit';
import type { Ghost, Marking } from './marks';
import type { Box, MarksSheet, Picture, State } from './marks-sheet';

/** Their ghosts point at a run of blocks. */
const BRACKETED: readonly EditKind[] = ['wrap', 'extract', 'reuse'];
const REMOVING: readonly EditKind[] = ['remove', 'unwrap'];
const ARROW_LENGTH = 44;
const MARGIN = 16;
/** From a block's top to the middle of its first row. */
const ROW_MIDDLE = 22;
const DISC_RADIUS = 14;
const { Rect } = Blockly.utils;

/** One showing of a hint. Each mark keeps clear of those before it. */
export class MarksPainter {
  private readonly workspace: Blockly.WorkspaceSvg;
  private readonly sheet: MarksSheet;
  private readonly taken: Box[] = [];
  /** By its first block, where the number of each copy ends. */
  private readonly numberEnds = new Map<Blockly.BlockSvg, number>();

  constructor(workspace: Blockly.WorkspaceSvg, sheet: MarksSheet) {
    this.workspace = workspace;
    this.sheet = sheet;
  }

  /** Gives the area that was drawn on, if any. */
  draw({ highlighted, repeats, ghosts }: Marking): Box | undefined {
    const removals = ghosts.filter(({ kind }) => REMOVING.includes(kind));
    const moves = ghosts.filter(({ kind }) => kind === 'move');
    const arrivals = ghosts.filter(({ block }) => block);
    const struck = new Set([...removals, ...moves].flatMap(({ blocks }) => blocks));
    const lit = ghosts.length > 0 ? arrivals.flatMap(({ blocks }) => blocks) : highlighted;
    const outlined = lit.filter((block) => !struck.has(block));
    for (const block of outlined) this.sheet.outline(block, 'clew-highlight');
    const boxes = [
      ...outlined.map((block) => this.sheet.boxOf(block)),
      ...removals.flatMap(({ kind, blocks }) => blocks.map((block) => this.drawRemoval(kind, block))),
      ...this.drawRepeats(repeats, removals.length > 0),
      ...moves.map((move, lane) => this.drawMove(move, lane)),
      ...arrivals.flatMap((ghost) => (ghost.block ? this.drawArrival(ghost, ghost.block) : [])),
      ...arrivals.flatMap(({ blocks, definition }) =>
        definition ? this.drawFunction(definition, blocks) : [],
      ),
    ];
    return boxes.length > 0 ? around(boxes) : undefined;
  }

  private drawRemoval(kind: EditKind, block: Blockly.BlockSvg): Box {
    for (const gone of kind === 'remove' ? withContents(block) : [block])
      this.sheet.outline(gone, 'clew-removed');
    const { top, bottom, left, right } = this.sheet.boxOf(block);
    this.sheet.path('clew-cross-disc', disc(right + 8, top + ROW_MIDDLE));
    this.sheet.path('clew-cross', `M${right + 17} ${top + 17}l10 10m0-10l-10 10`);
    return new Rect(top, bottom, left, right + 8 + 2 * DISC_RADIUS);
  }

  /** A numbered bracket beside each copy. */
  private drawRepeats(repeats: Marking['repeats'], leavesRoomForCrosses: boolean): Box[] {
    const copies = repeats.filter((blocks) => blocks.length > 0);
    const boxes = copies.map((blocks) => around(blocks.map((block) => this.sheet.boxOf(block))));
    const x = Math.max(...boxes.map(({ right }) => right)) + (leavesRoomForCrosses ? ARROW_LENGTH : 10);
    const end = x + 14 + 2 * DISC_RADIUS;
    return boxes.map(({ top, bottom, left }, index) => {
      const tone = index % 2 === 0 ? 'clew-odd' : 'clew-even';
      this.sheet.path(`clew-repeat ${tone}`, `M${x} ${top + 5}h9V${bottom - 13}h-9`);
      this.sheet.path(`clew-repeat-disc ${tone}`, disc(x + 14, top + ROW_MIDDLE));
      this.sheet.label('clew-repeat-number', String(index + 1), end - DISC_RADIUS, top + ROW_MIDDLE);
      this.numberEnds.set(copies[index][0], end);
      return this.take(new Rect(top, bottom, left, end));
    });
  }

  /** It is drawn last, so that it lies beyond its calls and no arrow crosses it. */
  private drawFunction(definition: State, blocks: Ghost['blocks']): Box {
    const picture = this.sheet.drawPicture(definition);
    const { top, left } = this.sheet.boxOf(blocks[0]);
    return this.place(picture, this.freePlace(left, top, picture.width, picture.height), top);
  }

  /** The area that it gives begins at `left`. */
  private place(picture: Picture, x: number, y: number, left = x): Box {
    const { width, height } = picture;
    picture.moveTo(x, y);
    // The ghost for the next block may fit into this one's tab.
    this.take(new Rect(y + 4, y + height - 12, x, x + width));
    return new Rect(y, y + height, left, x + width);
  }

  private drawArrival({ kind, blocks, gap: wanted }: Ghost, block: State): Box {
    const { sheet } = this;
    const picture = sheet.drawPicture(block);
    const { width, height } = picture;
    if (wanted) {
      const { x: left, y: top } = sheet.pointAt(wanted);
      // With nothing below the gap, the ghost can sit right in it.
      if (!this.findObstacle(new Rect(top + MARGIN, top + height, left + MARGIN, left + width)))
        return this.place(picture, left, top);
      const x = this.freePlace(left, top - MARGIN, width, height + MARGIN);
      sheet.path('clew-gap', `M${left} ${top}H${x - 6}M${left + 9} ${top - 7}l-9 7 9 7`);
      return this.place(picture, x, top - MARGIN, left);
    }
    if (blocks.length === 0) {
      const { left, top, width: wide } = this.workspace.getMetricsManager().getViewMetrics(true);
      return this.place(
        picture,
        sheet.across(new Rect(top, top, left, left + wide)).left + 2 * MARGIN,
        top + 2 * MARGIN,
      );
    }
    const { top, bottom, left, right } = around(blocks.map((touched) => sheet.boxOf(touched)));
    const x = this.freePlace(left, top, width, height);
    const y = top + ROW_MIDDLE;
    const numberEnd = this.numberEnds.get(blocks[0]);
    const tip = (numberEnd ?? right) + 8;
    const line =
      BRACKETED.includes(kind) && numberEnd === undefined
        ? `H${tip + 8}M${tip} ${top}h8V${bottom}h-8`
        : `H${tip}m9-7l-9 7 9 7`;
    sheet.path('clew-gap', `M${x - 6} ${y}${line}`);
    return this.place(picture, x, top, left);
  }

  /** Brackets the blocks, and leads an arrow from there round the program to the gap. Each lane lies further out. */
  private drawMove({ blocks, gap: wanted }: Ghost, lane: number): Box {
    const { sheet } = this;
    const moved = blocks.flatMap(withContents);
    for (const block of moved) sheet.outline(block, 'clew-moved');
    const box = around(moved.map((block) => sheet.boxOf(block)));
    if (!wanted) return box;
    const gap = sheet.pointAt(wanted);
    const { top, left } = box;
    const [right, bottom] = [box.right + 6, box.bottom - 8];
    const [upper, lower] = [Math.min(top, gap.y - 8), Math.max(bottom, gap.y + 8)];
    const from = (top + bottom) / 2;
    const home = sheet.across(blocks[0].getRootBlock().getBoundingRectangle());
    // To another stack at its side, the arrow goes between the two.
    const isLeftward = gap.x < home.left - ARROW_LENGTH;
    const isRightward = gap.x > home.right + MARGIN;
    const outside = Math.max(right, this.rightEdge(Math.max(left, gap.x), upper, lower + MARGIN));
    const round = outside + ARROW_LENGTH + lane * ROW_MIDDLE;
    const bend = isLeftward ? home.left - MARGIN : isRightward ? home.right + MARGIN : round;
    const [edge, out] = isLeftward ? [left - 2, -8] : [right, 8];
    const head = isRightward ? 'm-12-9l12 9-12 9' : 'm12-9l-12 9 12 9';
    sheet.path('clew-gap', `M${edge} ${top + 4}h${out}V${bottom - 4}h${-out}`);
    sheet.path('clew-gap clew-way', `M${edge + out} ${from}H${bend}V${gap.y}H${gap.x}${head}`);
    this.take(new Rect(upper, lower, bend, bend));
    return new Rect(upper, lower, Math.min(left, gap.x), Math.max(bend, right, gap.x));
  }

  /** How far the blocks between two heights reach, leaving out stacks that start further right. */
  private rightEdge(left: number, top: number, bottom: number): number {
    const boxes = this.workspace
      .getTopBlocks()
      .filter((first) => this.sheet.boxOf(first).left < left + MARGIN)
      .flatMap((first) => first.getDescendants(false))
      .map((block) => this.sheet.boxOf(block));
    return Math.max(
      ...boxes.filter((box) => box.bottom - MARGIN > top && box.top < bottom).map((box) => box.right),
    );
  }

  /** The left edge of the nearest place beside the program that no loose block or other mark takes up. */
  private freePlace(left: number, top: number, width: number, height: number): number {
    let x = Math.max(left, this.rightEdge(left, top, top + height)) + ARROW_LENGTH;
    for (let box; (box = this.findObstacle(new Rect(top, top + height, x, x + width)));)
      x = box.right + 2 * MARGIN;
    return x;
  }

  private findObstacle(area: Box): Box | undefined {
    const blocks = this.workspace.getAllBlocks().map((block) => this.sheet.boxOf(block));
    return [...blocks, ...this.taken].find((box) => box.intersects(area));
  }

  private take(box: Box): Box {
    this.taken.push(box);
    return box;
  }
}

function around(boxes: readonly Box[]): Box {
  const all = (side: 'top' | 'bottom' | 'left' | 'right'): number[] => boxes.map((box) => box[side]);
  return new Rect(
    Math.min(...all('top')),
    Math.max(...all('bottom')),
    Math.min(...all('left')),
    Math.max(...all('right')),
  );
}

function disc(left: number, middle: number): string {
  return `M${left} ${middle}a${DISC_RADIUS} ${DISC_RADIUS} 0 1 0 0-.1z`;
}

function withContents(block: Blockly.BlockSvg): Blockly.BlockSvg[] {
  const bodies = block.getChildren(true).filter((child) => child !== block.getNextBlock());
  return [block, ...bodies.flatMap((first) => first.getDescendants(true))];
}
