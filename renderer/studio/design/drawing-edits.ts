import { unlessEmpty } from '../../../shared/collections';
import type { DrawingFile, ItemFile } from '../../../shared/world/drawing-file';
import type { Cell } from '../../../shared/world/terrain';
import {
  cellAt,
  cropDrawing,
  drawableRows,
  placeOf,
  turnRight,
  type Size,
} from '../../../shared/world/transform-drawing';
import { cellsOf } from '../../grid/shapes';
import { itemAt } from './items';
import { findTile, isOpenAt, paintTiles, setTile, withoutTile, type Rows, type Tile } from './tiles';

/** A grid as a run finds it, or as the run must leave it. */
export type Moment = 'before' | 'after';

/** One moment of a drawing, as a drawing of its own. After the run, its `S` is where the run ends. */
export type Picture = Pick<DrawingFile, 'maze' | 'facing' | 'items'>;

export function pictureOf({ maze, facing, items, after }: DrawingFile, moment: Moment): Picture {
  const rows = drawableRows(maze);
  if (moment === 'before' || !after) return { maze: rows, facing, items };
  const bare = withoutTile(rows, 'S');
  const end = cellAt(after);
  return {
    maze: isOpenAt(bare, end) ? setTile(bare, end, 'S') : bare,
    facing: after.facing,
    items: after.items,
  };
}

/** The two moments share their walls. A new wall takes the items of both, but never the start or the end. */
export function editPicture(
  drawing: DrawingFile,
  moment: Moment,
  change: (picture: Picture) => Picture,
): DrawingFile {
  const rows = drawableRows(drawing.maze);
  const picture = change(pictureOf(drawing, moment));
  const edited = moment === 'before' ? withBefore(drawing, picture) : withAfter(drawing, picture);
  const keep = (items: ItemFile[] = []): ItemFile[] | undefined =>
    unlessEmpty(items.filter((item) => isOpenAt(edited.maze, cellAt(item)) || !isOpenAt(rows, cellAt(item))));
  const after = edited.after && { ...edited.after, items: keep(edited.after.items) };
  return { ...edited, items: keep(edited.items), after };
}

function withBefore(drawing: DrawingFile, picture: Picture): DrawingFile {
  const end = drawing.after && cellAt(drawing.after);
  const isEndCovered = end && isOpenAt(drawableRows(drawing.maze), end) && !isOpenAt(picture.maze, end);
  return { ...drawing, ...picture, maze: isEndCovered ? setTile(picture.maze, end, '.') : picture.maze };
}

function withAfter(drawing: DrawingFile, { maze, facing, items }: Picture): DrawingFile {
  const start = findTile(drawableRows(drawing.maze), 'S');
  const end = findTile(maze, 'S');
  const bare = withoutTile(maze, 'S');
  const after = { row: 1, column: 1, ...drawing.after, ...(end && placeOf(end)), facing, items };
  return { ...drawing, maze: start ? setTile(bare, start, 'S') : bare, after };
}

export function paint(picture: Picture, cells: readonly Cell[], tile: Tile): Picture {
  return { ...picture, maze: paintTiles(picture.maze, cells, tile) };
}

export function turnStart(picture: Picture): Picture {
  return { ...picture, facing: turnRight(picture.facing) };
}

/** Replaces what lies on a square. An item makes a path of a wall. */
export function putItem(picture: Picture, cell: Cell, item: ItemFile | undefined): Picture {
  const { maze, items = [] } = picture;
  const old = itemAt(picture, cell);
  if (!item) return { ...picture, items: items.filter((other) => other !== old) };
  const placed = { ...item, ...placeOf(cell) };
  return {
    ...picture,
    maze: isOpenAt(maze, cell) ? maze : setTile(maze, cell, '.'),
    items: old ? items.with(items.indexOf(old), placed) : [...items, placed],
  };
}

/** An item that is in the way goes where the other came from, so that none is lost. */
export function moveItem(picture: Picture, from: Cell, to: Cell): Picture {
  return putItem(putItem(picture, from, itemAt(picture, to)), to, itemAt(picture, from));
}

/** Grows or shrinks at the right and the bottom. A start, a goal or an end that is cut off moves to the nearest cell. */
export function resize(drawing: DrawingFile, size: Size): DrawingFile {
  if (size.width * size.height < 2) return drawing;
  const rows = drawableRows(drawing.maze);
  const cropped = cropDrawing(drawing, { x: 0, y: 0, ...size });
  let maze = cropped.maze;
  for (const landmark of ['S', 'G'] as const) {
    const old = findTile(rows, landmark);
    if (old && !findTile(maze, landmark)) maze = setTile(maze, nearest(maze, '#.X', old), landmark);
  }
  const { after } = cropped;
  return { ...cropped, maze, after: after && { ...after, ...placeOf(nearest(maze, '.SG', cellAt(after))) } };
}

function nearest(rows: Rows, tiles: string, to: Cell): Cell {
  const distance = ({ x, y }: Cell): number => Math.hypot(x - to.x, y - to.y);
  return cellsOf(rows, tiles).sort((a, b) => distance(a) - distance(b))[0] ?? to;
}
