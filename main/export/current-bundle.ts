import { existsSync } from 'node:fs';
import { format, parse } from 'node:path';
import { InputError } from '../../shared/errors';
import { TASK_EXTENSION } from '../../shared/formats/task-file';
import { isStale, withWording } from '../../shared/formats/task-hash';
import type { Bundle } from '../../shared/hints/bundle';
import { readBundle } from '../files/bundle';
import { readTaskFile } from '../files/read';

/** Where the bundle's task file lies beside it under the same name, refuses a stale policy and takes the file's wording. */
export function readCurrentBundle(path: string): Bundle {
  const bundle = readBundle(path);
  const { dir, name } = parse(path);
  const taskPath = format({ dir, name, ext: TASK_EXTENSION });
  if (!existsSync(taskPath)) return bundle;
  const file = readTaskFile(taskPath);
  if (bundle.task.id !== undefined && file.id !== bundle.task.id) return bundle;
  if (isStale(bundle, file))
    throw new InputError(`${path}: ${taskPath} has changed since this was trained. Train it again.`);
  return withWording(bundle, file);
}
