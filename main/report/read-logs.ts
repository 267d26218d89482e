import { basename, dirname, relative, resolve, sep } from 'node:path';
import { InputError } from '../../shared/errors';
import type { AttemptLog } from '../../shared/interop/attempt-log';
import { attemptLogSchema } from '../../shared/interop/attempt-log-schema';
import { validate } from '../../shared/json';
import type { GivenFile } from '../../shared/report/roster';
import { oneLine } from '../../shared/report/words';
import { Problems } from '../data/problems';
import { eachRecord } from '../data/records';
import { startOf, withFiles, type DataFile } from '../data/source';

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
  const damaged = (message: string): GivenFile => ({ file, kind: 'damaged', message });
  const causeIn = (problem: string): string =>
    oneLine(problem.replace(`${source.place}: `, '').replace(`${source.place}, `, 'At '));
  if (!isAlone && !MAY_BE_LOG.test(source.name)) return [notALog];
  let isMeantAsLog = NAMED_AS_LOG.test(source.name);
  try {
    const start = await startOf(source);
    const format = FORMAT.exec(start)?.[1];
    isMeantAsLog ||= format !== undefined;
    if (!isMeantAsLog) return [notALog];
    if (Number(format) > NEWEST_FORMAT) return [damaged('It needs a newer version of Clew.')];
    if (start.trim() === '') return [damaged('It is empty.')];
    // It may be one log, a list of them, or one on each line.
    const logs: AttemptLog[] = [];
    const problems = new Problems();
    await eachRecord(source, problems, (record) => logs.push(validate(attemptLogSchema, record)));
    const read = logs.map((log, index) => ({ file: logs.length > 1 ? `${file}/${index + 1}` : file, log }));
    const [problem] = problems.list();
    if (!problem) return read;
    return [...read, damaged(`${logs.length > 0 ? 'Part of it' : 'It'} is damaged. ${causeIn(problem)}`)];
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const cause = causeIn(error.message);
    return [isMeantAsLog ? damaged(`It is damaged. ${cause}`) : { ...notALog, message: cause }];
  }
}
