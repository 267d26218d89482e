import { z } from 'zod';

export const ATTEMPT_LOG_FORMAT = 'clew-attempts/1';

const program = z.string().describe('Canonical program text.');

const attemptSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('run'), program, solved: z.boolean() }),
  z.object({ kind: z.literal('hint'), program, stage: z.number().int().min(1) }),
]);

/** One learner's work in the player, in order. It holds no name, time, device or identifier of theirs. */
export const attemptLogSchema = z.object({
  format: z.literal(ATTEMPT_LOG_FORMAT),
  tasks: z.array(
    z.object({
      id: z.string().optional().describe('The task’s id, if it has one.'),
      taskHash: z.string(),
      title: z.string(),
      attempts: z.array(attemptSchema),
    }),
  ),
});

export type Attempt = z.infer<typeof attemptSchema>;
export type AttemptLog = z.infer<typeof attemptLogSchema>;
