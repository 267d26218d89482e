import { createReadStream, readdirSync, statSync } from 'node:fs';
import { basename, dirname, join, relative, sep } from 'node:path';
import { crc32 } from 'node:zlib';
import { openPromise, type Entry, type ZipFile } from 'yauzl';
import { InputError } from '../../shared/errors';
import { LIMITS } from '../../shared/limits';
import { explainFileError } from '../files/errors';

const CHUNK_BYTES = 2 ** 20;
const UNPACKED_BYTES = 2 ** 30;
/** What systems and editors leave beside a user's files. */
const CLUTTER = /(^|\/)(\.[^./]|__MACOSX\/|~\$)/;

/** A file on disk or in a zip. */
export interface DataFile {
  /** Its path within the folder or zip, with `/` between the parts. */
  readonly name: string;
  /** Its whole path, for messages. */
  readonly place: string;
  readonly size: number;
  chunks(): AsyncIterable<Buffer>;
}

/** Lends `read` the files of a folder or a zip, or the one file that `path` names. Nothing is unpacked to disk. */
export async function withFiles(path: string, read: (files: DataFile[]) => Promise<void>): Promise<void> {
  try {
    if (statSync(path).isDirectory()) return await read(listFolder(path));
    if (!/\.zip$/i.test(path)) return await read([fileOnDisk(dirname(path), basename(path))]);
    const zip = await openPromise(path, { autoClose: false }).catch((error: Error) => refuseZip(path, error));
    try {
      await read(await listZip(path, zip));
    } finally {
      zip.close();
    }
  } catch (error) {
    throw explainFileError(error, (error as NodeJS.ErrnoException).path ?? path);
  }
}

export async function textOf(file: DataFile): Promise<string> {
  if (file.size > LIMITS.fileBytes) throw new InputError('The file is larger than the limit of 5 MB.');
  const chunks: Buffer[] = [];
  for await (const chunk of file.chunks()) chunks.push(chunk);
  return new TextDecoder().decode(Buffer.concat(chunks));
}

/** Links are not followed, so nothing outside the folder is read. */
function listFolder(folder: string): DataFile[] {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)).replaceAll(sep, '/'))
    .filter((name) => !CLUTTER.test(name))
    .sort()
    .map((name) => fileOnDisk(folder, name));
}

function fileOnDisk(folder: string, name: string): DataFile {
  const place = join(folder, name);
  const { size } = statSync(place);
  return {
    name,
    place,
    size,
    chunks: () => createReadStream(place, { highWaterMark: Math.min(size + 1, CHUNK_BYTES) }),
  };
}

async function listZip(path: string, zip: ZipFile): Promise<DataFile[]> {
  const files: DataFile[] = [];
  let unpacked = 0;
  try {
    // yauzl refuses names that lead outside, and contents that are larger than they claim.
    for await (const entry of zip.eachEntry()) {
      const { fileName: name, uncompressedSize: size } = entry;
      unpacked += size;
      if (unpacked > UNPACKED_BYTES) throw new Error('it unpacks to more than the limit of 1 GB');
      if (name.endsWith('/') || CLUTTER.test(name)) continue;
      files.push({ name, place: join(path, name), size, chunks: () => unpack(path, zip, entry) });
    }
  } catch (error) {
    refuseZip(path, error as Error);
  }
  return files.sort((a, b) => (a.name < b.name ? -1 : 1));
}

async function* unpack(path: string, zip: ZipFile, entry: Entry): AsyncIterable<Buffer> {
  try {
    let checksum = 0;
    for await (const chunk of await zip.openReadStreamPromise(entry)) {
      checksum = crc32(chunk, checksum);
      yield chunk;
    }
    if (checksum !== entry.crc32) throw new Error(`${entry.fileName} is damaged`);
  } catch (error) {
    refuseZip(path, error as Error);
  }
}

function refuseZip(path: string, error: Error): never {
  throw new InputError(`${path}: The zip file is refused: ${error.message.replace(/\.$/, '')}.`);
}
