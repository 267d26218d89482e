import { z } from 'zod';
import { EDIT_KINDS } from '../edits/edit';
import { InputError, within } from '../errors';
import { LIMITS } from '../limits';
import { DIRECTIONS } from '../world/terrain';
import { BLOCK_TYPES } from '../language/blocks';
import { RULE_SETS } from '../language/run';
import { respellKeys } from './field-names';
import { parseJson, validate } from '../json';

/** Each format adds to the one before. A task is written in the earliest that can hold it. */
const TASK_FORMATS = ['clew-task/1', 'clew-task/2'] as const;
export const [TASK_FORMAT] = TASK_FORMATS;
export const TASK_EXTENSION = '.clew.json';

const tidyName = (typed: unknown): unknown =>
  typeof typed === 'string' ? typed.trim().toLowerCase().replace(/\s+/g, ' ') : typed;

/** One of a list of names, in any letter case and spacing. */
const oneOf = <const T extends readonly string[]>(names: T): z.ZodType<T[number]> =>
  z.preprocess(tidyName, z.enum(names));

const blockCount = z.number().int().min(0);
const programText = z.string();

/** Unknown fields pass through, so that a save keeps them. */
export const taskFileSchema = z.looseObject({
  format: z.enum(TASK_FORMATS),
  id: z.string().optional().describe('Given on first save. Bundles, logs and progress refer to it.'),
  title: z.string().optional(),
  instructions: z.string().optional().describe('Plain text for the learner.'),
  rules: oneOf(RULE_SETS).optional(),
  maze: z.array(z.string()).describe('Rows, top first: # wall, . path, X obstacle, S start, G goal.'),
  facing: oneOf(DIRECTIONS),
  toolbox: z.array(oneOf(BLOCK_TYPES)),
  solutions: z.array(programText).optional().describe('With none, Clew finds the shortest.'),
  start: programText
    .optional()
    .describe(
      'A block’s prefixes are its locks: undeletable, unmovable, uneditable, or locked for all three.',
    ),
  blockLimit: blockCount.min(1).optional(),
  limits: z.partialRecord(oneOf(BLOCK_TYPES), blockCount).optional(),
  counts: z
    .array(z.int().min(0).max(LIMITS.repeatCount))
    .min(1)
    .optional()
    .describe('The counts that the repeat block offers.'),
  idealBlocks: blockCount.min(1).optional(),
  milestones: z.array(programText).optional().describe('Programs that hints should pass through.'),
  preferredEdits: z.array(oneOf(EDIT_KINDS)).optional(),
  preferLastLine: z.boolean().optional(),
  pinnedHints: z
    .array(
      z.looseObject({
        program: programText,
        next: programText,
        message: z.string().optional(),
        puzzle: z
          .string()
          .optional()
          .describe('The puzzle that it was pinned on. Review lists the pin once that has changed.'),
      }),
    )
    .optional(),
  approvedHints: z
    .array(z.looseObject({ program: programText, next: programText, puzzle: z.string() }))
    .optional()
    .describe('Hints that hold like pins, while “puzzle” is the fingerprint of the task as it stands.'),
  reflectionThreshold: z.number().min(0).max(1).optional(),
  relatedTasks: z
    .array(z.looseObject({ task: z.string(), data: z.string() }))
    .optional()
    .describe('Other tasks and their learner data, as paths from this file, which pre-train this task.'),
  messages: z.record(z.string(), z.string()).optional().describe('Rewordings of the message catalogue.'),
  misconceptions: z
    .array(z.looseObject({ name: z.string(), message: z.string(), programs: z.array(programText) }))
    .optional(),
  tips: z.array(z.string()).optional().describe('General tips that do not look at the program.'),
  looseBlocks: z
    .array(
      z.looseObject({
        field: z.enum(['solutions', 'start', 'milestones']),
        index: z.int().min(0),
        stacks: z.array(programText),
      }),
    )
    .optional()
    .describe('Blocks that the author left beside a program in the editor. Learners never see them.'),
});

/** A task as its file has it. The maze and the programs are still text, and may not make sense yet. */
export type TaskFile = z.infer<typeof taskFileSchema>;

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
  const unplayable = format === TASK_FORMAT ? undefined : findUnplayable(fields);
  if (unplayable) throw new InputError(`The task’s “${unplayable}” needs a newer version of Clew.`);
  // Other tools write null for an optional field that is not set.
  const set = Object.entries(fields).filter(
    ([key, field]) => field !== null || !(key in taskFileSchema.shape),
  );
  return validate(taskFileSchema, { ...Object.fromEntries(set), format });
}

/** Fields of the second format that change what wins. To pass over them would give wrong hints. */
function findUnplayable({
  world,
  moreGrids,
  requires,
}: Readonly<Record<string, unknown>>): string | undefined {
  if (tidyName(world ?? 'maze') !== 'maze') return 'world';
  return Object.entries({ moreGrids, requires }).find(
    ([, list]) => Array.isArray(list) && list.length > 0,
  )?.[0];
}

/** A lock on its own, an unset dropdown, or `???`. */
const SECOND_FORMAT_TEXT = /undeletable|unmovable|uneditable|(turn|move|path|\?)\?/i;

/** Raises the format where the task needs it, so that an older Clew asks for an update and misreads nothing. */
export function withFormat(file: TaskFile): TaskFile {
  const programs = [
    file.start,
    file.solutions,
    file.milestones,
    file.pinnedHints?.flatMap(({ program, next }) => [program, next]),
    file.misconceptions?.flatMap((misconception) => misconception.programs),
  ].flat();
  const needsSecond =
    file.counts || programs.some((text = '') => SECOND_FORMAT_TEXT.test(text.replace(/\s/g, '')));
  return needsSecond ? { ...file, format: 'clew-task/2' } : file;
}

export function printTaskFile(file: TaskFile): string {
  return `${JSON.stringify(withFormat(file), null, 2)}\n`;
}
