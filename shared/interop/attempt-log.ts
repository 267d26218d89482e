import { z } from 'zod';
import { REASONS } from '../mistakes/reasons';
import { DIRECTIONS, type Cell } from '../world/terrain';
import { RESULTS, type Result } from './help-used';

/** The second adds to the first, and both are read. */
const FORMATS = ['clew-attempts/1', 'clew-attempts/2'] as const;
export const [, ATTEMPT_LOG_FORMAT] = FORMATS;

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

export type Attempt = z.infer<typeof attemptSchema>;
export type LoggedTask = z.infer<typeof loggedTaskSchema>;
export type AttemptLog = z.infer<typeof attemptLogSchema>;

/** What tells one pupil's log from another's, and a later copy from an earlier one. */
export type LogMark = Required<Pick<AttemptLog, 'id' | 'saves'>>;

/** A prediction's answer, such as “row 2, column 3, facing east”. */
export function printAnswer({ x, y, heading }: Cell & { readonly heading?: number }): string {
  return `row ${y + 1}, column ${x + 1}${heading === undefined ? '' : `, facing ${DIRECTIONS[heading]}`}`;
}

export type Standing = Result | 'gave-up' | 'working' | 'not-started';

/** How a task was solved, or else how it was left. A result of the first format says nothing of its help. */
export function standingIn(
  { format }: Pick<AttemptLog, 'format'>,
  work: Omit<LoggedTask, 'title'>,
): Standing {
  const { result, attempts } = work;
  if (result) return result;
  if (attempts.length === 0) return 'not-started';
  if (format !== ATTEMPT_LOG_FORMAT && attempts.some((each) => each.kind === 'run' && each.solved))
    return 'unknown';
  return attempts.at(-1)?.kind === 'leave' ? 'gave-up' : 'working';
}

/** The same attempts with one entry for each hint, at the furthest stage that was seen. */
export function withHintsJoined(attempts: readonly Attempt[]): Attempt[] {
  return attempts.filter((attempt, index) => {
    const next = attempts.at(index + 1);
    if (attempt.kind !== 'hint' || next?.kind !== 'hint') return true;
    return next.program !== attempt.program || next.stage <= attempt.stage;
  });
}
