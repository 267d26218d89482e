import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { z } from 'zod';
import { InputError, within } from '../../shared/errors';
import { parseJson, validate } from '../../shared/json';
import { parseTaskFile, TASK_EXTENSION } from '../../shared/task/task-file';
import type { LessonSummary, ManifestEntry, TaskEntry, Version } from '../../shared/lesson/lesson';
import { LESSON_FORMAT, MANIFEST_FILE, manifestSchema, type Manifest } from '../../shared/lesson/manifest';
import { explainFileError } from '../files/errors';
import { readText } from '../files/read';
import { digest, withoutFolders } from './names';
import type { Reach } from './reach';

export type Contents =
  | { readonly version: Version; readonly text: string; readonly error?: undefined }
  | { readonly version: Version; readonly text?: undefined; readonly error: string };

export const contentsOf = (text: string): Contents => ({ text, version: digest(text) });
export const taskFileName = (name: string): string => name + TASK_EXTENSION;
export const taskName = (fileName: string): string => fileName.slice(0, -TASK_EXTENSION.length);

export function refusalOf(error: unknown): string {
  if (error instanceof InputError) return error.message;
  throw error;
}

export function readContents(path: string, reach: Reach): Contents {
  try {
    return contentsOf(readText(reach(path)));
  } catch (error) {
    const refusal = withoutFolders(refusalOf(error));
    return { error: refusal, version: digest(refusal) };
  }
}

/** Hidden files are left by other programs, such as macOS's `._01.clew.json`. */
export function isLessonFile(name: string): boolean {
  return name === MANIFEST_FILE || (name.endsWith(TASK_EXTENSION) && !name.startsWith('.'));
}

export function listLessonFiles(folder: string): string[] {
  try {
    return readdirSync(folder).filter(isLessonFile);
  } catch (error) {
    throw explainFileError(error, folder);
  }
}

export function toTaskEntry(name: string, { version, text, error }: Contents): TaskEntry {
  if (text === undefined) return { name, version, error };
  try {
    return { name, version, file: within(taskFileName(name), () => parseTaskFile(text)) };
  } catch (refusal) {
    return { name, version, error: refusalOf(refusal) };
  }
}

function parseManifest(text: string, defaults: Manifest): Manifest {
  const fields = validate(z.record(z.string(), z.unknown()), parseJson(text));
  if (Number(/^clew-lesson\/(\d+)$/.exec(String(fields.format))?.[1]) > 1) {
    throw new InputError(`The format “${fields.format}” needs a newer version of Clew.`);
  }
  const set = Object.entries(fields).filter(
    ([key, field]) => field !== null || !(key in manifestSchema.shape),
  );
  return validate(manifestSchema, { ...defaults, ...Object.fromEntries(set) });
}

/** A lesson whose manifest is missing or broken is named after its folder. */
export function toManifestEntry(folder: string, contents?: Contents): ManifestEntry {
  const manifest: Manifest = { format: LESSON_FORMAT, title: basename(folder), order: [] };
  if (!contents) return { manifest };
  const { version, text, error } = contents;
  if (text === undefined) return { manifest, version, error };
  try {
    return { version, manifest: within(MANIFEST_FILE, () => parseManifest(text, manifest)) };
  } catch (refusal) {
    return { manifest, version, error: refusalOf(refusal) };
  }
}

export function printManifest(manifest: Manifest): string {
  return `${JSON.stringify(manifest, null, 2)}\n`;
}

export const byName = (a: string, b: string): number => a.localeCompare(b, 'en', { numeric: true });

export function inLessonOrder(names: Iterable<string>, { order }: Manifest): string[] {
  const present = new Set(names);
  return [...new Set([...order.filter((name) => present.has(name)), ...[...present].sort(byName)])];
}

export function summariseLesson(folder: string, reach: Reach): LessonSummary {
  const files = listLessonFiles(reach(folder));
  const read = (fileName: string): Contents => readContents(join(folder, fileName), reach);
  const { manifest } = toManifestEntry(
    folder,
    files.includes(MANIFEST_FILE) ? read(MANIFEST_FILE) : undefined,
  );
  const names = inLessonOrder(files.filter((name) => name !== MANIFEST_FILE).map(taskName), manifest);
  const firstTask = names.length > 0 ? toTaskEntry(names[0], read(taskFileName(names[0]))).file : undefined;
  return { folder, title: manifest.title, credit: manifest.credit, taskCount: names.length, firstTask };
}
