import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { toFileName } from '../../shared/lesson/file-name';
import { explainFileError } from '../files/errors';

/** Where Clew keeps a lesson's bundles and trash. */
export const PRIVATE_FOLDER = '.clew';

export function digest(data: string | Uint8Array): string {
  return createHash('sha256').update(data).digest('hex').slice(0, 16);
}

/** Makes `title`, or else `title 2` and so on, and gives its path. */
export function makeNewFolder(parent: string, title: string): string {
  try {
    mkdirSync(parent, { recursive: true });
    const taken = new Set(readdirSync(parent).map((name) => name.toLowerCase()));
    let name = toFileName(title);
    for (let count = 2; taken.has(name.toLowerCase()); count++) name = `${toFileName(title)} ${count}`;
    mkdirSync(join(parent, name));
    return join(parent, name);
  } catch (error) {
    throw explainFileError(error, parent);
  }
}

/** Completes an extension that is partly there, as in `lesson.json` or `lesson.clew` for `.clew.json`. */
export function withExtension(path: string, extension: string): string {
  const typed = path.toLowerCase();
  if (typed.endsWith(extension)) return path;
  const part = [...extension.split(/(?=\.)/), '.'].find((ending) => typed.endsWith(ending)) ?? '';
  return path.slice(0, path.length - part.length) + extension;
}
