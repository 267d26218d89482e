import { useRef, useState, type KeyboardEvent, type PointerEvent, type ReactNode } from 'react';
import type { DrawingFile } from '../../../shared/world/drawing-file';
import type { Cell } from '../../../shared/world/terrain';
import type { World } from '../../../shared/world/world';
import { DrawingArt } from '../../grid/DrawingArt';
import { CellMarks } from '../../grid/overlays';
import { isSameCell } from '../../grid/shapes';
import { editDrawing } from '../intents/edit-grids';
import { endGesture } from '../state/lesson';
import { announce } from '../state/messages';
import { describePicture, describeSquare, describeTurn } from './describe';
import {
  editPicture,
  moveItem,
  paint,
  pictureOf,
  turnStart,
  type Moment,
  type Picture,
} from './drawing-edits';
import { itemAt } from './items';
import type { Brush } from './Palette';
import { cellsBetween, hasOnlyLandmark, isLandmark, tileAt } from './tiles';
import { SELECT, WALL, groundTools, itemKeyTool, itemTools, type Tool } from './tools';

interface Props {
  readonly world: World;
  readonly drawing: DrawingFile;
  readonly moment: Moment;
  readonly brush: Brush;
  readonly onTool: (tool: Tool) => void;
  /** Where the keyboard is. */
  readonly cursor: Cell;
  readonly onCursor: (cell: Cell) => void;
  /** The inspector shows the square under the cursor. */
  readonly isInspected: boolean;
  readonly marked: readonly Cell[];
  readonly helpId: string;
}

/** A drag either uses a tool on each cell of its way, or carries something over them and leaves them as they were. */
interface Stroke {
  readonly tool: Tool;
  readonly carry?: (picture: Picture, to: Cell) => Picture;
  readonly before: DrawingFile;
  readonly last: Cell;
  /** A click on the start turns it. */
  readonly turns: boolean;
}

/** More would make a stroke lag. */
const MOST_CELLS_WITH_FOLIAGE = 400;

const ARROWS: Readonly<Record<string, readonly [number, number]>> = {
  ArrowUp: [0, -1],
  ArrowRight: [1, 0],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
  PageUp: [0, -Infinity],
  End: [Infinity, 0],
  PageDown: [0, Infinity],
  Home: [-Infinity, 0],
};

export function GridCanvas(props: Props): ReactNode {
  const { world, drawing, moment, brush, onTool, cursor, onCursor, isInspected, marked, helpId } = props;
  const picture = pictureOf(drawing, moment);
  const rows = picture.maze;
  const [width, height] = [rows[0].length, rows.length];
  const clamp = (x: number, y: number): Cell => ({
    x: Math.max(0, Math.min(width - 1, Math.floor(x))),
    y: Math.max(0, Math.min(height - 1, Math.floor(y))),
  });
  const [hovered, setHovered] = useState<Cell>();
  const stroke = useRef<Stroke>(null);

  /** Gives the picture as it then is. */
  const edit = (
    label: string,
    change: (old: Picture) => Picture,
    gesture?: string,
    from?: DrawingFile,
  ): Picture => {
    let edited = drawing;
    const isDone = editDrawing(label, (now) => (edited = editPicture(from ?? now, moment, change)), gesture);
    return isDone ? pictureOf(edited, moment) : picture;
  };
  const draw = (cells: readonly Cell[], tool: Tool): Picture =>
    tool === SELECT
      ? picture
      : edit(
          'drawing',
          (old) => cells.reduce((now, cell) => tool.use(now, cell, brush.amount), old),
          'stroke',
        );
  const turn = (): void => announce(describeTurn(edit('turn', turnStart), moment));

  function beginStroke(cell: Cell, tool: Tool): Stroke {
    const under = tileAt(rows, cell);
    const plain = { tool, before: drawing, last: cell, turns: false };
    if (tool === SELECT && itemAt(picture, cell))
      return { ...plain, carry: (old, to) => moveItem(old, cell, to) };
    // An item can lie under the start, so the item tools do not pick that up.
    const isGrabbed = hasOnlyLandmark(rows, cell) && (tool === SELECT || tool.tile !== undefined);
    const tile = isGrabbed ? under : tool.tile;
    if (!isLandmark(tile)) return plain;
    const turns = isGrabbed && tile === 'S' && tool !== SELECT;
    return { ...plain, turns, carry: (old, to) => paint(old, [to], tile) };
  }
  function extendStroke({ tool, carry, before }: Stroke, cells: readonly Cell[]): void {
    if (carry) edit('drawing', (old) => carry(old, cells.at(-1)!), 'stroke', before);
    else draw(cells, tool);
  }

  const pointOf = ({ currentTarget, clientX, clientY }: PointerEvent<SVGSVGElement>): DOMPoint =>
    new DOMPoint(clientX, clientY).matrixTransform(currentTarget.getScreenCTM()?.inverse());
  const onPointerDown = (event: PointerEvent<SVGSVGElement>): void => {
    const { x, y } = pointOf(event);
    if (x < 0 || y < 0 || x >= width || y >= height) return;
    const cell = clamp(x, y);
    event.currentTarget.setPointerCapture(event.pointerId);
    stroke.current =
      event.button === 2
        ? { tool: WALL, before: drawing, last: cell, turns: false }
        : beginStroke(cell, brush.tool);
    // The focus would otherwise leave after the first cell, and end the gesture there.
    if (!document.activeElement?.contains(event.currentTarget))
      (document.activeElement as HTMLElement).blur();
    endGesture();
    extendStroke(stroke.current, [cell]);
    onCursor(cell);
  };
  const onPointerMove = (event: PointerEvent<SVGSVGElement>): void => {
    const { x, y } = pointOf(event);
    const cell = clamp(x, y);
    if (!hovered || !isSameCell(cell, hovered)) setHovered(cell);
    // An undo, or another program, may resize the grid under a stroke.
    const before = stroke.current && pictureOf(stroke.current.before, moment).maze;
    if (before?.length !== height || before[0].length !== width) stroke.current = null;
    const { current } = stroke;
    const cells = current ? cellsBetween(current.last, cell) : [];
    if (!current || cells.length === 0) return;
    extendStroke(current, cells);
    stroke.current = { ...current, last: cell, turns: false };
    onCursor(cell);
  };
  const onPointerUp = (): void => {
    endGesture();
    if (stroke.current?.turns) turn();
  };

  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const key = event.key.length === 1 ? event.key.toUpperCase() : event.key.replace('Backspace', 'Delete');
    if (key === 'R') return turn();
    const [across, down] = ARROWS[key] ?? [0, 0];
    const cell = clamp(cursor.x + across, cursor.y + down);
    const chosen = [...groundTools(world), ...itemTools(world)].find((other) => other.key === key);
    const isMove = key in ARROWS;
    const usesBrush = [' ', 'Enter'].includes(key) || (isMove && event.shiftKey);
    const tool = chosen ?? itemKeyTool(world, key) ?? (usesBrush ? brush.tool : undefined);
    if (!tool && !isMove) return;
    event.preventDefault();
    if (!isMove || !tool) endGesture();
    if (chosen && !isLandmark(chosen.tile) && key !== 'Delete') onTool(chosen);
    const now = tool ? draw([cursor, ...cellsBetween(cursor, cell)], tool) : picture;
    onCursor(cell);
    announce(describeSquare(world, now, moment, cell));
  };

  const lines = [
    ...Array.from({ length: width - 1 }, (_, x) => `M${x + 1} 0v${height}`),
    ...Array.from({ length: height - 1 }, (_, y) => `M0 ${y + 1}h${width}`),
  ];
  return (
    <div
      className="maze-canvas"
      role="application"
      aria-roledescription="drawing area"
      aria-label={describePicture(world, picture, moment)}
      aria-describedby={helpId}
      data-field="maze"
      data-inspected={isInspected || undefined}
      tabIndex={0}
      onKeyDown={onKeyDown}
      onFocus={() => stroke.current ?? onCursor(cursor)}
      onContextMenu={(event) => event.preventDefault()}
    >
      <DrawingArt
        {...{ world, onPointerDown, onPointerMove, onPointerUp }}
        drawing={picture}
        isPlain={width * height > MOST_CELLS_WITH_FOLIAGE}
        onLostPointerCapture={() => (stroke.current = null)}
      >
        <path className="maze-grid" d={lines.join('')} />
        <CellMarks cells={marked} />
        {hovered && (
          <rect className="maze-hover" {...clamp(hovered.x, hovered.y)} width={1} height={1} rx={0.14} />
        )}
        <g className="maze-cursor">
          <rect {...cursor} width={1} height={1} rx={0.14} />
          <rect {...cursor} width={1} height={1} rx={0.14} />
        </g>
      </DrawingArt>
    </div>
  );
}
