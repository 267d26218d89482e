import type { FittedStyle } from '../../shared/policy/style/shipped-style';
import type { StoredEmbedding, StoredLayer } from '../../shared/policy/network/weights';

/** How REINFORCE runs. Each method has its own values. */
export interface Settings {
  readonly learningRate: number;
  readonly episodesPerUpdate: number;
  /** An episode ends after this many steps. */
  readonly horizon: number;
  /** The mean reward is compared from one window of this many episodes to the next. */
  readonly window: number;
  /** The reward has saturated after this many windows in which it beat its best by less than `tolerance`. */
  readonly patience: number;
  readonly tolerance: number;
  readonly fewestEpisodes: number;
  readonly mostEpisodes: number;
  /** Bounds the work on long programs: each new program that is observed counts its size. */
  readonly mostObserved: number;
}

/** Leaves out REINFORCE on the task itself. */
export const NO_PRACTICE: Partial<Settings> = { mostEpisodes: 0 };

/** For tests, cross-validation and ablations. */
export interface Experiment {
  readonly settings?: Partial<Settings>;
  /** Spares the paper's method from learning its embedding. */
  readonly embedding?: StoredEmbedding;
  /** Stands in for the shipped teaching style. */
  readonly style?: FittedStyle;
  /** Stands in for the shipped network, which REINFORCE starts from. With null it starts from nothing. */
  readonly practice?: readonly StoredLayer[] | null;
  /** Gives the network of Clew's method an embedding to see, beside the traits of steps. */
  readonly stepEmbedding?: StoredEmbedding;
  /** Leaves the simulated class out. */
  readonly randomStarts?: boolean;
}
