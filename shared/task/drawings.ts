import type { DrawingFile } from '../world/drawing-file';
import type { TaskFile } from './task-file';

/** The grids that the author drew: the task's own fields, then each of `moreGrids`. */
export function drawingsOf({ maze, facing, items, after, moreGrids = [] }: TaskFile): DrawingFile[] {
  return [{ maze, facing, items, after }, ...moreGrids];
}

export function withDrawings(file: TaskFile, [first, ...others]: readonly DrawingFile[]): TaskFile {
  const { maze, facing, items, after } = first;
  return { ...file, maze, facing, items, after, moreGrids: others.length > 0 ? others : undefined };
}
