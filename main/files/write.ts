import { existsSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { dirname } from 'node:path';
import { explainFileError } from './errors';
import { replaceFile } from './replace';

/** The file is replaced whole or not at all. */
export async function writeWhole(path: string, data: string | Uint8Array): Promise<void> {
  try {
    // Windows refuses to make the root of a drive, although it is there.
    if (!existsSync(dirname(path))) await mkdir(dirname(path), { recursive: true });
    await replaceFile(path, data);
  } catch (error) {
    throw explainFileError(error, path);
  }
}
