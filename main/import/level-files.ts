import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { InputError, within } from '../../shared/errors';
import { LEVEL_EXTENSION, importLevel, levelStem } from '../../shared/interop/level/import';
import type { ImportNote } from '../../shared/interop/level/report';
import { TASK_EXTENSION, printTaskFile } from '../../shared/task/task-file';
import { explainFileError } from '../files/errors';
import { readText } from '../files/read';
import { writeWhole } from '../files/write';

export type LevelResult =
  | {
      readonly status: 'imported';
      readonly level: string;
      readonly task: string;
      readonly report: readonly ImportNote[];
    }
  | { readonly status: 'refused'; readonly level: string; readonly message: string };

/** Writes a task for each level, or for each level in a folder. One that is refused does not stop the rest. */
export async function importLevelFiles(
  paths: readonly string[],
  folder: string,
  { replace }: { replace?: boolean } = {},
): Promise<LevelResult[]> {
  // By lower case, since most disks take two such names for one file.
  const sources = new Map<string, string>();
  const importOne = async (level: string): Promise<LevelResult> => {
    const text = readText(level);
    const { file, report } = within(level, () => importLevel(text, level));
    const task = join(folder, levelStem(level) + TASK_EXTENSION);
    const rival = sources.get(task.toLowerCase());
    if (rival)
      throw new InputError(`${level}: ${rival} has the same name, and became ${task}. Rename one of them.`);
    if (!replace && existsSync(task))
      throw new InputError(`${level}: ${task} exists. Add --force to replace it.`);
    await writeWhole(task, printTaskFile(file));
    sources.set(task.toLowerCase(), level);
    return { status: 'imported', level, task, report };
  };
  const results: LevelResult[] = [];
  for (const path of paths) {
    try {
      for (const level of listLevels(path))
        results.push(await importOne(level).catch((error) => refusal(level, error)));
    } catch (error) {
      results.push(refusal(path, explainFileError(error, path)));
    }
  }
  return results;
}

function listLevels(path: string): string[] {
  if (!statSync(path).isDirectory()) return [path];
  const names = readdirSync(path, { recursive: true, encoding: 'utf8' }).filter(
    (name) => name.toLowerCase().endsWith(LEVEL_EXTENSION) && !levelStem(name).startsWith('.'),
  );
  if (names.length === 0) throw new InputError(`${path}: The folder holds no ${LEVEL_EXTENSION} files.`);
  return names.sort().map((name) => join(path, name));
}

function refusal(level: string, error: unknown): LevelResult {
  if (error instanceof InputError) return { status: 'refused', level, message: error.message };
  throw error;
}
