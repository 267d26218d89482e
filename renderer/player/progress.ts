import type { StoreApi } from 'zustand/vanilla';
import { InputError } from '../../shared/errors';
import type { Attempt } from '../../shared/interop/attempt-log';
import type { ProgressKeys } from '../../shared/interop/progress-keys';
import type { Work } from '../../shared/interop/scorm';
import { isSolved, type Task } from '../../shared/task/task';
import { parseProgram } from '../../shared/language/parse';
import type { Program } from '../../shared/language/program';
import type { SentenceKey } from '../../shared/wording/catalogue';

export interface StoredTask extends ProgressKeys {
  readonly task: Task;
}

export interface TaskProgress extends Work {
  /** Never stored as such: it is worked out against the task as it stands. */
  readonly solved: boolean;
  readonly attempts: readonly Attempt[];
}

export type Change = (before: TaskProgress) => TaskProgress;

export interface Progress {
  readonly current: number;
  /** In the lesson's order. */
  readonly tasks: readonly TaskProgress[];
  /** Counts the times that the open task's blocks were replaced from outside it. */
  readonly replacements: number;
  /** Why the pupil's work is not being recorded. */
  readonly notice?: SentenceKey;
}

export interface ProgressStore {
  readonly state: StoreApi<Progress>;
  open(index: number): void;
  change(index: number, change: Change): void;
  /** An LMS's record is not the learner's to erase. */
  readonly erase?: () => void;
}

export const UNTOUCHED: TaskProgress = { solved: false, stacks: [], attempts: [] };

/** Undefined if the text is damaged. */
export function readSaved(text: string): Program | undefined {
  try {
    return parseProgram(text);
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

export function solves(task: Task, text: string | undefined): boolean {
  const program = text === undefined ? undefined : readSaved(text);
  return program !== undefined && isSolved(task, program);
}

/** Takes in progress that did not come from the open task's own workspace. */
export function adopt(state: StoreApi<Progress>, tasks: readonly TaskProgress[], isErased = false): void {
  state.setState(({ current, tasks: before, replacements }) => ({
    tasks,
    replacements:
      replacements +
      Number(isErased || JSON.stringify(tasks[current].stacks) !== JSON.stringify(before[current].stacks)),
  }));
}
