import { existsSync, statSync } from 'node:fs';
import { InputError, catchRefusal } from '../../shared/errors';
import { readBytes } from './read';

/** Far more than any export, and little enough to read. */
const LARGEST_OUTPUT = 2 ** 28;

export interface OutputKind {
  readonly name: string;
  /** Whether a file is an earlier output of this kind. A refusal means that it is not. */
  isOne(bytes: Buffer, path: string): boolean;
}

export interface Replacing {
  readonly force?: boolean;
  /** What the command reads. Not even `force` replaces these. */
  readonly inputs?: readonly string[];
}

/** An output may take the place of an empty file, or of an earlier output of its kind. */
export function refuseToDestroy(path: string, kind: OutputKind, { force, inputs = [] }: Replacing): void {
  if (!existsSync(path) || statSync(path).isDirectory()) return;
  if (inputs.some((input) => isSameFile(input, path)))
    throw new InputError(`${path}: This is one of the command’s inputs. Give the output another name.`);
  if (force || isOfKind(path, kind)) return;
  throw new InputError(
    `${path}: This file is not ${kind.name}, so it was left alone. Give the output another name, or pass --force to replace it.`,
  );
}

function isSameFile(one: string, other: string): boolean {
  if (!existsSync(one)) return false;
  const [a, b] = [one, other].map((path) => statSync(path, { bigint: true }));
  return a.dev === b.dev && a.ino === b.ino;
}

function isOfKind(path: string, kind: OutputKind): boolean {
  if (!statSync(path).isFile()) return false;
  const matches = catchRefusal(() => {
    const bytes = readBytes(path, LARGEST_OUTPUT);
    return bytes.length === 0 || kind.isOne(bytes, path);
  });
  return matches === true;
}
