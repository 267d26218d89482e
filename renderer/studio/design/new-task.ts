import { TASK_FORMAT, withFormat, type TaskFile } from '../../../shared/task/task-file';
import type { DrawingFile } from '../../../shared/world/drawing-file';
import { cropDrawing, sizeOfDrawing } from '../../../shared/world/transform-drawing';
import type { World } from '../../../shared/world/world';
import { DEFAULT_WORLD } from '../../../shared/worlds';

/** The size of Code.org's levels. */
const SIDE = 8;

/** The world's starter, with room around it to draw in. */
export function startingDrawing({ starter: { maze, facing, items, after } }: World): DrawingFile {
  const { width, height } = sizeOfDrawing({ maze });
  const above = Math.max(0, Math.floor((SIDE - height) / 2));
  const frame = { x: 0, y: -above, width: Math.max(SIDE, width), height: Math.max(SIDE, height) };
  return cropDrawing({ maze, facing, items, after }, frame);
}

/** A maze does not name its world, so that it stays a file of the first format. */
export function worldField(world: World): string | undefined {
  return world === DEFAULT_WORLD ? undefined : world.name;
}

export function newTask(world: World): TaskFile {
  return withFormat({
    format: TASK_FORMAT,
    world: worldField(world),
    rules: 'code.org',
    ...startingDrawing(world),
    goals: world.starter.goals,
    toolbox: [...world.starter.toolbox],
  });
}
