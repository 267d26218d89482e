import { InputError, within } from '../../shared/errors';
import { parseJson } from '../../shared/json';
import { quote } from '../../shared/quote';
import { UNNAMED } from '../../shared/lesson/data-entries';
import { LIMITS } from '../../shared/limits';
import type { Collector } from './collector';
import type { Problems } from './problems';
import { eachLine } from './rows';
import { startOf, textOf, type DataFile } from './source';

/** A list of objects, or an object whose brace has a line to itself. Neither can begin a file of JSON lines. */
const DOCUMENT_START = /^\s*(\[\s*\{|\{[ \t]*[\r\n])/;

/** A JSON object, with its keys in lower case. */
export type DataRecord = Readonly<Record<string, unknown>>;

/** Calls `use` for each JSON line, or for each object of a file that is one JSON document over many lines. */
export async function eachRecord(
  file: DataFile,
  problems: Problems,
  use: (record: DataRecord) => void,
): Promise<void> {
  const read = (value: unknown): void => use(asRecord(value));
  const whole = await readWhole(file);
  if (whole === undefined) return eachLine(file, problems, (line) => read(parseLine(line)));
  if (!Array.isArray(whole)) return problems.attempt(file, 1, () => read(whole));
  whole.forEach((item, index) => {
    problems.attempt({ place: `${file.place}, item ${index + 1}` }, undefined, () => read(item));
  });
}

export function taskNamedIn(record: DataRecord): string {
  const named = record.task ?? record.taskid ?? record.task_id;
  return typeof named === 'string' || typeof named === 'number' ? String(named).trim() : UNNAMED;
}

export function programAt(collector: Collector, name: string, value: unknown): string {
  if (value === undefined) throw new InputError(`“${name}” is missing.`);
  if (typeof value === 'string' || (typeof value === 'object' && value !== null))
    return collector.read(value);
  throw new InputError(`“${name}” must hold program text, Blockly XML or Blockly JSON.`);
}

/** A count that is left out is 1. */
export function readCount(value: unknown = 1): number {
  const count = typeof value === 'string' && /^\s*\d+(\.0)?\s*$/.test(value) ? Number(value) : value;
  if (typeof count === 'number' && Number.isSafeInteger(count) && count >= 0) return count;
  throw new InputError('The count must be a whole number, 0 or more.');
}

function parseLine(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    throw new InputError(`${quote(line)} is not valid JSON.`);
  }
}

async function readWhole(file: DataFile): Promise<unknown> {
  const isSmall = file.size <= LIMITS.fileBytes;
  if (!isSmall && DOCUMENT_START.test(await startOf(file))) {
    throw new InputError(
      `${file.place}: The file is one JSON document, larger than the limit of 5 MB. Put one record on each line.`,
    );
  }
  const text = isSmall ? await textOf(file) : '';
  if (DOCUMENT_START.test(text)) return within(file.place, () => parseJson(text));
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function asRecord(value: unknown): DataRecord {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) {
    throw new InputError('Each line must be a JSON object.');
  }
  const tidy = (key: string): string => key.trim().toLowerCase();
  if (Object.keys(value).every((key) => key === tidy(key))) return value as DataRecord;
  return Object.fromEntries(Object.entries(value).map(([key, field]) => [tidy(key), field]));
}
