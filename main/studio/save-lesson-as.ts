import { existsSync } from 'node:fs';
import { copyFile, mkdir, readdir } from 'node:fs/promises';
import { join, relative } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import type { OutputOf } from '../../shared/contract';
import { DATA_FOLDER } from '../../shared/lesson/data-entries';
import { toFileName } from '../../shared/lesson/file-name';
import { explainFileError } from '../files/errors';
import { writeWhole } from '../files/write';
import { BUNDLES_FOLDER } from '../lessons/bundle-store';
import { makeNewFolder } from '../lessons/names';
import { ZIP } from './export-tasks';
import type { Studio } from './studio';

/** The way out of a folder that is full, read-only or gone, so the tasks come from memory. */
export async function saveLessonAs(studio: Studio): Promise<OutputOf<'saveLessonAs'>> {
  const { host, lesson } = studio;
  const { title } = lesson.manifest;
  if (!host.desktop) {
    const files = (await lesson.texts()).map(([fileName, text]) => [fileName, strToU8(text)]);
    return host.deliver({ name: toFileName(title), ...ZIP, data: zipSync(Object.fromEntries(files)) });
  }

  const parent = await host.desktop.chooseFolder('Choose where to put the copy of the lesson', 'Save here');
  if (parent === undefined) return { status: 'cancelled' };
  const path = makeNewFolder(parent, title);
  for (const [fileName, text] of await lesson.texts()) await writeWhole(join(path, fileName), text);
  for (const part of [BUNDLES_FOLDER, DATA_FOLDER].filter((name) => existsSync(join(lesson.folder, name)))) {
    await copyFiles(join(lesson.folder, part), join(path, part));
  }
  await lesson.files.release();
  return { status: 'saved', path, lesson: await studio.open(path) };
}

/** `cp` would make the copy of a read-only folder read-only too, so the folders are made here. */
async function copyFiles(from: string, to: string): Promise<void> {
  try {
    for (const entry of await readdir(from, { recursive: true, withFileTypes: true })) {
      if (!entry.isFile()) continue;
      const folder = join(to, relative(from, entry.parentPath));
      await mkdir(folder, { recursive: true });
      await copyFile(join(entry.parentPath, entry.name), join(folder, entry.name));
    }
  } catch (error) {
    throw explainFileError(error, to);
  }
}
