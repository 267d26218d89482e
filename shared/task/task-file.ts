import { z } from 'zod';
import { EDIT_KINDS } from '../language/edit';
import { InputError, catchRefusal, within } from '../errors';
import { LIMITS } from '../limits';
import { readBlockName } from '../language/block-names';
import { CONCEPTS } from '../language/concepts';
import { anyName, drawingFields, drawingSchema, oneOf, tidyName } from '../world/drawing-file';
import { RULE_SETS } from '../world/world';
import { DEFAULT_WORLD, WORLDS } from '../worlds';
import { EXERCISE_KINDS } from './exercise';
import { respellKeys } from './field-names';
import { tidyLanguage } from './messages';
import { pupilSettingFields } from './pupil-setting-fields';
import { parseJson, validate } from '../json';
import { REACHES } from './task';

/** Each format adds to the one before. A task is written in the earliest that can hold it. */
const TASK_FORMATS = ['clew-task/1', 'clew-task/2'] as const;
export const [TASK_FORMAT] = TASK_FORMATS;
export const TASK_EXTENSION = '.clew.json';

const blockName = anyName.refine((name) => findNameProblem(name) === undefined, {
  error: ({ input }) => findNameProblem(String(input)),
});

function findNameProblem(name: string): string | undefined {
  return catchRefusal(
    () => void readBlockName(name),
    (problem) => problem,
  );
}

export const languageTag = z
  .string()
  .refine((tag) => tidyLanguage(tag) !== undefined, 'Give a language’s code, such as “es” or “pt-BR”');

const blockCount = z.number().int().min(0);
const programText = z.string();

/** Unknown fields pass through, so that a save keeps them. */
export const taskFileSchema = z.looseObject({
  format: z
    .enum(TASK_FORMATS)
    .describe('The second adds to the first. Clew writes the earliest that holds the task.'),
  id: z.string().optional().describe('Given on first save. Bundles, logs and progress refer to it.'),
  title: z.string().optional().describe('Learners see it above the task.'),
  instructions: z.string().optional().describe('Plain text for the learner.'),
  exercise: oneOf(EXERCISE_KINDS)
    .optional()
    .describe(
      'What learners do with the start code. With “predict”, they say where it ends on the first grid.',
    ),
  world: anyName.optional().describe('The kind of puzzle: “maze” if missing.'),
  rules: oneOf(RULE_SETS)
    .optional()
    .describe(
      'With “code.org”, the default, reaching the goal wins at once. With “blockly-games”, a run must end there.',
    ),
  ...drawingFields,
  moreGrids: z.array(drawingSchema).optional().describe('Further grids that the same program must win.'),
  goals: z
    .record(anyName, z.int().min(0))
    .optional()
    .describe('Totals that a run must reach, in a world that counts them.'),
  toolbox: z
    .array(blockName)
    .describe(
      'Kinds of block, or single choices such as “move east”. Other blocks may be used only as often as “start” has them.',
    ),
  solutions: z.array(programText).optional().describe('With none, Clew finds the shortest.'),
  start: programText
    .optional()
    .describe(
      'A block’s prefixes are its locks: undeletable, unmovable, uneditable, or locked for all three.',
    ),
  blockLimit: blockCount.min(1).optional().describe('The most blocks that a program may have.'),
  limits: z
    .record(blockName, blockCount)
    .optional()
    .describe('The most blocks of a kind, by toolbox name, such as {"move": 1}.'),
  requires: z.array(oneOf(CONCEPTS)).optional().describe('Concepts that a solved program must use.'),
  requiredBlocks: z
    .array(z.array(blockName).min(1))
    .optional()
    .describe('A solved program uses a block of each list.'),
  recommendedBlocks: z
    .array(z.array(blockName).min(1))
    .optional()
    .describe('The same, as advice. Only a Code.org level acts on it.'),
  counts: z
    .array(z.int().min(0).max(LIMITS.repeatCount))
    .min(1)
    .optional()
    .describe('The counts that the repeat block offers. If missing, learners type the count.'),
  idealBlocks: blockCount
    .min(1)
    .optional()
    .describe(
      'The most blocks of a solved program. If missing, “blockLimit”, or else the size of the largest solution.',
    ),
  milestones: z.array(programText).optional().describe('Programs that hints should pass through.'),
  preferredEdits: z
    .array(oneOf(EDIT_KINDS))
    .optional()
    .describe('Kinds of edit that hints prefer, among those that make progress.'),
  preferLastLine: z
    .boolean()
    .optional()
    .describe('Hints prefer an edit at the last line, among those that make progress.'),
  pinnedHints: z
    .array(
      z.looseObject({
        program: programText,
        next: programText,
        to: programText.optional().describe('The end of a step that goes on from “next”.'),
        message: z.string().optional(),
        puzzle: z
          .string()
          .optional()
          .describe('The puzzle that it was pinned on. Review lists the pin once that has changed.'),
      }),
    )
    .optional()
    .describe('The author’s own hints: from “program”, the hint leads to “next”.'),
  approvedHints: z
    .array(
      z.looseObject({
        program: programText,
        next: programText,
        to: programText.optional(),
        puzzle: z.string(),
      }),
    )
    .optional()
    .describe('Hints that hold like pins, while “puzzle” is the fingerprint of the task as it stands.'),
  reflectionThreshold: z
    .number()
    .min(0)
    .max(1)
    .optional()
    .describe('The grammar checker rejects an edit that is no more likely than this: 0 if missing.'),
  relatedTasks: z
    .array(
      z.looseObject({
        task: z.string().describe('Its task file.'),
        data: z.string().describe('Its learner data.'),
      }),
    )
    .optional()
    .describe('Other tasks and their learner data, as paths from this file, which pre-train this task.'),
  language: languageTag
    .optional()
    .describe('A BCP 47 tag, for hints and the player. If missing, the lesson’s.'),
  messages: z.record(z.string(), z.string()).optional().describe('Rewordings of the message catalogue.'),
  misconceptions: z
    .array(
      z.looseObject({
        name: z.string(),
        message: z.string(),
        programs: z.array(programText),
        reach: z
          .enum(REACHES)
          .optional()
          .describe('Where other programs with the same pattern match too. The default is “lesson”.'),
      }),
    )
    .optional()
    .describe('Named mistakes. A learner who writes one of the programs gets the message.'),
  lessonMisconceptions: z
    .array(z.object({ name: z.string(), message: z.string(), patterns: z.array(z.string()) }))
    .optional()
    .describe('Clew writes this in bundles and exports: the misconceptions of the lesson’s other tasks.'),
  tips: z.array(z.string()).optional().describe('General tips that do not look at the program.'),
  ...pupilSettingFields,
  unproved: z
    .array(z.string())
    .optional()
    .describe('What could not be proved about the grids when they were generated or hardened.'),
  levelSettings: z
    .record(z.string(), z.string())
    .optional()
    .describe('Settings of an imported Code.org level that matter only when it is exported again.'),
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
