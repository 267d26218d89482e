import * as z from 'zod/mini';
import type { Attempt, LogMark } from '../../../shared/interop/attempt-log';
import { AIDS, RESULTS, UNRECORDED_HELP } from '../../../shared/interop/help-used';
import { ONE_PUPIL, UNTOUCHED, solves, type Roster, type StoredTask, type TaskProgress } from './progress';

// What the browser's storage holds, which may be from an earlier release, or damaged.

type Entry = Record<string, unknown>;

const count = z.int().check(z.minimum(0));
const usedSchema = z.object({ hints: count, aids: z.array(z.enum(AIDS)) });
const logMarkSchema = z.object({ id: z.string(), saves: count });
const rosterSchema = z
  .object({ labels: z.array(z.string()), playing: count })
  .check(z.refine(({ labels, playing }) => playing < labels.length));

export const restoreRoster = (stored: unknown): Roster => rosterSchema.safeParse(stored).data ?? ONE_PUPIL;
export const restoreLogMark = (stored: unknown): LogMark | undefined => logMarkSchema.safeParse(stored).data;

export function toEntry({ world }: StoredTask, progress: TaskProgress): Entry {
  const { solution, result, stacks, start, used, attempts } = progress;
  return { solution, result, stacks, start, used, attempts, world };
}

export function restore(task: StoredTask, stored: unknown): TaskProgress {
  const entry = (stored ?? {}) as Entry;
  if (!Array.isArray(entry.stacks) || !Array.isArray(entry.attempts)) return UNTOUCHED;
  const stacks = entry.stacks.map(String);
  const attempts = entry.attempts.filter(
    (attempt: Entry | null) => textOf(attempt?.program) !== undefined,
  ) as Attempt[];
  // The first version kept only the fact that a task was solved. The program is among the runs.
  const wins = attempts.flatMap((attempt) =>
    attempt.kind === 'run' && attempt.solved ? attempt.program : [],
  );
  const candidates = entry.solved === true ? [...stacks.slice(0, 1), ...wins] : [textOf(entry.solution)];
  const proof = candidates.findLast((program) => solves(task, program));
  return {
    solved: proof !== undefined,
    solution: proof ?? candidates.at(-1),
    result: RESULTS.find((result) => result === entry.result),
    stacks,
    start: textOf(entry.start),
    used: usedSchema.safeParse(entry.used).data ?? UNRECORDED_HELP,
    // Attempts made in another world would mislead whoever reads the log.
    attempts: (entry.world ?? entry.maze) === task.world ? attempts : [],
  };
}

const textOf = (value: unknown): string | undefined => (typeof value === 'string' ? value : undefined);
