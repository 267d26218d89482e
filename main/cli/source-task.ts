import { dirname } from 'node:path';
import { withLessonSettings } from '../../shared/lesson/inherit';
import type { TaskFile } from '../../shared/task/task-file';
import { readTaskFile } from '../files/read';
import { readManifest } from '../jobs/sources';

/** New titles and instructions are written in their source's language, which may be its lesson's. */
export function readSourceTask(path: string): TaskFile {
  const file = readTaskFile(path);
  return { ...file, language: withLessonSettings(file, readManifest(dirname(path))).language };
}
