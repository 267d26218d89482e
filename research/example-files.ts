import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { TASK_EXTENSION, type TaskFile } from '../shared/task/task-file';
import { APP_ROOT } from '../main/files/app-root';
import { readTaskFile } from '../main/files/read';

export function exampleFiles(): TaskFile[] {
  const folder = join(APP_ROOT, 'examples');
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith(TASK_EXTENSION))
    .sort()
    .map((name) => readTaskFile(join(folder, name)));
}
