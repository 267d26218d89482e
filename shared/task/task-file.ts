import { z } from 'zod';
import { InputError, within } from '../errors';
import { parseJson, validate } from '../json';
import { LIMITS } from '../limits';
import { tidyName } from '../world/drawing-file';
import { DEFAULT_WORLD, WORLDS } from '../worlds';
import { respellKeys } from './field-names';
import { TASK_FORMATS, taskFileSchema } from './task-schema';

export const [TASK_FORMAT] = TASK_FORMATS;
export const TASK_EXTENSION = '.clew.json';

/** A task as its file has it. The maze and the programs are still text, and may not make sense yet. */
export type TaskFile = z.infer<typeof taskFileSchema>;

/** A pinned or an approved hint. */
export type Correction = NonNullable<TaskFile['pinnedHints']>[number];

export function parseTaskFile(text: string): TaskFile {
  if (text.length > LIMITS.fileBytes) throw new InputError('The task is larger than the limit of 5 MB.');
  return validateTaskFile(parseJson(text));
}

export function validateTaskFile(value: unknown): TaskFile {
  const typed = within('This is not a Clew task', () => validate(z.record(z.string(), z.unknown()), value));
  const fields = respellKeys(taskFileSchema, typed);
  const format = tidyName(fields.format);
  if (typeof format === 'string' && Number(/^clew-task\/(\d+)$/.exec(format)?.[1]) > TASK_FORMATS.length) {
    throw new InputError(`The task has the format “${format}”, which needs a newer version of Clew.`);
  }
  // Other tools write null for an optional field that is not set.
  const set = Object.entries(format === TASK_FORMAT ? withNotesSetAside(fields) : fields).filter(
    ([key, field]) => field !== null || !(key in taskFileSchema.shape),
  );
  return validate(taskFileSchema, { ...Object.fromEntries(set), format });
}

/** Fields that the first format did not have. */
const SECOND_FORMAT_FIELDS = [
  'lessonMisconceptions',
  'exercise',
  'world',
  'items',
  'after',
  'goals',
  'moreGrids',
  'requires',
  'requiredBlocks',
  'recommendedBlocks',
  'counts',
  'language',
  'hintsAllowed',
  'scoring',
  'askForLabel',
] as const;

const WORLD_FIELDS = ['world', 'items', 'after', 'goals'];

/** The first format let authors add fields of their own, and one of those may have a name that now means something. */
function withNotesSetAside(fields: Readonly<Record<string, unknown>>): Record<string, unknown> {
  const world = WORLDS.find(({ name }) => name === tidyName(fields.world));
  const isNote = (key: (typeof SECOND_FORMAT_FIELDS)[number]): boolean =>
    !z.safeParse(taskFileSchema.shape[key], fields[key] ?? undefined).success ||
    (WORLD_FIELDS.includes(key) && !world && fields[key] !== null);
  const notes = new Set<string>(SECOND_FORMAT_FIELDS.filter(isNote));
  return Object.fromEntries(
    Object.entries(fields).map(([key, value]) => [notes.has(key) ? `${key} (note)` : key, value]),
  );
}

/** A lock on its own, an unset dropdown, `???`, a function, or a loop on another test than the path ahead. */
const SECOND_FORMAT_TEXT =
  /undeletable|unmovable|uneditable|(turn|move|path|if|\?)\?|function|define|call|while(?!pathahead)|until(?!goal)/i;
const FIRST_FORMAT_BLOCKS =
  /^(move|move back|turn|compass|repeat|repeat until goal|while path ahead|if|if else)$/;

/** Raises the format where the task needs it, so that an older Clew asks for an update and misreads nothing. */
export function withFormat(file: TaskFile): TaskFile {
  const programs = [
    file.start,
    file.solutions,
    file.milestones,
    file.pinnedHints?.flatMap(({ program, next, to }) => [program, next, to]),
    file.misconceptions?.flatMap((misconception) => misconception.programs),
  ].flat();
  const needsSecond =
    SECOND_FORMAT_FIELDS.some((key) => file[key] !== undefined && file[key] !== DEFAULT_WORLD.name) ||
    [...file.toolbox, ...Object.keys(file.limits ?? {})].some((name) => !FIRST_FORMAT_BLOCKS.test(name)) ||
    programs.some((text = '') => SECOND_FORMAT_TEXT.test(text.replace(/\s/g, '')));
  return needsSecond ? { ...file, format: 'clew-task/2' } : file;
}

export function printTaskFile(file: TaskFile): string {
  return `${JSON.stringify(withFormat(file), null, 2)}\n`;
}
