import type { TaskFile } from '../task/task-file';

export const METHODS = ['clew', 'paper'] as const;
export type Method = (typeof METHODS)[number];

export const DEFAULT_SEED = 1;

/** From `program`, a teacher or a successful learner went on to one of `next`. All are program text. */
export interface Demonstration {
  readonly program: string;
  readonly next: readonly string[];
  /** How often it was seen; 1 if missing. */
  readonly weight?: number;
  /** Learners made this edit, or are taken to have. Without it, it is a teacher's. */
  readonly byLearners?: boolean;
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
  /** False leaves the policy as it stands before REINFORCE. */
  readonly reinforce?: boolean;
  readonly demonstrations?: readonly Demonstration[];
  readonly related?: readonly RelatedData[];
}

/** With the task, the seed and the method, all that is needed to train again. */
export type TrainingInputs = Required<Omit<TrainingRequest, 'task' | 'seed' | 'method'>>;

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
  /** What was left out of the data, and why. */
  readonly problems?: readonly string[];
}

/** The means, over a learner's whole chain of hints. */
export interface ChainCost {
  readonly steps: number;
  readonly thrownAway: number;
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
  /** What REINFORCE gained, on simulated learners' programs that it never started from. */
  readonly gain?: { readonly before: ChainCost; readonly after: ChainCost };
  readonly curve: readonly CurvePoint[];
  readonly demonstrations: number;
  /** Of those, how many have a say in hints. The rest were tried, and did not help. */
  readonly examplesUsed?: number;
  readonly inputs: TrainingInputs;
  /** Covers the contents of the files that the inputs were gathered from, if they were. */
  readonly sourcesHash?: string;
}
