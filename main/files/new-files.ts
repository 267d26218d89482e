import { refuseToDestroy, type OutputKind, type Replacing } from './outputs';
import { writeWhole } from './write';

/** An author may have worked on any task or lesson, even one that was generated. */
const EMPTY: OutputKind = { name: 'empty', isOne: () => false };

export function refuseExisting(paths: Iterable<string>, replacing: Replacing): void {
  for (const path of paths) refuseToDestroy(path, EMPTY, replacing);
}

/** If one of them may not be replaced, nothing is written. */
export async function writeNewFiles(files: ReadonlyMap<string, string>, replacing: Replacing): Promise<void> {
  refuseExisting(files.keys(), replacing);
  for (const [path, text] of files) await writeWhole(path, text);
}
