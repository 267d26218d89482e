import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { crc32 } from 'node:zlib';
import { fromBufferPromise, openPromise, type Entry, type ZipFile } from 'yauzl';
import { InputError } from '../../shared/errors';
import { isClutter } from '../../shared/learner-data/clutter';
import type { DataFile } from './source';

const UNPACKED_BYTES = 2 ** 30;
/** An LMS hands a teacher one zip of the zips that pupils handed in. */
const MOST_LAYERS = 2;

/** The open zips of one source of data, which share the limit on what they unpack to. */
export class Zips {
  private readonly opened: ZipFile[] = [];
  private unpacked = 0;

  /** The files in `file` if it is a zip, and otherwise `file` itself. `path` is where it is on disk. */
  async open(file: DataFile, path?: string, layer = 1): Promise<DataFile[]> {
    if (!/\.zip$/i.test(file.name) || layer > MOST_LAYERS) return [file];
    try {
      const options = { autoClose: false };
      const zip = await (path
        ? openPromise(path, options)
        : fromBufferPromise(await buffer(file.chunks()), options));
      this.opened.push(zip);
      const files: DataFile[][] = [];
      for (const inner of await this.list(file, zip))
        files.push(await this.open(inner, undefined, layer + 1));
      return files.flat();
    } catch (error) {
      // The refusal comes when the file is read, so that one bad zip does not stop the files beside it.
      return [{ ...file, chunks: () => refuse(file, error as Error) }];
    }
  }

  close(): void {
    for (const zip of this.opened) zip.close();
  }

  private async list(outer: DataFile, zip: ZipFile): Promise<DataFile[]> {
    const files: DataFile[] = [];
    // yauzl refuses names that lead outside, and contents that are larger than they claim.
    for await (const entry of zip.eachEntry()) {
      const { fileName: name, uncompressedSize: size } = entry;
      this.unpacked += size;
      if (this.unpacked > UNPACKED_BYTES) throw new Error('it unpacks to more than the limit of 1 GB');
      if (name.endsWith('/') || isClutter(name)) continue;
      const chunks = (): AsyncIterable<Buffer> => unpack(outer, zip, entry);
      files.push({ name: `${outer.name}/${name}`, place: join(outer.place, name), size, chunks });
    }
    return files.sort((a, b) => (a.name < b.name ? -1 : 1));
  }
}

async function* unpack(outer: DataFile, zip: ZipFile, entry: Entry): AsyncIterable<Buffer> {
  try {
    let checksum = 0;
    for await (const chunk of await zip.openReadStreamPromise(entry)) {
      checksum = crc32(chunk, checksum);
      yield chunk;
    }
    if (checksum !== entry.crc32) throw new Error(`${entry.fileName} is damaged`);
  } catch (error) {
    refuse(outer, error as Error);
  }
}

function refuse({ place }: DataFile, error: Error): never {
  if (error instanceof InputError) throw error;
  throw new InputError(`${place}: The zip file is refused: ${error.message.replace(/\.$/, '')}.`);
}
