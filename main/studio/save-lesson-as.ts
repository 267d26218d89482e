import { existsSync, readdirSync, statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { isAbsolute, join, relative, resolve, sep } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import type { OutputOf } from '../../shared/contract';
import { listedPaths } from '../../shared/lesson/data-entries';
import { toFileName } from '../../shared/file-name';
import { explainFileError } from '../files/errors';
import { writeWhole } from '../files/write';
import { BUNDLES_FOLDER } from '../lessons/bundle-store';
import { makeNewFolder } from '../lessons/names';
import type { OpenLesson } from '../lessons/open-lesson';
import type { Reach } from '../lessons/reach';
import { taskFileName } from '../lessons/read-lesson';
import { ZIP } from './export-tasks';
import type { Studio } from './studio';

/** The way out of a folder that is full, read-only or gone, so the tasks come from memory. */
export async function saveLessonAs(studio: Studio): Promise<OutputOf<'saveLessonAs'>> {
  const { host, lesson } = studio;
  const { title } = lesson.manifest;
  if (!host.desktop) {
    const files: Record<string, Uint8Array> = {};
    for await (const [name, bytes] of filesOf(lesson, host.reach)) files[name] = bytes;
    return host.deliver({ name: toFileName(title), ...ZIP, data: zipSync(files) });
  }

  const parent = await host.desktop.chooseFolder('Choose where to put the copy of the lesson', 'Save here');
  if (parent === undefined) return { status: 'cancelled' };
  const path = makeNewFolder(parent, title);
  for await (const [name, bytes] of filesOf(lesson, host.reach)) await writeWhole(join(path, name), bytes);
  await lesson.files.release();
  return { status: 'saved', path, lesson: await studio.open(path) };
}

/** All that the lesson uses from its own folder, and so not its trash or data that it no longer lists. */
async function* filesOf(lesson: OpenLesson, reach: Reach): AsyncGenerator<[string, Uint8Array]> {
  const texts = new Map(await lesson.texts());
  for (const [name, text] of texts) yield [name, strToU8(text)];
  const used = lesson.tasks.flatMap(({ name, file }) =>
    file ? (file.relatedTasks ?? []).flatMap(({ task, data }) => [task, data].flat()) : taskFileName(name),
  );
  const names = [BUNDLES_FOLDER, ...listedPaths(lesson.manifest), ...used].flatMap((path) =>
    namesUnder(lesson.folder, path),
  );
  for (const name of new Set(names.filter((one) => !texts.has(one)))) {
    const path = reach(join(lesson.folder, name));
    yield [name, await readFile(path).catch((error) => Promise.reject(explainFileError(error, path)))];
  }
}

/** The files at or under a path, from the lesson's folder. There are none if it leads outside, or nowhere. */
function namesUnder(folder: string, path: string): string[] {
  const whole = resolve(folder, path);
  const parts = relative(folder, whole).split(sep);
  if (parts[0] === '..' || isAbsolute(parts.join(sep)) || !existsSync(whole)) return [];
  if (!statSync(whole).isDirectory()) return [parts.join('/')];
  return readdirSync(whole, { withFileTypes: true })
    .filter((entry) => !entry.isSymbolicLink())
    .flatMap(({ name }) => namesUnder(folder, join(whole, name)));
}
