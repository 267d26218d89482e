import type { Settings } from '../settings';

/** The rewards of the paper's section 4.2.2. */
export interface Rewards {
  readonly solved: number;
  readonly step: number;
  /** For each edit that still lies between the new program and a solution. */
  readonly distance: number;
}

export interface PaperSettings extends Settings {
  readonly rewards: Rewards;
}

export const HIDDEN_LAYERS = [128, 128, 128, 40];
export const DROPOUT = 0.1;

/** The paper gives no learning rate, batch or test of saturation. Those are ours. */
export const ZERO_SHOT: PaperSettings = {
  rewards: { solved: 100, step: -1, distance: -1 },
  learningRate: 7e-4,
  episodesPerUpdate: 10,
  horizon: 20,
  window: 500,
  patience: 3,
  tolerance: 1,
  fewestEpisodes: 5_000,
  mostEpisodes: 20_000,
  mostObserved: Infinity,
};

export const WITH_DATA: PaperSettings = {
  ...ZERO_SHOT,
  rewards: { solved: 20, step: -1, distance: -0.05 },
  fewestEpisodes: 2_000,
  mostEpisodes: 2_000,
};

/** Cross-entropy pre-training on demonstrated edits, as in the paper's section 4.2.2. */
export const IMITATION = { learningRate: 1e-3, epochs: 20, batch: 32, mostExamples: 2_000 } as const;

/** The embedding is learned for each task, from this many programs of up to this size. */
export const EMBEDDING = { programs: 400, largest: 6, steps: 150 } as const;
