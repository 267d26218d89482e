import { findMisspeltKeys } from './field-names';
import { quote } from '../quote';
import type { TaskFile } from './task-file';
import { taskFileSchema } from './task-schema';

interface SpellingWarning {
  readonly message: string;
  readonly field: 'maze' | 'file';
}

/** What a task file says that Clew passes over, though the author probably meant something by it. */
export function findMisspellings(file: TaskFile): SpellingWarning[] {
  const keys = findMisspeltKeys(taskFileSchema, file).map(({ key, meant, list }): SpellingWarning => ({
    field: 'file',
    message: `The field ${quote(key)}${list ? ` in “${list}”` : ''} is ignored. Did you mean “${meant}”?`,
  }));
  const row = file.maze.findIndex(isUnevenlySpaced);
  const message = `Row ${row + 1} of the maze has spaces, which are not cells and are ignored. Write “.” for a path and “#” for a wall.`;
  return row < 0 ? keys : [{ message, field: 'maze' }, ...keys];
}

/** The same gap between all cells, as in `S . . G`, is only layout. */
function isUnevenlySpaced(row: string): boolean {
  return new Set(row.trim().split(/\S/).slice(1, -1)).size > 1;
}
