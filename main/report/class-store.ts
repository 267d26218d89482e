import { existsSync } from 'node:fs';
import { readFile, rm } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import type { AddedLogs } from '../../shared/report/report';
import { isLog, type GivenFile } from '../../shared/report/roster';
import { explainFileError } from '../files/errors';
import { writeWhole } from '../files/write';
import { digest } from '../lessons/names';
import { readLogsAt } from './read-logs';

const CLASSES_FOLDER = 'classes';

/** A class's logs are kept in Clew's own folder, so that handing on the lesson does not hand on pupils' labels. */
export function classPathOf(stateFolder: string, lessonFolder: string): string {
  return join(stateFolder, CLASSES_FOLDER, `${digest(resolve(lessonFolder))}.json`);
}

export async function readClass(store: string): Promise<GivenFile[]> {
  if (!existsSync(store)) return [];
  try {
    return JSON.parse(await readFile(store, 'utf8'));
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw explainFileError(error, store);
    return [
      { file: 'The earlier logs', kind: 'damaged', message: 'Clew’s copy is damaged. Add them again.' },
    ];
  }
}

/** Adds what lies at `path`, unless none of it is meant as an attempt log. */
export async function addToClass({ store, path }: { store: string; path: string }): Promise<AddedLogs> {
  const files = await readLogsAt(path, '.');
  if (files.every((given) => !isLog(given) && given.kind === 'not-a-log')) return { isAdded: false };
  const earlier = await readClass(store);
  const known = new Set(earlier.map((given) => JSON.stringify(given)));
  // Dropping a folder again, to take in the logs that came late, is no reason to list the others as repeats.
  const fresh = files.filter((given) => !known.has(JSON.stringify(given)));
  await writeWhole(join(store, '..', '.gitignore'), '*\n');
  await writeWhole(store, JSON.stringify([...earlier, ...fresh]));

  const logs = files.filter(isLog).map(({ log }) => log);
  // A damaged log may hold a label too.
  const mayHoldLabel = files.some((given) =>
    isLog(given) ? given.log.label !== undefined : given.kind === 'damaged',
  );
  const anonymous = logs.map(({ format, tasks }) => `${JSON.stringify({ format, tasks })}\n`).join('');
  return { isAdded: true, anonymous: mayHoldLabel ? anonymous : undefined };
}

export async function forgetClass(store: string): Promise<void> {
  await rm(store, { force: true }).catch((error: unknown) => Promise.reject(explainFileError(error, store)));
}
