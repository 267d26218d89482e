import { basename, dirname, relative, resolve, sep } from 'node:path';
import { InputError } from '../../shared/errors';
import { attemptLogSchema } from '../../shared/interop/attempt-log-schema';
import { parseJson, validate } from '../../shared/json';
import type { GivenFile } from '../../shared/report/roster';
import { oneLine } from '../../shared/report/words';
import { textOf, withFiles, type DataFile } from '../data/source';

/** A file may lose its extension, or gain one, on its way to the teacher. */
const MAY_BE_LOG = /\.(jsonl?|ndjson|txt|zip)$|attempts[^/]*$|(^|\/)[^./]+$/i;
const NAMED_AS_LOG = /\.attempts[^./]*\.json$/i;
const FORMAT = /clew-attempts\/(\d+)/;
const NEWEST_FORMAT = 2;

/** Reads files, folders and zips. Each file is named from what was given, with `/` between the parts. */
export async function readLogs(paths: readonly string[]): Promise<GivenFile[]> {
  const parents = paths.map((path) => dirname(resolve(path)));
  let common = parents[0];
  for (const parent of parents)
    while (common !== dirname(common) && !(parent + sep).startsWith(common + sep)) common = dirname(common);
  const read: GivenFile[][] = [];
  for (const path of paths) read.push(await readLogsAt(path, relative(common, resolve(path))));
  return read.flat();
}

export function readLogsAt(path: string, shownAs = basename(path)): Promise<GivenFile[]> {
  return withFiles(path, shownAs, async (files) => {
    const read: GivenFile[][] = [];
    for (const file of files) read.push(await readFile(file, files.length === 1));
    return read.flat();
  });
}

async function readFile(source: DataFile, isAlone: boolean): Promise<GivenFile[]> {
  const file = oneLine(source.place.replaceAll(sep, '/'));
  const notALog: GivenFile = { file, kind: 'not-a-log', message: 'It is not an attempt log.' };
  if (!isAlone && !MAY_BE_LOG.test(source.name)) return [notALog];
  let isMeantAsLog = NAMED_AS_LOG.test(source.name);
  try {
    const text = await textOf(source);
    const format = FORMAT.exec(text)?.[1];
    isMeantAsLog ||= format !== undefined;
    if (!isMeantAsLog) return [notALog];
    if (Number(format) > NEWEST_FORMAT)
      return [{ file, kind: 'damaged', message: 'It needs a newer version of Clew.' }];
    if (text.trim() === '') return [{ file, kind: 'damaged', message: 'It is empty.' }];
    const logs = recordsIn(text).map((record) => validate(attemptLogSchema, record));
    return logs.map((log, index) => ({ file: logs.length > 1 ? `${file}/${index + 1}` : file, log }));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const cause = oneLine(error.message.replace(`${source.place}: `, ''));
    return [
      isMeantAsLog
        ? { file, kind: 'damaged', message: `It is damaged. ${cause}` }
        : { ...notALog, message: cause },
    ];
  }
}

/** One log, a list of them, or one on each line. */
function recordsIn(text: string): unknown[] {
  const lines = text.split(/[\r\n]+/).filter((line) => line.trim() !== '');
  const isOneToALine = lines.every((line) => /^\s*\{.*\}\s*$/.test(line));
  return isOneToALine ? lines.map(parseJson) : [parseJson(text)].flat();
}

/** Goes by the text, since a damaged log may hold one too. */
export function holdsLabel(path: string): Promise<boolean> {
  return withFiles(path, path, async (files) => {
    for (const file of files.filter(({ name }) => files.length === 1 || MAY_BE_LOG.test(name))) {
      // What cannot be read cannot be vouched for.
      const text = await textOf(file).catch(() => undefined);
      if (text === undefined || /"label"\s*:/.test(text)) return true;
    }
    return false;
  });
}
