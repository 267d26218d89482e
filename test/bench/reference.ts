import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../../shared/errors';
import { importLevel } from '../../shared/interop/level/import';
import type { TaskFile } from '../../shared/task/task-file';
import type { Row } from './run';

/** The folder of reference data, which is not part of the project. */
export const REFERENCE = process.env.CLEW_REFERENCE;

export const skipped = (work: string): Row[] => [{ work, measured: 'skipped: CLEW_REFERENCE is not set' }];

/** The levels that Clew can import, from these folders of the reference data. */
export function realLevels(...folders: string[]): { name: string; file: TaskFile }[] {
  return folders.flatMap((folder) =>
    readdirSync(join(REFERENCE, 'levels', folder))
      .filter((name) => name.endsWith('.level'))
      .flatMap((name) => {
        try {
          const text = readFileSync(join(REFERENCE, 'levels', folder, name), 'utf8');
          return { name, file: importLevel(text, name).file };
        } catch (error) {
          if (error instanceof InputError) return [];
          throw error;
        }
      }),
  );
}
