import { existsSync, readdirSync, statSync } from 'node:fs';
import { appendFile, mkdir, rm, rmdir } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { InputError } from '../../shared/errors';
import { DATA_FOLDER } from '../../shared/lesson/data-entries';
import { toFileName, unusedName } from '../../shared/file-name';
import { explainFileError } from '../files/errors';
import { makeNewFolder } from './names';
import type { Reach } from './reach';

/** A path that a lesson's files give, with the links inside it checked too. It may lead to nothing. */
export function resolveData(lessonFolder: string, path: string, reach: Reach): string {
  const whole = reach(resolve(lessonFolder, path));
  try {
    if (statSync(whole, { throwIfNoEntry: false })?.isDirectory()) {
      for (const entry of readdirSync(whole, { recursive: true, withFileTypes: true })) {
        if (entry.isSymbolicLink()) reach(join(entry.parentPath, entry.name));
      }
    }
    return whole;
  } catch (error) {
    throw explainFileError(error, whole);
  }
}

/** Learner data is copied into the lesson, so that the lesson can be moved and trained again. */
export class Uploads {
  /** By the path that the renderer was given. Nothing else can be written to. */
  private readonly folders = new Map<string, string>();

  constructor(private readonly reach: Reach) {}

  /** Gives a new, empty folder, as a path from the lesson's. */
  begin(lessonFolder: string, name: string, reserved: readonly string[]): string {
    const parent = this.reach(join(lessonFolder, DATA_FOLDER));
    const taken = [...reserved, ...(existsSync(parent) ? readdirSync(parent) : [])];
    const folder = makeNewFolder(parent, unusedName(toFileName(name), taken));
    const path = `${DATA_FOLDER}/${basename(folder)}`;
    this.folders.set(path, folder);
    return path;
  }

  async append(folder: string, parts: readonly string[], bytes: Uint8Array): Promise<void> {
    const path = this.reach(join(this.begun(folder), ...parts));
    try {
      await mkdir(dirname(path), { recursive: true });
      await appendFile(path, bytes);
    } catch (error) {
      throw explainFileError(error, path);
    }
  }

  /** Removes the whole upload that `path` is part of. */
  async discard(path: string): Promise<void> {
    const folder = path.split('/', 2).join('/');
    const whole = this.begun(folder);
    await rm(whole, { recursive: true, force: true });
    if (readdirSync(dirname(whole)).length === 0) await rmdir(dirname(whole));
    this.folders.delete(folder);
  }

  private begun(folder: string): string {
    const found = this.folders.get(folder);
    if (!found) throw new InputError(`${folder}: No upload to this folder was begun.`);
    return found;
  }
}
