import { createHash } from 'node:crypto';
import { createReadStream, existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, join, relative, sep } from 'node:path';
import { InputError } from '../../shared/errors';
import { LIMITS } from '../../shared/limits';
import { isClutter } from '../../shared/learner-data/clutter';
import { explainFileError } from '../files/errors';
import { holdsEvents, isPartOfSet } from './progsnap/layout';
import { Zips } from './zips';

const CHUNK_BYTES = 2 ** 20;
const START_BYTES = 2 ** 16;

/** A file on disk or in a zip. */
export interface DataFile {
  /** Its path within the folder or zip, with `/` between the parts. */
  readonly name: string;
  /** What messages call it. */
  readonly place: string;
  readonly size: number;
  chunks(): AsyncIterable<Buffer>;
}

/** The files on disk that reading `path` may open, in order. Links are not followed, so none is outside it. */
export function dataFiles(path: string): { name: string; path: string }[] {
  if (!existsSync(path)) return [];
  const isFolder = statSync(path).isDirectory();
  if (!isFolder && !holdsEvents({ name: basename(path) })) return [{ name: basename(path), path }];
  const folder = isFolder ? path : dirname(path);
  const isGiven = (name: string): boolean => isFolder || name === basename(path) || isPartOfSet(name);
  // A main table may lie among much else, which is not walked through.
  return readdirSync(folder, { withFileTypes: true })
    .flatMap((entry) =>
      entry.isDirectory() && isGiven(`${entry.name}/`)
        ? readdirSync(join(folder, entry.name), { recursive: true, withFileTypes: true })
        : entry,
    )
    .filter((entry) => entry.isFile())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)).replaceAll(sep, '/'))
    .filter((name) => !isClutter(name) && isGiven(name))
    .sort()
    .map((name) => ({ name, path: join(folder, name) }));
}

/**
 * Lends `read` the files of a folder or a zip, or the one file that `path` names, with every zip among them
 * opened. Nothing is unpacked to disk. Messages call the path `shownAs`.
 */
export async function withFiles<T>(
  path: string,
  shownAs: string,
  read: (files: DataFile[]) => Promise<T>,
): Promise<T> {
  const zips = new Zips();
  try {
    const root = statSync(path).isDirectory() ? shownAs : dirname(shownAs);
    const files: DataFile[][] = [];
    for (const { name, path: whole } of dataFiles(path)) {
      const { size } = statSync(whole);
      const chunks = (): AsyncIterable<Buffer> => chunksOf(whole, size);
      files.push(await zips.open({ name, place: join(root, name), size, chunks }, whole));
    }
    return await read(files.flat());
  } catch (error) {
    throw explainFileError(error, shownAs);
  } finally {
    zips.close();
  }
}

/** A class is a thousand small files, and a stream takes longer to open than one of them does to read. */
async function* chunksOf(path: string, size: number): AsyncIterable<Buffer> {
  if (size <= CHUNK_BYTES) yield readFileSync(path);
  else yield* createReadStream(path, { highWaterMark: CHUNK_BYTES });
}

export async function textOf(file: DataFile): Promise<string> {
  if (file.size > LIMITS.fileBytes)
    throw new InputError(`${file.place}: The file is larger than the limit of 5 MB.`);
  return readText(file, Infinity);
}

/** Enough of a file to tell what it is. */
export function startOf(file: DataFile): Promise<string> {
  return readText(file, START_BYTES);
}

async function readText(file: DataFile, mostBytes: number): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of file.chunks()) {
    chunks.push(chunk);
    if ((size += chunk.length) > mostBytes) break;
  }
  return new TextDecoder().decode(Buffer.concat(chunks).subarray(0, mostBytes));
}

/** The same for the same contents, whatever the files are called. */
export async function digestOf(files: readonly DataFile[]): Promise<string> {
  const digests: string[] = [];
  for (const file of files) {
    const hash = createHash('sha256');
    for await (const chunk of file.chunks()) hash.update(chunk);
    digests.push(hash.digest('base64'));
  }
  return createHash('sha256').update(digests.sort().join()).digest('base64');
}
