import { gunzipSync, gzipSync } from 'node:zlib';
import { InputError, within } from '../../shared/errors';
import { restoreBundle } from '../../shared/bundle/bundle-file';
import { parseJson, printSortedJson } from '../../shared/json';
import { isOutdated, type Bundle, type SavedBundle } from '../../shared/bundle/bundle';
import { LIMITS } from '../../shared/limits';
import { readBytes } from './read';
import { writeWhole } from './write';

export const BUNDLE_EXTENSION = '.clewbundle';

/** JSON in gzip, whose checksum shows any damage. Equal bundles give equal bytes. */
export function encodeBundle(bundle: Bundle): Uint8Array {
  return gzipSync(printSortedJson(bundle));
}

export function decodeSavedBundle(bytes: Uint8Array): SavedBundle {
  const text = unpack(bytes).toString();
  return restoreBundle(within('The bundle is damaged', () => parseJson(text)));
}

/** For a bundle that this engine made. `openBundle` takes any. */
export function decodeBundle(bytes: Uint8Array): Bundle {
  const saved = decodeSavedBundle(bytes);
  if (isOutdated(saved)) throw new InputError('Another version of Clew trained this bundle.');
  return saved;
}

function unpack(bytes: Uint8Array): Buffer {
  try {
    return gunzipSync(bytes, { maxOutputLength: LIMITS.bundleBytes });
  } catch (error) {
    if (error instanceof RangeError)
      throw new InputError('The bundle is larger than the limit of 50 MB unpacked.');
    throw new InputError(
      `This is not a Clew bundle, or it is damaged (${(error as Error).message}). Train the task again.`,
    );
  }
}

function readWith<T>(path: string, decode: (bytes: Uint8Array) => T): T {
  const bytes = readBytes(path, LIMITS.bundleBytes);
  return within(path, () => decode(bytes));
}

export const readSavedBundle = (path: string): SavedBundle => readWith(path, decodeSavedBundle);
export const readBundle = (path: string): Bundle => readWith(path, decodeBundle);

export function writeBundle(path: string, bundle: Bundle): Promise<void> {
  return writeWhole(path, encodeBundle(bundle));
}
