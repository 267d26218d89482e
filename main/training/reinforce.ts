import type { CurvePoint, TrainingProgress } from '../../shared/bundle/training-types';
import type { Program } from '../../shared/language/program';
import type { Observation } from '../../shared/policy/observation';
import type { Random } from '../../shared/random';
import { inputsOf, policiesFrom, type Environment } from './environment';
import { concatenate } from './matrices';
import type { Perceptron } from './perceptron';
import type { Settings } from './settings';

/** A Markov decision process, whose states are programs. */
export interface Mdp {
  /** Draws an unsolved program. */
  start(): Program;
  step(program: Program, action: Action, time: number): Outcome;
}

/** The choice at `index`, drawn from `policy`. */
export interface Action {
  readonly observation: Observation;
  readonly policy: Float32Array;
  readonly index: number;
}

export interface Outcome {
  readonly program: Program;
  readonly ending?: 'solved' | 'abandoned';
  readonly reward: number;
  /** A further reward, which is no part of the learning curve. */
  readonly bonus: number;
  /** The same for all states from which about the same return is to be expected. */
  readonly baselineKey: string;
}

export interface Practice {
  readonly environment: Environment;
  readonly mdp: Mdp;
  readonly network: Perceptron;
  readonly settings: Settings;
  readonly random: Random;
}

type Episode = { readonly action: Action; readonly outcome: Outcome }[];

const MOST_ROWS_FOR_A_STEP = 32;
/** A baseline is a running mean of about this many returns. */
const BASELINE_MEMORY = 50;

/** REINFORCE (the paper's equation 2), until the mean reward saturates. Returns the learning curve. */
export function reinforce(
  practice: Practice,
  onProgress: (progress: TrainingProgress) => void,
): CurvePoint[] {
  const { settings, environment } = practice;
  const { window } = settings;
  const baseline = new Baseline();
  const curve: CurvePoint[] = [];
  while (!isDone(curve, settings) && environment.observed < settings.mostObserved) {
    let reward = 0;
    let solved = 0;
    for (let played = 0; played < window; played += settings.episodesPerUpdate) {
      const episodes = play(practice);
      update(practice, episodes, baseline);
      for (const { outcome } of episodes.flat()) {
        reward += outcome.reward;
        if (outcome.ending === 'solved') solved++;
      }
    }
    const point = {
      episodes: (curve.length + 1) * window,
      reward: reward / window,
      solveRate: solved / window,
    };
    curve.push(point);
    // The end cannot be foreseen, so at least one window is always taken to be left.
    const share = point.episodes / Math.max(settings.fewestEpisodes, point.episodes + window);
    onProgress({ stage: 'practising', fraction: 0.15 + 0.8 * share, point });
  }
  return curve;
}

export function isDone(curve: readonly CurvePoint[], settings: Settings): boolean {
  const episodes = curve.at(-1)?.episodes ?? 0;
  if (episodes >= settings.mostEpisodes) return true;
  const best = (points: readonly CurvePoint[]): number => Math.max(...points.map((point) => point.reward));
  const gain = best(curve.slice(-settings.patience)) - best(curve.slice(0, -settings.patience));
  return episodes >= settings.fewestEpisodes && gain < settings.tolerance;
}

/** Plays a batch of episodes side by side, so that each step is one call of the network. */
function play({ environment, mdp, network, settings, random }: Practice): Episode[] {
  const episodes = Array.from({ length: settings.episodesPerUpdate }, (): Episode => []);
  let running = episodes.map((episode) => ({ episode, program: mdp.start() }));
  for (let time = 0; time < settings.horizon && running.length > 0; time++) {
    const observations = running.map(({ program }) => environment.observe(program));
    const policies = policiesFrom(observations, network.predict(inputsOf(observations)));
    running = running.flatMap(({ episode, program }, row) => {
      const action = {
        observation: observations[row],
        policy: policies[row],
        index: random.weighted(policies[row]),
      };
      const outcome = mdp.step(program, action, time);
      episode.push({ action, outcome });
      return outcome.ending ? [] : [{ episode, program: outcome.program }];
    });
  }
  return episodes;
}

/** θ ← θ + η · Σₜ Gₜ · ∇ log π(aₜ | sₜ), where ∇ log π(a) = ∇ score(a) − Σ π(b) ∇ score(b). */
function update(
  { environment: { width }, network, random }: Practice,
  episodes: readonly Episode[],
  baseline: Baseline,
): void {
  const rows: Float32Array[] = [];
  const slopes: number[] = [];
  for (const episode of episodes) {
    let future = 0;
    for (const { action, outcome } of episode.toReversed()) {
      future += outcome.reward + outcome.bonus;
      const weight = baseline.advantage(outcome.baselineKey, future) / episodes.length;
      if (weight === 0) continue;
      const shares = sparsified(action.policy, random);
      shares[action.index] -= 1;
      shares.forEach((share, row) => {
        if (share === 0) return;
        rows.push(action.observation.inputs.subarray(row * width, (row + 1) * width));
        slopes.push(weight * share);
      });
    }
  }
  if (rows.length > 0) network.step(concatenate(rows), () => Float32Array.from(slopes));
}

/** π with most of its unlikely choices dropped at random and the rest weighted up, so that its mean is π. */
function sparsified(policy: Float32Array, random: Random): Float32Array {
  const least = 1 / MOST_ROWS_FOR_A_STEP;
  return policy.map((share) => {
    if (share >= least) return share;
    return random.next() < share / least ? least : 0;
  });
}

/** The usual return for each key. Taking it off leaves the gradient's mean as it is, and cuts its noise. */
class Baseline {
  private readonly means = new Map<string, { mean: number; count: number }>();

  advantage(key: string, future: number): number {
    const { mean, count } = this.means.get(key) ?? { mean: future, count: 0 };
    const advantage = future - mean;
    this.means.set(key, { mean: mean + advantage / Math.min(count + 1, BASELINE_MEMORY), count: count + 1 });
    return advantage;
  }
}
