import { mkdirSync } from 'node:fs';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Delivery } from '../../shared/contract';
import { runJob } from '../jobs/run-job';
import { PRIVATE_FOLDER } from '../lessons/names';
import { onlyInside } from '../lessons/reach';
import { listLessonFiles } from '../lessons/read-lesson';
import type { Host, Output } from '../studio/host';

async function download({ name, extension, write }: Output): Promise<Delivery> {
  // Not in the lesson folder, since a download is the way out of one that is full or read-only.
  const scratch = await mkdtemp(join(tmpdir(), 'clew-'));
  try {
    const fileName = name + extension;
    await write(join(scratch, fileName));
    return { status: 'download', fileName, base64: await readFile(join(scratch, fileName), 'base64') };
  } finally {
    await rm(scratch, { recursive: true });
  }
}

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
    deliver: download,
  };
}
