import type { Losses } from '../../shared/policy/observation';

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
  /** An episode ends after this many steps. */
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
  /** Bounds the work on long programs: each new program that is observed counts its size. */
  readonly mostObserved: number;
  /** What Clew adds to the paper's REINFORCE. */
  readonly additions?: Additions;
}

export interface Additions {
  /** The reward for each block thrown away, for breaking a program that worked, and for getting less far. */
  readonly losses: Readonly<Record<keyof Losses, number>>;
  /**
   * The reward for each unit of log-probability that the prior gives a step, over this policy: on programs like
   * those that teachers have rated, and on others.
   */
  readonly priorReward: { readonly rated: number; readonly unrated: number };
  /** The chances that a simulated learner makes only a step's first edit, and that they go their own way. */
  readonly stopsShort: number;
  readonly ignores: number;
  /** Episodes start from this many programs, again and again, so that each has a baseline. */
  readonly starts: number;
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
  mostObserved: Infinity,
};

export const PAPER_WITH_DATA: Settings = {
  ...PAPER,
  rewards: GENTLE_REWARDS,
  fewestEpisodes: 2_000,
  mostEpisodes: 2_000,
};

/** The return is the learner's cost: one for each step, and what the steps take from them. */
export const CLEW: Settings = {
  hiddenLayers: [16],
  lastLayerScale: 0,
  dropout: 0,
  imitationRate: 0.01,
  learningRate: 0.006,
  episodesPerUpdate: 48,
  horizon: 20,
  mostSurplus: Infinity,
  rewards: { solved: -1, step: -1, distance: 0 },
  window: 192,
  patience: 2,
  tolerance: 0.02,
  fewestEpisodes: 576,
  mostEpisodes: 1_152,
  mostObserved: 3_000,
  additions: {
    losses: { blocks: -1, workingProgram: -0.5, progress: -0.25 },
    priorReward: { rated: 1.6, unrated: 0.3 },
    stopsShort: 0.03,
    ignores: 0.01,
    starts: 64,
  },
};

/** Observing a program costs about the cube of the solution's size, so a long solution gets less practice. */
const LARGEST_WITH_FULL_PRACTICE = 24;

export function clewSettings(solutionSize: number): Settings {
  if (solutionSize <= LARGEST_WITH_FULL_PRACTICE)
    return { ...CLEW, horizon: Math.max(CLEW.horizon, solutionSize + 10) };
  const scaled = (count: number): number =>
    Math.max(2, Math.round(count * (LARGEST_WITH_FULL_PRACTICE / solutionSize) ** 2));
  const episodesPerUpdate = scaled(CLEW.episodesPerUpdate);
  const additions = CLEW.additions && { ...CLEW.additions, starts: scaled(CLEW.additions.starts) };
  return {
    ...CLEW,
    episodesPerUpdate,
    window: 2 * episodesPerUpdate,
    horizon: scaled(CLEW.horizon) + 4,
    additions,
  };
}

/** Leaves REINFORCE out. */
export const NO_PRACTICE: Partial<Settings> = { fewestEpisodes: 0, mostEpisodes: 0 };

/** Cross-entropy pre-training on demonstrated edits, as in the paper's section 4.2.2. */
export const IMITATION = {
  epochs: 20,
  batch: 32,

  mostExamples: 2_000,
} as const;

/** The paper's embedding is learned for each task, from this many programs of up to this size. */
export const PAPER_EMBEDDING = { programs: 400, largest: 6, steps: 150 } as const;
