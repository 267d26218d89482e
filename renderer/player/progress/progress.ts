import { bytesToHex, randomBytes } from '@noble/hashes/utils.js';
import type { StoreApi } from 'zustand/vanilla';
import { catchRefusal } from '../../../shared/errors';
import { predictionOf } from '../../../shared/generate/exercises/prediction';
import { printAnswer, type Attempt, type LogMark } from '../../../shared/interop/attempt-log';
import { NO_HELP, type HelpUsed, type Result } from '../../../shared/interop/help-used';
import type { ProgressKeys } from '../../../shared/interop/progress-keys';
import type { Work } from '../../../shared/interop/scorm';
import { isSolved, refuseForeignBlocks, type Task } from '../../../shared/task/task';
import type { TaskFile } from '../../../shared/task/task-file';
import { parseProgram } from '../../../shared/language/parse';
import type { Program } from '../../../shared/language/program';
import type { SentenceKey } from '../../../shared/wording/catalogue';

export interface StoredTask extends ProgressKeys {
  readonly file: TaskFile;
  /** It is read when it is first asked for, so that a long lesson opens quickly. */
  readonly task: Task;
  /** For a twin, the index of the task that it gives practice in. */
  readonly twinOf?: number;
}

export interface TaskProgress extends Work {
  /** Never stored as such: it is worked out against the task as it stands. */
  readonly solved: boolean;
  readonly used: HelpUsed;
  readonly attempts: readonly Attempt[];
}

export type Change = (before: TaskProgress) => TaskProgress;

export interface Roster {
  /** One for each pupil, and empty unless they have typed one. */
  readonly labels: readonly string[];
  readonly playing: number;
}

export const ONE_PUPIL: Roster = { labels: [''], playing: 0 };

export interface Progress {
  readonly current: number;
  /** In the lesson's order, and then the twins. */
  readonly tasks: readonly TaskProgress[];
  /** Counts the times that the open task's blocks were replaced from outside it. */
  readonly replacements: number;
  /** Why the pupil's work is not being recorded. */
  readonly notice?: SentenceKey;
  /** Those who share this browser. An LMS knows its own pupil, who is then the only one. */
  readonly roster: Roster;
}

export interface ProgressStore {
  readonly state: StoreApi<Progress>;
  open(index: number): void;
  change(index: number, change: Change): void;
  /** An LMS's record is not the learner's to erase. */
  readonly erase?: () => void;
  setLabel(label: string): void;
  /** The mark for a log that is about to be saved. */
  markLog(): LogMark;
  readonly sharing?: {
    workOf(pupil: number): readonly TaskProgress[];
    /** With no pupil, adds a new one. */
    switchTo(pupil?: number): void;
  };
}

export const UNTOUCHED: TaskProgress = { solved: false, stacks: [], used: NO_HELP, attempts: [] };

export const resultOf = ({ solved, result = 'unknown' }: TaskProgress): Result | undefined =>
  solved ? result : undefined;

export function isTouched({ solution, stacks, used, attempts }: TaskProgress): boolean {
  return solution !== undefined || stacks.length + used.hints + used.aids.length + attempts.length > 0;
}

export const newLogMark = (): LogMark => ({ id: bytesToHex(randomBytes(8)), saves: 0 });

/** Undefined if the text is damaged, or from a time when the task was in another world. */
export function readSaved(task: Task, text: string): Program | undefined {
  return catchRefusal(() => refuseForeignBlocks(task, parseProgram(text)));
}

/** `text` is a program, or a prediction's answer. */
export function solves(stored: StoredTask, text: string | undefined): boolean {
  if (text === undefined) return false;
  const { task } = stored;
  const prediction = predictionOf(task);
  if (prediction) return prediction.answers.some((end) => end.isRight && printAnswer(end) === text);
  const program = readSaved(task, text);
  return program !== undefined && isSolved(task, program);
}

/** Takes in progress that did not come from the open task's own workspace. */
export function replaceProgress(
  state: StoreApi<Progress>,
  tasks: readonly TaskProgress[],
  isErased = false,
): void {
  state.setState(({ current, tasks: before, replacements }) => ({
    tasks,
    replacements:
      replacements +
      Number(isErased || JSON.stringify(tasks[current].stacks) !== JSON.stringify(before[current].stacks)),
  }));
}
