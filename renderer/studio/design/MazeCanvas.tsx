import {
  useEffect,
  useId,
  useRef,
  useState,
  type KeyboardEvent,
  type PointerEvent,
  type ReactNode,
} from 'react';
import type { TaskFile } from '../../../shared/task/task-file';
import { describeCell, type Cell } from '../../../shared/world/terrain';
import { MazeArt } from '../../grid/MazeArt';
import { CellMarks } from '../../grid/overlays';
import { editTask, endGesture } from '../state/lesson';
import { announce } from '../state/messages';
import { useView } from '../state/view';
import { capitalise } from '../ui/words';
import {
  cellsBetween,
  countTile,
  drawableRows,
  findTile,
  isMarker,
  paint,
  turnRight,
  type Rows,
  type Tile,
} from './maze-edits';
import { TILES } from './tiles';

interface Props {
  readonly file: TaskFile;
  readonly tool: Tile;
  readonly onTool: (tool: Tile) => void;
  readonly marked: readonly Cell[];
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

export function MazeCanvas({ file, tool, onTool, marked }: Props): ReactNode {
  const helpId = useId();
  const rows = drawableRows(file.maze);
  const [width, height] = [rows[0].length, rows.length];
  const clamp = (x: number, y: number): Cell => ({
    x: Math.max(0, Math.min(width - 1, Math.floor(x))),
    y: Math.max(0, Math.min(height - 1, Math.floor(y))),
  });
  const [pointed, setPointed] = useState(
    () => useView.getState().spot?.cell ?? findTile(rows, 'S') ?? { x: 0, y: 0 },
  );
  // Show puts the keyboard on the cell at fault.
  useEffect(
    () =>
      useView.subscribe(({ spot }, before) => spot?.cell && spot !== before.spot && setPointed(spot.cell)),
    [],
  );
  const cursor = clamp(pointed.x, pointed.y);
  const stroke = useRef<{ tile: Tile; before: Rows; last: Cell; hasMoved: boolean }>(null);

  const draw = (cells: readonly Cell[], tile: Tile): void =>
    editTask('drawing', ({ maze }) => ({ maze: paint(drawableRows(maze), cells, tile) }), 'stroke');
  const turn = (): void => {
    editTask('turn', { facing: turnRight(file.facing) });
    announce(`The start faces ${turnRight(file.facing)}.`);
  };

  const cellUnder = ({ currentTarget, clientX, clientY }: PointerEvent<SVGSVGElement>): DOMPoint =>
    new DOMPoint(clientX, clientY).matrixTransform(currentTarget.getScreenCTM()?.inverse());
  const onPointerDown = (event: PointerEvent<SVGSVGElement>): void => {
    const { x, y } = cellUnder(event);
    if (x < 0 || y < 0 || x >= width || y >= height) return;
    const cell = clamp(x, y);
    const under = rows[cell.y][cell.x];

    const tile = event.button === 2 ? '#' : isMarker(under) && countTile(rows, under) === 1 ? under : tool;
    event.currentTarget.setPointerCapture(event.pointerId);
    stroke.current = { tile, before: rows, last: cell, hasMoved: under !== tile };
    // The focus would otherwise leave after the first cell, and end the gesture there.
    if (!document.activeElement?.contains(event.currentTarget))
      (document.activeElement as HTMLElement).blur();
    endGesture();
    draw([cell], tile);
  };
  const onPointerMove = (event: PointerEvent<SVGSVGElement>): void => {
    const { x, y } = cellUnder(event);
    const cell = clamp(x, y);
    if (cell.x !== cursor.x || cell.y !== cursor.y) setPointed(cell);
    // An undo, or another program, may resize the maze under a stroke.
    const { before } = stroke.current ?? {};
    if (before?.length !== height || before[0].length !== width) stroke.current = null;
    const { current } = stroke;
    const cells = current ? cellsBetween(current.last, cell) : [];
    if (!current || cells.length === 0) return;
    // A start or goal is carried over the cells on its way, and leaves them as they were.
    if (!isMarker(current.tile)) draw(cells, current.tile);
    else editTask('drawing', { maze: paint(current.before, [cell], current.tile) }, 'stroke');
    stroke.current = { ...current, last: cell, hasMoved: true };
  };
  const onPointerUp = (): void => {
    endGesture();
    if (stroke.current?.tile === 'S' && !stroke.current.hasMoved) turn();
  };

  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const [across, down] = ARROWS[event.key] ?? [0, 0];
    const cell = clamp(cursor.x + across, cursor.y + down);
    const chosen = TILES.find(({ key }) => key === event.key.toUpperCase())?.tile;
    const isMove = event.key in ARROWS;
    const tile =
      chosen ?? ([' ', 'Enter'].includes(event.key) || (isMove && event.shiftKey) ? tool : undefined);
    if (event.key.toUpperCase() === 'R') return turn();
    if (!tile && !isMove) return;
    event.preventDefault();
    if (!isMove || !tile) endGesture();
    if (chosen && !isMarker(chosen)) onTool(chosen);
    const cells = tile ? [cursor, ...cellsBetween(cursor, cell)] : [];
    if (tile) draw(cells, tile);
    setPointed(cell);
    const now = paint(rows, cells, tile ?? tool)[cell.y][cell.x];
    announce(`${capitalise(describeCell(cell))}: ${TILES.find((other) => other.tile === now)?.name}`);
  };

  const lines = [
    ...Array.from({ length: width - 1 }, (_, x) => `M${x + 1} 0v${height}`),
    ...Array.from({ length: height - 1 }, (_, y) => `M0 ${y + 1}h${width}`),
  ];
  return (
    <>
      <div
        className="maze-canvas"
        role="application"
        aria-roledescription="drawing area"
        aria-label={describeMaze(rows, file)}
        aria-describedby={helpId}
        data-field="maze"
        tabIndex={0}
        onKeyDown={onKeyDown}
        onContextMenu={(event) => event.preventDefault()}
      >
        <MazeArt
          {...{ rows, onPointerDown, onPointerMove, onPointerUp }}
          facing={file.facing}
          isPlain={width * height > MOST_CELLS_WITH_FOLIAGE}
          onLostPointerCapture={() => (stroke.current = null)}
        >
          <path className="maze-grid" d={lines.join('')} />
          <CellMarks cells={marked} />
          <g className="maze-cursor">
            <rect {...cursor} width={1} height={1} rx={0.14} />
            <rect {...cursor} width={1} height={1} rx={0.14} />
          </g>
        </MazeArt>
      </div>
      <p className="muted small canvas-help">
        <span className="for-pointer">
          Drag to paint, right-drag to erase. Drag the start or the goal to move it. Click the start to turn
          it.
        </span>
        <span className="for-keyboard" id={helpId}>
          Arrows move, Space or Shift+Arrow paints. P path, W wall, O obstacle, S start, G goal, R turns the
          start.
        </span>
      </p>
    </>
  );
}

function describeMaze(rows: readonly string[], { facing }: TaskFile): string {
  const [start, goal] = (['S', 'G'] as const).map((tile) => findTile(rows, tile));
  return [
    `Maze of ${rows.length} rows and ${rows[0].length} columns.`,
    start ? `Start at ${describeCell(start)}, facing ${facing}.` : 'No start.',
    goal ? `Goal at ${describeCell(goal)}.` : 'No goal.',
  ].join(' ');
}
