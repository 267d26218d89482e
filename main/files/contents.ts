import { createHash } from 'node:crypto';
import { closeSync, openSync, readSync, statSync } from 'node:fs';
import { dataFiles } from '../data/source';
import { explainFileError } from './errors';

const CHUNK_BYTES = 2 ** 20;

const known = new Map<string, { stamp: string; digest: string }>();

/** Of the names and bytes of the data at `path`. A file is read again only if it has been touched. */
export function digestContents(path: string): string {
  try {
    const hash = createHash('sha256');
    for (const file of dataFiles(path)) hash.update(JSON.stringify([file.name, digestFile(file.path)]));
    return hash.digest('hex');
  } catch (error) {
    throw explainFileError(error, path);
  }
}

function digestFile(path: string): string {
  const { ino, size, mtimeMs, ctimeMs } = statSync(path);
  const stamp = [ino, size, mtimeMs, ctimeMs].join();
  const last = known.get(path);
  if (last?.stamp === stamp) return last.digest;

  const hash = createHash('sha256');
  const chunk = Buffer.allocUnsafe(Math.min(size, CHUNK_BYTES));
  const file = openSync(path, 'r');
  try {
    for (let length; (length = readSync(file, chunk)) > 0;) hash.update(chunk.subarray(0, length));
  } finally {
    closeSync(file);
  }
  const digest = hash.digest('hex');
  known.set(path, { stamp, digest });
  return digest;
}
