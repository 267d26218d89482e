/** The rewards of the paper's section 4.2.2. */
export interface Rewards {
  readonly solved: number;
  readonly step: number;
  /** For each edit that still lies between the new program and a solution. */
  readonly distance: number;
}

export interface Settings {
  readonly hiddenLayers: readonly number[];
  /** At 0 the network starts by adding nothing to the priors. */
  readonly lastLayerScale: number;
  readonly dropout: number;
  /** The learning rates of cross-entropy pre-training, and of REINFORCE. */
  readonly imitationRate: number;
  readonly learningRate: number;
  readonly episodesPerUpdate: number;
  /** An episode ends after this many edits. */
  readonly horizon: number;
  /** … or when the program has this many blocks too many. It is then charged as if it went on growing. */
  readonly mostSurplus: number;
  readonly rewards: Rewards;
  /** The mean reward is compared from one window of this many episodes to the next. */
  readonly window: number;
  /** The reward has saturated after this many windows in which it beat its best by less than `tolerance`. */
  readonly patience: number;
  readonly tolerance: number;
  readonly fewestEpisodes: number;
  readonly mostEpisodes: number;
  /** Bounds the work on tasks with long solutions. */
  readonly mostSteps: number;
  /** What Clew adds to the paper's REINFORCE. */
  readonly additions?: {
    /** The reward for each unit of log-probability that the pre-trained policy gives an edit, over this one. */
    readonly styleReward: number;
    /** For coming back to a program, which also ends the episode. */
    readonly loopReward: number;
    /** Later rewards count this much less for each step, which keeps credit close to its cause. */
    readonly discount: number;
  };
}

const ZERO_SHOT_REWARDS: Rewards = { solved: 100, step: -1, distance: -1 };
const GENTLE_REWARDS: Rewards = { solved: 20, step: -1, distance: -0.05 };

/** The paper gives no learning rates, batch, bound on size or test of saturation. Those are ours. */
export const PAPER: Settings = {
  hiddenLayers: [128, 128, 128, 40],
  lastLayerScale: 1,
  dropout: 0.1,
  imitationRate: 1e-3,
  learningRate: 7e-4,
  episodesPerUpdate: 10,
  horizon: 20,
  mostSurplus: 2,
  rewards: ZERO_SHOT_REWARDS,
  window: 500,
  patience: 3,
  tolerance: 1,
  fewestEpisodes: 5_000,
  mostEpisodes: 20_000,
  mostSteps: Infinity,
};

export const PAPER_WITH_DATA: Settings = {
  ...PAPER,
  rewards: GENTLE_REWARDS,
  fewestEpisodes: 2_000,
  mostEpisodes: 2_000,
};

/** The policy is always pre-trained, so it takes the paper's gentler rewards. */
export const CLEW: Settings = {
  hiddenLayers: [24],
  lastLayerScale: 0,
  dropout: 0,
  imitationRate: 0.01,
  learningRate: 0.001,
  episodesPerUpdate: 16,
  horizon: 20,
  mostSurplus: Infinity,
  rewards: GENTLE_REWARDS,
  window: 64,
  patience: 1,
  tolerance: 0.5,
  fewestEpisodes: 256,
  mostEpisodes: 1_024,
  mostSteps: 8_000,
  additions: { styleReward: 6, loopReward: -30, discount: 0.5 },
};

/** Cross-entropy pre-training on demonstrated edits, as in the paper's section 4.2.2. */
export const IMITATION = {
  epochs: 20,
  batch: 32,

  mostExamples: 2_000,
} as const;

/** The paper's embedding is learned for each task, from this many programs of up to this size. */
export const PAPER_EMBEDDING = { programs: 400, largest: 6, steps: 150 } as const;
