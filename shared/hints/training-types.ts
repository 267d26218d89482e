import type { TaskFile } from '../formats/task-file';
import type { Bundle } from './bundle';

export const METHODS = ['clew', 'paper'] as const;
export type Method = (typeof METHODS)[number];

/** From `program`, a teacher or a successful learner went on to one of `next`. All are program text. */
export interface Demonstration {
  readonly program: string;
  readonly next: readonly string[];
  /** How often it was seen; 1 if missing. */
  readonly weight?: number;
  /** Nobody was seen to make this edit: it was worked out from how often programs were run. */
  readonly isInferred?: boolean;
}

export interface RelatedData {
  readonly task: TaskFile;
  readonly demonstrations: readonly Demonstration[];
}

/** Plain data, so that it can be sent to a worker. */
export interface TrainingRequest {
  readonly task: TaskFile;
  readonly seed: number;
  readonly method?: Method;
  /** False turns the checker off. */
  readonly reflection?: boolean;
  readonly demonstrations?: readonly Demonstration[];
  readonly related?: readonly RelatedData[];
  /** Likely wrong programs, as text, that episodes also start from. */
  readonly startingPrograms?: readonly string[];
  /** The task's previous bundle, to go on from. */
  readonly warmStart?: Bundle;
}

/** Means over one batch of episodes. */
export interface CurvePoint {
  readonly episodes: number;
  readonly reward: number;
  readonly solveRate: number;
}

export interface TrainingProgress {
  readonly stage: 'preparing' | 'learning from examples' | 'practising' | 'checking';
  /** An estimate for the whole run, from 0 to 1. */
  readonly fraction: number;
  readonly point?: CurvePoint;
}

export interface TrainingReport {
  readonly method: Method;
  readonly seed: number;
  readonly backend: string;
  readonly episodes: number;
  /** The share of legal edits that the checker removed, over a sample of the starting programs. */
  readonly rejectedShare: number;
  /** The share of fresh starting programs that the network solves with no guard. */
  readonly solveRate: number;
  readonly curve: readonly CurvePoint[];
  readonly demonstrations: number;
  /** Identifies the task, settings and data that it was trained from. */
  readonly requestHash: string;
}
