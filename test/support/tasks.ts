import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { readTaskFile } from '../../main/files/read';
import { toTask } from '../../shared/task/read-task';
import type { TaskFile } from '../../shared/task/task-file';

export const ROOT = join(import.meta.dirname, '../..');

/** Names such as `hour-of-code/18`. */
export const CLASSIC_TASKS = ['hour-of-code', 'blockly-games'].flatMap((lesson) =>
  readdirSync(join(ROOT, 'examples', lesson))
    .filter((name) => /^\d+\.clew\.json$/.test(name))
    .map((name) => `${lesson}/${name.replace('.clew.json', '')}`),
);

export const examplePath = (name: string) => join(ROOT, 'examples', `${name}.clew.json`);
export const exampleFile = (name: string, changes: Partial<TaskFile> = {}): TaskFile => ({
  ...readTaskFile(examplePath(name)),
  ...changes,
});
export const exampleTask = (name: string, changes: Partial<TaskFile> = {}) =>
  toTask(exampleFile(name, changes));
