import { InputError } from '../../shared/errors';
import type { Attempt } from '../../shared/formats/attempt-log';
import { keepsLocks, type Task } from '../../shared/maze/task';
import { parseProgram } from '../../shared/program/parse';
import { printProgram } from '../../shared/program/print';
import type { Draft } from '../blocks/workspace';

export interface TaskProgress {
  readonly solved: boolean;
  /** The program's text, and then each loose stack's. Empty while the task is untouched. */
  readonly stacks: readonly string[];
  readonly attempts: readonly Attempt[];
}

export interface Progress {
  readonly current: number;
  /** In the lesson's order. */
  readonly tasks: readonly TaskProgress[];
}

export interface ProgressStore {
  load(): Progress;
  /** False if the progress could not be stored. */
  save(progress: Progress): boolean;
  /** An LMS's record is not the learner's to erase. */
  readonly canErase: boolean;
}

export const UNTOUCHED: TaskProgress = { solved: false, stacks: [], attempts: [] };

export function toStacks({ program, loose }: Draft): string[] {
  return [program, ...loose].map((stack) => printProgram(stack, true));
}

/** The start code, if nothing usable was saved. The author may have locked other blocks since. */
export function toDraft(task: Task, stacks: readonly string[]): Draft {
  try {
    const [program, ...loose] = stacks.map((text) => parseProgram(text));
    if (stacks.length > 0 && keepsLocks(task, program)) return { program, loose };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
  return { program: task.start, loose: [] };
}
