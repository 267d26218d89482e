import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { parse } from 'csv-parse';
import { sumOf } from '../../shared/collections';
import { InputError } from '../../shared/errors';
import type { Problems, Placed } from './problems';
import { refuseOversized } from './row-limits';
import { startOf, type DataFile } from './source';

const DELIMITERS = [',', ';', '\t'];
const LINES_ABOVE_HEADER = 50;

/** A row's cell, if the table has the column. Names are in lower case, letters and digits only. */
export type Row = (column: string) => string | undefined;

type UseRow = (row: Row, line: number) => void;

export interface Table extends Placed {
  /** The table must have a column from each list of `needed`. A row that `use` refuses becomes a problem. */
  eachRow(needed: readonly (readonly string[])[], use: UseRow): Promise<void>;
}

export function csvTable(file: DataFile, problems: Problems): Table {
  return { place: file.place, eachRow: (needed, use) => eachRow(file, needed, problems, use) };
}

/** Calls `use` for each line that is not blank. A line that it refuses becomes a problem. */
export async function eachLine(
  file: DataFile,
  problems: Problems,
  use: (text: string) => void,
): Promise<void> {
  await refuseOversized(file, 'lines');
  let number = 0;
  for await (const line of createInterface({ input: Readable.from(file.chunks()), crlfDelay: Infinity })) {
    const text = line.trim();
    number++;
    if (text !== '') problems.attempt(file, number, () => use(text));
  }
}

/** Calls `use` for each row below the header, which is the first line to have one name from each list of `needed`. */
async function eachRow(
  file: DataFile,
  needed: readonly (readonly string[])[],
  problems: Problems,
  use: UseRow,
): Promise<void> {
  await refuseOversized(file, 'table');
  const { line: headerLine, delimiter, columns, width: headerWidth } = await findHeader(file, needed);
  const width = 1 + Math.max(...needed.flat().map((name) => columns.get(columnKey(name)) ?? 0));
  const parser = parse({
    bom: true,
    delimiter,
    record_delimiter: ['\r\n', '\n', '\r'],
    relax_column_count: true,
    relax_quotes: true,
    skip_records_with_error: true,
    on_skip: () =>
      void problems.report(file, line, 'A quote is never closed, so the rest of the file is left out.'),
  });
  let line = 1;
  parser.on('data', (cells: string[]) => {
    const first = line;
    line += 1 + sumOf(cells, countLineBreaks);
    if (first <= headerLine || cells.every((cell) => cell.trim() === '')) return;
    const row = toRow(columns, cells);
    const isTooLong =
      cells.length > headerWidth && cells.slice(headerWidth).some((cell) => cell.trim() !== '');
    try {
      if (cells.length < width) problems.report(file, first, 'The row has too few cells.');
      else if (isTooLong)
        problems.report(file, first, 'The row has more cells than the header. Are quotes missing?');
      else problems.attempt(file, first, () => use(row, first));
    } catch (error) {
      parser.destroy(error as Error);
    }
  });
  await pipeline(file.chunks(), parser);
}

/** `columns` gives each column's place by its key. */
export function toRow(columns: ReadonlyMap<string, number>, cells: readonly string[]): Row {
  return (name) => {
    const index = columns.get(name);
    return index === undefined || index >= cells.length ? undefined : tidy(cells[index]);
  };
}

export function missingColumns(
  columns: ReadonlyMap<string, number>,
  needed: readonly (readonly string[])[],
): string[] {
  return needed.filter((names) => !names.some((name) => columns.has(columnKey(name)))).map(([name]) => name);
}

/** pandas writes the id 7 as 7.0 when its column has a gap. R writes a gap as NA, and 100000 as 1e+05, as a spreadsheet may. */
function tidy(cell: string): string {
  const text = cell.trim();
  if (text === 'NA') return '';
  return /^(\d+\.0|\d(\.\d+)?e\+\d\d)$/i.test(text) ? toDigits(text) : text;
}

function toDigits(number: string): string {
  return number.endsWith('.0') ? number.slice(0, -'.0'.length) : String(Number(number));
}

function countLineBreaks(cell: string): number {
  return cell.includes('\n') || cell.includes('\r') ? cell.split(/\r\n?|\n/).length - 1 : 0;
}

export function columnKey(name: string): string {
  // R keeps a byte order mark in the first column's name, spelt out.
  return name
    .replace('X.U.FEFF.', '')
    .toLowerCase()
    .replace(/[^a-z\d]/g, '');
}

async function findHeader(
  file: DataFile,
  needed: readonly (readonly string[])[],
): Promise<{ line: number; delimiter: string; columns: Map<string, number>; width: number }> {
  const start = await startOf(file);
  for (const [index, text] of start.split(/\r\n?|\n/, LINES_ABOVE_HEADER).entries()) {
    for (const delimiter of DELIMITERS) {
      const columns = new Map(text.split(delimiter).map((name, column) => [columnKey(name), column]));
      columns.delete('');
      if (missingColumns(columns, needed).length === 0) {
        return { line: index + 1, delimiter, columns, width: text.split(delimiter).length };
      }
    }
  }
  throw new InputError(
    `${file.place}: There is no header with the columns ${needed.map(([name]) => name).join(', ')}.`,
  );
}
