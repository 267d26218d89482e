import type { TaskFile } from '../task/task-file';
import type { ProgramGrammar } from '../grammar/program-grammar';
import type { StoredPolicy } from '../policy/network/weights';
import type { TrainingReport, TrainingRequest } from './training-types';

export const BUNDLE_FORMAT = 'clew-bundle/2';

/** All that is needed to give hints for one task. It is plain data: loading it runs no code. */
export interface Bundle {
  readonly format: typeof BUNDLE_FORMAT;
  /** The weights mean something only to this engine. */
  readonly engine: string;
  readonly task: TaskFile;
  /** Tells an attempt log's task where it has no id. */
  readonly taskHash: string;
  /** The task's solutions, or the solver's if it lists none. */
  readonly solutions: readonly string[];
  /** Other solved programs, which hints lead to when a learner is clearly nearer to one. */
  readonly otherSolutions: readonly string[];
  /** Null when the checker is off. */
  readonly grammar: ProgramGrammar | null;
  readonly policy: StoredPolicy;
  readonly report: TrainingReport;
}

/** What is of use in a bundle from another engine. */
export interface OutdatedBundle {
  readonly task: TaskFile;
  /** Trains it again. */
  readonly request: TrainingRequest;
  /** It learned from data that it does not hold. */
  readonly lacksData: boolean;
}

export type SavedBundle = Bundle | OutdatedBundle;

export const isOutdated = (saved: SavedBundle): saved is OutdatedBundle => 'request' in saved;

/** What the bundle was trained from. */
export function requestOf(saved: SavedBundle): TrainingRequest {
  if (isOutdated(saved)) return saved.request;
  const { seed, method, inputs } = saved.report;
  return { task: saved.task, seed, method, ...inputs };
}
