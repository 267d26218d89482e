import type { Bundle } from '../../shared/bundle/bundle';
import type { Demonstration, TrainingProgress, TrainingReport } from '../../shared/bundle/training-types';
import type { Random } from '../../shared/random';
import type { Task } from '../../shared/task/task';
import type { Experiment } from './settings';

export interface TaskWithData {
  readonly task: Task;
  readonly demonstrations: readonly Demonstration[];
}

/** What a method learns from. The tasks are playable, and the backend is started. */
export interface Training extends TaskWithData {
  readonly related: readonly TaskWithData[];
  readonly reflection: boolean;
  readonly reinforce: boolean;
  readonly experiment: Experiment;
  readonly random: Random;
  readonly onProgress: (progress: TrainingProgress) => void;
}

/** The parts of a bundle that a method makes. */
export interface Learned extends Pick<Bundle, 'otherSolutions' | 'grammar' | 'policy'> {
  readonly report: Omit<
    TrainingReport,
    'method' | 'seed' | 'backend' | 'episodes' | 'inputs' | 'sourcesHash'
  >;
}
