import type { DataFile } from '../source';

export const MAIN_TABLE = /^main[ _-]?table\.csv$/i;
export const METADATA = /^(dataset)?[ _-]?metadata\.csv$/i;
/** The specification has it in the folder, the toolkit beside it, and the CSEDM Data Challenge in the singular. */
export const CODE_TABLE = /^((codestates?|linktables)\/)?code[ _-]?states?\.csv$/i;
export const CODE_FOLDER = /^codestates?\//i;
export const GIT_OBJECT = /(?:^|\/)objects\/([\da-f]{2}\/[\da-f]{38}|pack\/[^/]+\.(?:idx|pack))$/;
export const DATABASE = /\.(db|sqlite3?)$/i;
const OTHER_PARTS = /^((linktables|resources)\/|readme[^/]*$)/i;

/** The files of one data set, by their paths from its folder. */
export type SetFiles = ReadonlyMap<string, DataFile>;

/** Whether a file beside the main table belongs to it. */
export function isPartOfSet(name: string): boolean {
  return [METADATA, CODE_TABLE, CODE_FOLDER, OTHER_PARTS].some((part) => part.test(name));
}

/** The toolkit keeps the tables in an SQLite database. */
export function holdsEvents({ name }: Pick<DataFile, 'name'>): boolean {
  return DATABASE.test(name) || MAIN_TABLE.test(name.slice(name.lastIndexOf('/') + 1));
}

/** `events` is the main table, or the database that holds it. */
export function setAround(events: DataFile, files: readonly DataFile[]): SetFiles {
  const folder = events.name.slice(0, events.name.lastIndexOf('/') + 1);
  return new Map(
    files
      .filter(({ name }) => name.startsWith(folder))
      .map((file) => [file.name.slice(folder.length), file] as const)
      .filter(([name, file]) => file === events || isPartOfSet(name)),
  );
}

export function findPart(set: SetFiles, part: RegExp): DataFile | undefined {
  return [...set].find(([name]) => part.test(name))?.[1];
}
