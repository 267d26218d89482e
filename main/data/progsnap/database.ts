// eslint-disable-next-line @typescript-eslint/triple-slash-reference -- The scripts' project needs it too.
/// <reference path="./sql-wasm-inline.d.ts" />
import { buffer } from 'node:stream/consumers';
import type { Database, SqlValue } from 'sql.js';
import initSqlJs from 'sql.js/dist/sql-wasm-inline.js';
import { InputError } from '../../../shared/errors';
import { LIMITS } from '../../../shared/limits';
import type { Problems } from '../problems';
import { columnKey, missingColumns, toRow, type Table } from '../rows';
import type { DataFile } from '../source';

/** The whole of it is held in memory. */
const MOST_BYTES = 2 ** 30;

/** Lends `read` a way to find the tables of an SQLite file, by the names that they would have as CSV files. */
export async function withDatabase(
  file: DataFile,
  problems: Problems,
  read: (find: (part: RegExp) => Table | undefined) => Promise<void>,
): Promise<void> {
  if (file.size > MOST_BYTES)
    throw new InputError(`${file.place}: The database is larger than the limit of 1 GB.`);
  const database = new (await initSqlJs()).Database(await buffer(file.chunks()));
  try {
    const names = [...rowsOf(database, "SELECT name FROM sqlite_master WHERE type = 'table'", file)].map(
      String,
    );
    await read((part) => {
      const name = names.find((one) => part.test(`${one}.csv`));
      return name === undefined ? undefined : tableOf(database, name, file, problems);
    });
  } finally {
    database.close();
  }
}

function tableOf(database: Database, name: string, file: DataFile, problems: Problems): Table {
  const place = `${file.place}, ${name}`;
  const quoted = `"${name.replaceAll('"', '""')}"`;
  return {
    place,
    async eachRow(needed, use) {
      const [[count]] = rowsOf(database, `SELECT count(*) FROM ${quoted}`, file);
      if (Number(count) > LIMITS.logRows)
        throw new InputError(`${place}: The table has more than the limit of 2 million rows.`);
      const header = [...rowsOf(database, `PRAGMA table_info(${quoted})`, file)];
      const columns = new Map(header.map(([, column], index) => [columnKey(String(column)), index]));
      const missing = missingColumns(columns, needed);
      if (missing.length > 0)
        throw new InputError(`${place}: The table lacks the columns ${missing.join(', ')}.`);
      let line = 0;
      for (const values of rowsOf(database, `SELECT * FROM ${quoted}`, file)) {
        const row = toRow(columns, values.map(toText));
        problems.attempt({ place }, ++line, () => use(row, line));
      }
    },
  };
}

function toText(value: SqlValue): string {
  return value instanceof Uint8Array ? new TextDecoder().decode(value) : String(value ?? '');
}

function* rowsOf(database: Database, query: string, { place }: DataFile): Iterable<SqlValue[]> {
  try {
    const statement = database.prepare(query);
    while (statement.step()) yield statement.get();
  } catch (error) {
    throw new InputError(`${place}: It cannot be read as an SQLite database: ${(error as Error).message}.`);
  }
}
