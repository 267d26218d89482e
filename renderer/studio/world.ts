import type { TaskFile } from '../../shared/task/task-file';
import type { World } from '../../shared/world/world';
import { DEFAULT_WORLD, WORLDS } from '../../shared/worlds';

/** The world to draw a task in. One that Clew does not have is drawn as a maze, and the checks name it. */
export function worldOf(file: Pick<TaskFile, 'world'> | undefined): World {
  return WORLDS.find(({ name }) => name === file?.world) ?? DEFAULT_WORLD;
}
