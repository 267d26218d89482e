import { z } from 'zod';
import { REASONS } from '../mistakes/reasons';
import { ATTEMPT_LOG_FORMAT } from './attempt-log';
import { RESULTS } from './help-used';

/** The second adds to the first, and both are read. */
const FORMATS = ['clew-attempts/1', ATTEMPT_LOG_FORMAT] as const;

const program = z.string().describe('Canonical program text.');
const reason = z.enum(REASONS).optional();

const attemptSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('run'), program, solved: z.boolean() }),
  /** `stage` is the furthest that was seen. The first format has an entry for each stage, and no reason or `to`. */
  z.object({
    kind: z.literal('hint'),
    program,
    stage: z.int().min(1),
    reason,
    next: program.optional(),
    to: program.optional(),
  }),
  /** “Do it for me”. */
  z.object({ kind: z.literal('apply'), program, to: program }),
  /** The pupil had worked on the task, and opened another without solving it. */
  z.object({ kind: z.literal('leave'), program }),
  /** A prediction of where the author's `program` ends. `reason` is the mistake that gives a wrong one. */
  z.object({ kind: z.literal('answer'), program, answer: z.string(), correct: z.boolean(), reason }),
]);

const workFields = {
  taskHash: z.string(),
  attempts: z.array(attemptSchema),
  result: z.enum(RESULTS).optional().describe('How the task was solved, if it was.'),
  solution: program.optional().describe('What solved it: a program, or a prediction’s answer.'),
};

const loggedTaskSchema = z.object({
  id: z.string().optional().describe('The task’s id, if it has one.'),
  title: z.string(),
  ...workFields,
  practice: z.array(z.object(workFields)).optional().describe('Work on twins, which have other grids.'),
});

/** One pupil's work in the player, in order. It holds no time or device, and no name unless a label was asked for. */
export const attemptLogSchema = z.object({
  format: z.enum(FORMATS),
  id: z.string().optional().describe('Random, and the same each time one pupil saves one lesson’s log.'),
  saves: z.int().min(1).optional().describe('Of two logs with one id, the later has the higher count.'),
  label: z.string().optional().describe('What the pupil typed, where the author asked for a label.'),
  tasks: z.array(loggedTaskSchema),
});
