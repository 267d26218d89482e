import { z } from 'zod';
import { catchRefusal } from '../errors';
import { readBlockName } from '../language/block-names';
import { CONCEPTS } from '../language/concepts';
import { EDIT_KINDS } from '../language/edit';
import { LIMITS } from '../limits';
import { anyName, drawingFields, drawingSchema, oneOf } from '../world/drawing-file';
import { RULE_SETS } from '../world/world';
import { EXERCISE_KINDS } from './exercise';
import { tidyLanguage } from './messages';
import { pupilSettingFields } from './pupil-setting-fields';
import { REACHES } from './task';

/** Each format adds to the one before. A task is written in the earliest that can hold it. */
export const TASK_FORMATS = ['clew-task/1', 'clew-task/2'] as const;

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

/** Describes a task file as Clew writes it. Clew also reads names in other letter cases. */
export function taskJsonSchema(): object {
  return z.toJSONSchema(taskFileSchema.meta({ title: 'Clew task' }));
}
