import type { EditResult } from '../edits/edit';
import type { Program } from '../language/program';

export interface Choice extends EditResult {
  /** The canonical text of `next`. */
  readonly text: string;
  readonly size: number;
  readonly isSolved: boolean;
}

/** All that the network needs to choose an edit: a choice's score is its prior plus the network's output. */
export interface Observation {
  readonly choices: readonly Choice[];
  /** A row of network inputs for each choice. */
  readonly inputs: Float32Array;
  readonly priors: Float32Array;
  /** For each of the style's circumstances, 1 where it holds. */
  readonly circumstances?: Float32Array;
}

/** Training and the hint runtime look at programs through the same observer. */
export interface Observer {
  readonly width: number;
  observe(program: Program): Observation;
}
