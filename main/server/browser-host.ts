import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { runJob } from '../jobs/run-job';
import { PRIVATE_FOLDER } from '../lessons/names';
import { onlyInside } from '../lessons/reach';
import { listLessonFiles } from '../lessons/read-lesson';
import type { Host } from '../studio/host';

/** A library folder holds lessons, and is not one itself. */
export function browserHost(folder: string, isLibrary: boolean): Host {
  if (isLibrary) mkdirSync(folder, { recursive: true });
  // A mistyped folder is refused before anything is served.
  listLessonFiles(folder);
  return {
    libraryFolder: folder,
    lessonFolder: isLibrary ? undefined : folder,
    stateFolder: join(folder, PRIVATE_FOLDER),
    reach: onlyInside(folder),
    runJob,
    deliver: async ({ name, extension, data }) => ({
      status: 'download',
      fileName: name + extension,
      base64: Buffer.from(data).toString('base64'),
    }),
  };
}
