import type { TaskFile } from '../formats/task-file';
import type { ProgramGrammar } from '../grammar/program-grammar';
import type { StoredPolicy } from '../policy/weights';
import type { TrainingReport } from './training-types';

export const BUNDLE_FORMAT = 'clew-bundle/1';

/** All that is needed to give hints for one task. It is plain data: loading it runs no code. */
export interface Bundle {
  readonly format: typeof BUNDLE_FORMAT;
  readonly task: TaskFile;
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
