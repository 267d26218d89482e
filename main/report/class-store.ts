import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve, sep } from 'node:path';
import type { AddedLogs } from '../../shared/report/report';
import { isLog, type GivenFile } from '../../shared/report/roster';
import { explainFileError } from '../files/errors';
import { writeWhole } from '../files/write';
import { digest } from '../lessons/names';
import { readLogsAt } from './read-logs';

const CLASSES_FOLDER = 'classes';

let passingFolder: string | undefined;

/** Only this user can read it, and it goes when Clew ends. */
function folderForThisRun(): string {
  if (passingFolder === undefined) {
    const made = (passingFolder = mkdtempSync(join(tmpdir(), 'clew-class-')));
    process.on('exit', () => rmSync(made, { recursive: true, force: true }));
  }
  return passingFolder;
}

/**
 * A class's logs are never kept in the lesson's folder, so that handing on a lesson does not hand on pupils'
 * labels. A server for one lesson has no other folder of its own.
 */
export function classPathOf(stateFolder: string, lessonFolder: string): string {
  const lesson = resolve(lessonFolder);
  const isInLesson = resolve(stateFolder).startsWith(lesson + sep);
  return join(isInLesson ? folderForThisRun() : stateFolder, CLASSES_FOLDER, `${digest(lesson)}.json`);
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
  const names = new Set(files.map(({ file }) => file));
  const earlier = (await readClass(store)).filter((given) => isLog(given) || !names.has(given.file));
  const known = new Set(earlier.map((given) => JSON.stringify(given)));
  // Dropping a folder again, to take in the logs that came late, is no reason to list the others as repeats.
  const fresh = files.filter((given) => !known.has(JSON.stringify(given)));
  await writeWhole(join(store, '..', '.gitignore'), '*\n');
  await writeWhole(store, JSON.stringify([...earlier, ...fresh]));

  // A file's name, or its folder's, gives a pupil away as surely as a label does.
  const lines = files.filter(isLog).map(({ log }) => `${JSON.stringify({ ...log, label: undefined })}\n`);
  return { isAdded: true, anonymous: lines.join('') };
}

export async function forgetClass(store: string): Promise<void> {
  await rm(store, { force: true }).catch((error: unknown) => Promise.reject(explainFileError(error, store)));
}
