import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync } from 'node:fs';
import { mkdir, rename } from 'node:fs/promises';
import { basename, dirname, isAbsolute, join } from 'node:path';
import { toFileName, unusedName } from '../../shared/file-name';
import { explainFileError } from '../files/errors';

/** Where Clew keeps a lesson's bundles and trash. */
export const PRIVATE_FOLDER = '.clew';

export function digest(data: string | Uint8Array): string {
  return createHash('sha256').update(data).digest('hex').slice(0, 16);
}

/** A path in `parent` that nothing has, named `title`, or else `title 2` and so on. */
export function unusedPath(parent: string, title: string): string {
  try {
    mkdirSync(parent, { recursive: true });
    return join(parent, unusedName(toFileName(title), readdirSync(parent)));
  } catch (error) {
    throw explainFileError(error, parent);
  }
}

export function makeNewFolder(parent: string, title: string): string {
  const path = unusedPath(parent, title);
  try {
    mkdirSync(path);
    return path;
  } catch (error) {
    throw explainFileError(error, parent);
  }
}

export async function move(from: string, to: string): Promise<void> {
  try {
    await mkdir(dirname(to), { recursive: true });
    await rename(from, to);
  } catch (error) {
    throw explainFileError(error, from);
  }
}

/** Completes an extension that is partly there, as in `lesson.json` or `lesson.clew` for `.clew.json`. */
export function withExtension(path: string, extension: string): string {
  const typed = path.toLowerCase();
  if (typed.endsWith(extension)) return path;
  const part = [...extension.split(/(?=\.)/), '.'].find((ending) => typed.endsWith(ending)) ?? '';
  return path.slice(0, path.length - part.length) + extension;
}

/** Shortens the path that a message begins with to its last name. The studio's author never typed it. */
export function withoutFolders(message: string): string {
  return message.replace(/^.+?(?=: )/, (path) => (isAbsolute(path) ? basename(path) : path));
}
