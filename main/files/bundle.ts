import { gunzipSync, gzipSync } from 'node:zlib';
import { InputError, within } from '../../shared/errors';
import { validateBundle } from '../../shared/formats/bundle';
import { parseJson } from '../../shared/formats/json';
import type { Bundle } from '../../shared/hints/bundle';
import { LIMITS } from '../../shared/limits';
import { readBytes } from './read';
import { writeWhole } from './write';

export const BUNDLE_EXTENSION = '.clewbundle';

/** JSON in gzip, whose checksum shows any damage. */
export function encodeBundle(bundle: Bundle): Uint8Array {
  return gzipSync(JSON.stringify(bundle));
}

export function decodeBundle(bytes: Uint8Array): Bundle {
  const text = unpack(bytes).toString();
  return validateBundle(within('The bundle is damaged', () => parseJson(text)));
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

export function readBundle(path: string): Bundle {
  const bytes = readBytes(path, LIMITS.bundleBytes);
  return within(path, () => decodeBundle(bytes));
}

export function writeBundle(path: string, bundle: Bundle): Promise<void> {
  return writeWhole(path, encodeBundle(bundle));
}
