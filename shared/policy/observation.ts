import type { EditResult } from '../language/edit';
import type { Step } from '../edits/step';
import type { Program } from '../language/program';
import type { Reason } from '../mistakes/reasons';

/** A step, with the edit that it begins with. */
export interface Choice extends EditResult {
  readonly step: Step;
  /** The canonical texts of `next` and of the step's end. */
  readonly text: string;
  readonly endText: string;
  /** Whether the whole step solves the task. */
  readonly isSolved: boolean;
  /** What the step takes from the learner besides their time. Missing in the paper's method. */
  readonly losses?: Losses;
}

export interface Losses {
  readonly blocks: number;
  /** The program won, or got some way along the route, and no longer does. */
  readonly workingProgram: boolean;
  readonly progress: boolean;
}

/** All that the network needs to choose a step: a choice's score is its prior plus the network's output. */
export interface Observation {
  readonly choices: readonly Choice[];
  /** A row of network inputs for each choice. */
  readonly inputs: Float32Array;
  readonly priors: Float32Array;
  readonly reason?: Reason;
  /** How firmly the priors are held. Missing in the paper's method, which has none. */
  readonly trust?: number;
}

/** Training and the hint runtime look at programs through the same observer. */
export interface Observer {
  readonly width: number;
  observe(program: Program): Observation;
}
