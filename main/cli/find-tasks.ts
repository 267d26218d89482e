import { existsSync, readdirSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { InputError } from '../../shared/errors';
import { TASK_EXTENSION } from '../../shared/task/task-file';
import { explainFileError } from '../files/errors';

export const isFolder = (path: string): boolean => existsSync(path) && statSync(path).isDirectory();
export const isTaskFile = (path: string): boolean => path.toLowerCase().endsWith(TASK_EXTENSION);
export const withoutTaskExtension = (path: string): string => path.replace(/(\.clew)?\.json$/i, '');

/** The file itself, or the tasks in a folder and the folders inside it. Hidden ones are left out. */
export function findTasks(path: string): string[] {
  if (!isFolder(path)) return [path];
  try {
    const tasks = readdirSync(path, { recursive: true, encoding: 'utf8' }).filter(
      (name) => isTaskFile(name) && !name.split(sep).some((part) => part.startsWith('.')),
    );
    if (tasks.length === 0) throw new InputError(`${path}: The folder holds no ${TASK_EXTENSION} file.`);
    return tasks.sort().map((name) => join(path, name));
  } catch (error) {
    throw explainFileError(error, path);
  }
}
