import { z } from 'zod';
import { taskFileSchema } from '../task/task-schema';
import { BLOCK_TYPES } from '../language/blocks';
import { MOVE_ON, WORK } from './programs/draft';
import { RELEASED_WHILE, toCurrentStep, toReadingId, toRuleId } from './programs/released-words';

const index = z.number().int().min(0);

/** One answer by the author, or one that the learner gave itself by reflecting. */
const momentSchema = z.object({
  kind: z.enum(['demonstration', 'yes', 'no', 'reflection']),
  task: index.describe('An index into the tasks.'),
  program: z.string().describe('What the learner had written so far.'),
  cursor: z.array(index).describe('The gap where it was writing.'),
  action: z.enum([MOVE_ON.action, WORK, RELEASED_WHILE, ...BLOCK_TYPES]),
  input: z.string().describe('The field of the block, if it has one. For work, the block itself.'),
  focus: z
    .array(z.string().overwrite(toReadingId))
    .optional()
    .describe('The ids of what the author pointed at; everything if missing.'),
  reason: z.string().optional().describe('Why reflection stopped the step.'),
});

/** Rules are not stored: replaying the moments gives them back, so any answer can be taken back. */
export const taughtSchema = z.object({
  tasks: z.array(taskFileSchema).describe('The tasks as they were then, since they may have changed.'),
  moments: z.array(momentSchema.overwrite(toCurrentStep)),
  confirmed: z
    .array(z.string().overwrite(toRuleId))
    .describe('The ids of the rules that the author confirmed.'),
});

export type Moment = z.infer<typeof momentSchema>;
export type Taught = z.infer<typeof taughtSchema>;

export const NOTHING_TAUGHT: Taught = { tasks: [], moments: [], confirmed: [] };
