import type { TaskFile } from '../task/task-file';
import type { Bundle } from '../bundle/bundle';
import type { Cell } from '../world/terrain';
import type { Outcome } from '../language/run';
import type { Taught } from '../simstudent/taught';

export const SIMULATED_NOTICE = 'These learners are simulated. Real ones may differ.';
export const MOST_LEARNERS = 20_000;
export const PROGRAMS_WITH_HINTS = 25;

/** Plain data, so that it can be sent to a worker. */
export interface ClassRequest {
  readonly task: TaskFile;
  readonly seed: number;
  readonly learners?: number;
  /** False lets learners act without reflecting. */
  readonly reflection?: boolean;
  /** Gives the hints. Nothing but `withHints` and each `hint` depends on it. */
  readonly bundle?: Bundle;
  /** Some of the class start from what the author taught. */
  readonly taught?: Taught;
}

export interface WrongProgram {
  readonly program: string;
  readonly count: number;
  readonly outcome: Outcome;
  /** What most often led a learner to it. */
  readonly cause: string;
  /** For the most frequent, when there is a bundle. `next` is one edit away; the rest is for the whole step. */
  readonly hint?: { readonly next: string; readonly to: string; readonly message: string };
}

export interface RunEnd extends Cell {
  /** Which of the drawn grids, counted from 0. A run ends on the first grid that it fails. */
  readonly drawing: number;
  /** Runs that did not win and ended here. */
  readonly count: number;
}

export interface ClassResult {
  readonly learners: number;
  readonly solveRate: number;
  /** Runs per learner, whether or not they solved it. */
  readonly meanTries: number;
  /** The share of learners who had solved it after 1, 2, … tries. */
  readonly solvedByTry: readonly number[];
}

export interface ClassReport {
  readonly notice: string;
  readonly seed: number;
  readonly reflection: boolean;
  /** Programs that were run without hints and did not win, most frequent first. */
  readonly wrongPrograms: readonly WrongProgram[];
  /** The sum of their counts. */
  readonly wrongRuns: number;
  readonly runEnds: readonly RunEnd[];
  /** The share of wrong runs that each cause led to, largest first. */
  readonly causes: readonly { readonly cause: string; readonly share: number }[];
  readonly withoutHints: ClassResult;
  readonly withHints?: ClassResult & { readonly hintsAsked: number; readonly hintsIgnored: number };
}
