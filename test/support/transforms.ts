import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { readTaskFile } from '../../main/files/read';
import { turnTask } from '../../renderer/studio/design/turn-task';
import type { TaskFile } from '../../shared/task/task-file';
import { MIRROR_LEFT_RIGHT, MIRROR_TOP_BOTTOM, QUARTER_TURN } from '../../shared/world/transform-drawing';
import { ROOT } from './tasks';

/** The example tasks of every world. */
export const EXAMPLE_FILES = readdirSync(join(ROOT, 'examples'), { recursive: true })
  .filter((path) => path.endsWith('.clew.json'))
  .map((path) => readTaskFile(join(ROOT, 'examples', path)));

export const rotate = (file: TaskFile) => turnTask(file, QUARTER_TURN);
export const mirror = (file: TaskFile, axis: 'left to right' | 'top to bottom') =>
  turnTask(file, axis === 'left to right' ? MIRROR_LEFT_RIGHT : MIRROR_TOP_BOTTOM);
