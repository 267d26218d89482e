import { taskHash } from '../bundle/task-hash';
import { catchRefusal } from '../errors';
import type { TaskFile } from '../task/task-file';
import { progressKeysOf } from './progress-keys';

/** Every `taskHash` that a page may have logged for the task as it stands. */
export function loggedHashesOf(file: TaskFile): string[] {
  return [taskHash(file), ...earlierHashes(file)];
}

/** Pages of earlier versions hashed the pins too, and the author may have pinned more hints since. */
function earlierHashes(file: TaskFile): string[] {
  const { pinnedHints: pins = [] } = file;
  const pinLists = Array.from({ length: pins.length + 1 }, (_, count) => pins.slice(0, count));
  const hashesWith = (pinnedHints: typeof pins): string[] => {
    const [{ key, formerKeys }] = progressKeysOf([{ ...file, id: undefined, pinnedHints }]);
    return [key, ...formerKeys];
  };
  return catchRefusal(() => pinLists.flatMap(hashesWith)) ?? [];
}
