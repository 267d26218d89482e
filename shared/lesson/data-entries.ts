import { z } from 'zod';
import { catchRefusal } from '../errors';
import { fingerprintOf } from '../task/fingerprint';
import { toTask } from '../task/read-task';
import type { TaskFile } from '../task/task-file';
import { taskFileSchema } from '../task/task-schema';

/** The fields of a task that say where its programs run. */
const gridSchema = z.object(
  taskFileSchema.pick({
    world: true,
    maze: true,
    facing: true,
    items: true,
    after: true,
    goals: true,
    moreGrids: true,
  }).shape,
);

const entrySchema = z.looseObject({
  /** From the lesson folder. */
  path: z.string(),
  /** What the data calls the task. Without them, the task's present id and title are looked for. */
  names: z.array(z.string()).optional(),
  /** The grid that the data was loaded for. While the task has another, the data is set aside. */
  grid: gridSchema.optional(),
  /** The author said that the data fits `grid`, whatever the logs suggest. */
  confirmed: z.boolean().optional(),
});

/** A bare path is an entry that says no more than where the data is. */
export const dataEntrySchema = z.union([z.string(), entrySchema]);
export const learnerDataSchema = z.record(z.string(), z.array(dataEntrySchema));

export type DataEntry = z.infer<typeof entrySchema>;
type Listing = { readonly learnerData?: z.infer<typeof learnerDataSchema> };

/** Where the studio puts its copies of learner data, each in a folder of its own. */
export const DATA_FOLDER = 'learner-data';

/** Clew copies data into a folder of its own there. A file that lies beside those folders is the author's. */
export function isCopy(path: string): boolean {
  const parts = path.split(/[/\\]/);
  const isInOwnFolder =
    parts.length > 2 || (parts.length === 2 && !/\.(jsonl?|csv|tsv|zip|txt)$/i.test(parts[1]));
  return parts[0] === DATA_FOLDER && isInOwnFolder && !parts.some((part) => /^\.{0,2}$/.test(part));
}

/** The name that the author knows the data by. */
export function dataName(path: string): string {
  return path.split(/[/\\]/).findLast(Boolean) ?? path;
}

/** Stands in `names` for the rows that name no task. */
export const UNNAMED = '';

export const toEntry = (listed: string | DataEntry): DataEntry =>
  typeof listed === 'string' ? { path: listed } : listed;

export function dataEntriesOf({ learnerData = {} }: Listing, { id }: Pick<TaskFile, 'id'>): DataEntry[] {
  return id !== undefined && Object.hasOwn(learnerData, id) ? learnerData[id].map(toEntry) : [];
}

/** A related task's data is read as that task reads it, if the lesson lists it. */
export function relatedEntry(listing: Listing, related: TaskFile, path: string): DataEntry {
  return dataEntriesOf(listing, related).find((entry) => entry.path === path) ?? { path };
}

export function listedPaths({ learnerData = {} }: Listing): string[] {
  return Object.values(learnerData).flatMap((listed) => listed.map((one) => toEntry(one).path));
}

export function gridOf(file: TaskFile): NonNullable<DataEntry['grid']> {
  return gridSchema.parse(file);
}

export function isForAnotherGrid({ grid }: DataEntry, file: TaskFile): boolean {
  return grid !== undefined && meaningOf(file, grid) !== meaningOf(file, gridOf(file));
}

/** Letter case and spacing do not make another grid. */
function meaningOf({ format }: TaskFile, grid: NonNullable<DataEntry['grid']>): string {
  return catchRefusal(() => fingerprintOf(toTask({ format, toolbox: [], ...grid }))) ?? JSON.stringify(grid);
}

function namesOf({ names }: DataEntry, { id, title }: TaskFile): string[] {
  return names ?? [UNNAMED, ...[id, title].flatMap((name) => name || [])];
}

/** All that decides what is read from an entry's files, for telling whether training is out of date. */
export function readingOf(entry: DataEntry, file: TaskFile): unknown {
  return isForAnotherGrid(entry, file) ? 'set aside' : [namesOf(entry, file), entry.confirmed ?? false];
}

/**
 * Ties the entries that are bare paths to their task as it was before an edit, so that they are still its
 * data after a rename, and are set aside after a change of the grid.
 */
export function withDataTied<T extends Listing>(listing: T, before: TaskFile, after: TaskFile): T {
  const entries = dataEntriesOf(listing, before);
  if (before.id === undefined || entries.every(({ names, grid }) => names && grid)) return listing;
  const grid = gridOf(before);
  if (before.title === after.title && !isForAnotherGrid({ path: '', grid }, after)) return listing;
  const tied = entries.map((entry) => ({
    ...entry,
    names: namesOf(entry, before),
    grid: entry.grid ?? grid,
  }));
  return { ...listing, learnerData: { ...listing.learnerData, [before.id]: tied } };
}
