import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { zipSync } from 'fflate';
import { scratchFolder } from './cli';

type Files = Record<string, string | Uint8Array>;

/** A scratch folder that holds these files. */
export function folderWith(files: Files) {
  const folder = scratchFolder();
  for (const [name, data] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), data);
  }
  return folder;
}

export const fileWith = (name: string, data: string | Uint8Array) => join(folderWith({ [name]: data }), name);

export const zipOf = (files: Files, level: 0 | 6 = 6) =>
  Buffer.from(
    zipSync(Object.fromEntries(Object.entries(files).map(([name, data]) => [name, Buffer.from(data)])), {
      level,
      mtime: '2020-01-01',
    }),
  );

export const jsonLines = (...records: unknown[]) =>
  records.map((record) => `${JSON.stringify(record)}\n`).join('');
