import { InputError } from '../errors';
import { parseProgram } from '../language/parse';
import type { Program } from '../language/program';
import { refuseForeignBlocks, type Task } from '../task/task';
import { HISTORY_LENGTH, type HistoryEntry } from './history';

/** A run, or one stage of a hint whose step led to `to`. */
export interface PastAttempt {
  readonly program: string;
  readonly stage?: number;
  readonly to?: string;
}

/** The first stage only says what happened, so a learner who saw no more has had no advice to ignore. */
const FIRST_STAGE_WITH_ADVICE = 2;

/** The stages of one hint, and runs of a program that has not changed, are one entry. */
export function historyOf(task: Task, attempts: readonly PastAttempt[]): HistoryEntry[] {
  const entries: { program: string; hint?: string }[] = [];
  for (const { program, stage = 0, to } of attempts) {
    const hint = stage >= FIRST_STAGE_WITH_ADVICE ? to : undefined;
    const last = entries.at(-1);
    if (last?.program !== program) entries.push({ program, hint });
    else if (last.hint === undefined) last.hint = hint;
    else if (hint !== undefined && hint !== last.hint) entries.push({ program, hint });
  }
  return readHistory(task, entries, parseProgram);
}

/** Leaves out what cannot be read, which must not keep a hint from the program that the learner has now. */
export function readHistory<Input>(
  task: Task,
  entries: readonly { readonly program: Input; readonly hint?: Input }[],
  read: (input: Input) => Program,
): HistoryEntry[] {
  return entries.slice(-HISTORY_LENGTH).flatMap(({ program, hint }) => {
    try {
      return {
        program: refuseForeignBlocks(task, read(program)),
        hint: hint === undefined ? undefined : read(hint),
      };
    } catch (error) {
      if (error instanceof InputError) return [];
      throw error;
    }
  });
}
