import { z } from 'zod';
import { EDIT_KINDS } from '../edits/edit';
import { InputError, within } from '../errors';
import { LIMITS } from '../limits';
import { DIRECTIONS } from '../maze/maze';
import { BLOCK_TYPES } from '../program/blocks';
import { RULE_SETS } from '../program/run';
import { parseJson, validate } from './json';

export const TASK_FORMAT = 'clew-task/1';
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
  format: z.literal(TASK_FORMAT),
  id: z.string().optional().describe('Given on first save. Bundles, logs and progress refer to it.'),
  title: z.string().optional(),
  instructions: z.string().optional().describe('Plain text for the learner.'),
  rules: oneOf(RULE_SETS).optional(),
  maze: z.array(z.string()).describe('Rows, top first: # wall, . path, X obstacle, S start, G goal.'),
  facing: oneOf(DIRECTIONS),
  toolbox: z.array(oneOf(BLOCK_TYPES)),
  solutions: z.array(programText).optional().describe('With none, Clew finds the shortest.'),
  start: programText.optional().describe('The prefix “locked” marks a block that must stay.'),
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
    .array(z.looseObject({ program: programText, next: programText, message: z.string().optional() }))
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
});

/** A task as its file has it. The maze and the programs are still text, and may not make sense yet. */
export type TaskFile = z.infer<typeof taskFileSchema>;

export function parseTaskFile(text: string): TaskFile {
  if (text.length > LIMITS.fileBytes) throw new InputError('The task is larger than the limit of 5 MB.');
  return validateTaskFile(parseJson(text));
}

export function validateTaskFile(value: unknown): TaskFile {
  const fields = within('This is not a Clew task', () => validate(z.record(z.string(), z.unknown()), value));
  const format = tidyName(fields.format);
  if (typeof format === 'string' && Number(/^clew-task\/(\d+)$/.exec(format)?.[1]) > 1) {
    throw new InputError(`The task has the format “${format}”, which needs a newer version of Clew.`);
  }
  // Other tools write null for an optional field that is not set.
  const set = Object.entries(fields).filter(
    ([key, field]) => field !== null || !(key in taskFileSchema.shape),
  );
  return validate(taskFileSchema, { ...Object.fromEntries(set), format });
}

export function printTaskFile(file: TaskFile): string {
  return `${JSON.stringify(file, null, 2)}\n`;
}
