import { readFileSync, statSync } from 'node:fs';
import { InputError, catchRefusal, within } from '../../shared/errors';
import { parseTaskFile, type TaskFile } from '../../shared/task/task-file';
import { LIMITS } from '../../shared/limits';
import { explainFileError } from './errors';

export function readBytes(path: string, maxBytes: number = LIMITS.fileBytes): Buffer {
  try {
    if (statSync(path).size > maxBytes) {
      throw new InputError(`${path}: The file is larger than the limit of ${maxBytes / 2 ** 20} MB.`);
    }
    return readFileSync(path);
  } catch (error) {
    throw explainFileError(error, path);
  }
}

/** Reads UTF-8, with or without a byte order mark. */
export function readText(path: string, maxBytes?: number): string {
  const bytes = readBytes(path, maxBytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new InputError(`${path}: The file is not UTF-8 text. Save it as UTF-8 and try again.`);
  }
}

export function readTaskFile(path: string): TaskFile {
  const text = readText(path);
  return within(path, () => parseTaskFile(text));
}

/** Nothing if the file is gone or is no task. */
export function readTaskIfAny(path: string): TaskFile | undefined {
  return catchRefusal(() => readTaskFile(path));
}
