import { join } from 'node:path';
import { describe } from 'vitest';

const folder = process.env.CLEW_REFERENCE;

export const referencePath = (...parts: string[]) => join(folder ?? '', ...parts);

/** A suite that needs the reference data, which is not part of the project. */
export function describeWithReference(name: string, suite: () => void) {
  if (folder) return describe(name, suite);
  console.warn(`Skipped “${name}”: set CLEW_REFERENCE to the folder of reference data.`);
  return describe.skip(name, () => {});
}
