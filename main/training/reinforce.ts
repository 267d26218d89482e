import type { CurvePoint } from '../../shared/bundle/training-types';
import { idealSize } from '../../shared/task/task';
import type { Observation } from '../../shared/policy/observation';
import { printProgram } from '../../shared/language/print';
import { softmax } from '../../shared/policy/network';
import { sizeOf, type Program } from '../../shared/language/program';
import type { Random } from '../../shared/random';
import { policiesOf, type Environment } from './environment';
import { concatenate } from './matrices';
import type { Perceptron } from './perceptron';
import { PAPER_EMBEDDING, type Additions, type Settings } from './settings';

export interface Practice {
  readonly environment: Environment;
  readonly network: Perceptron;
  readonly settings: Settings;
  readonly random: Random;
  /** Draws an unsolved program from S₀. */
  readonly drawStart: () => Program;
  /** What a learner makes of a program when they ignore the hint. */
  readonly slip: (program: Program) => Program;
}

interface Transition {
  readonly observation: Observation;
  readonly policy: Float32Array;
  readonly action: number;
  readonly reward: number;
  /** For keeping to the prior. It is no part of the learning curve. */
  readonly priorReward: number;
  /** Stands for all states from which about the same return is to be expected. */
  readonly outlook: string;
}

interface Episode {
  program: Program;
  text: string;
  distance: number;
  ending?: 'solved' | 'overgrown';
  readonly transitions: Transition[];
}

const MOST_ROWS_FOR_A_STEP = 32;

/** REINFORCE (the paper's equation 2), until the mean reward saturates. Returns the learning curve. */
export function reinforce(practice: Practice, onPoint: (point: CurvePoint) => void): CurvePoint[] {
  const { settings } = practice;
  const baseline = new Baseline();
  const curve: CurvePoint[] = [];
  while (!isDone(curve, settings) && practice.environment.observed < settings.mostObserved) {
    let reward = 0;
    let solved = 0;
    for (let done = 0; done < settings.window; done += settings.episodesPerUpdate) {
      const episodes = play(practice);
      update(practice, episodes, baseline);
      for (const { transitions, ending } of episodes) {
        reward += transitions.reduce((sum, transition) => sum + transition.reward, 0);
        solved += Number(ending === 'solved');
      }
    }
    const point = {
      episodes: (curve.length + 1) * settings.window,
      reward: reward / settings.window,
      solveRate: solved / settings.window,
    };
    curve.push(point);
    onPoint(point);
  }
  return curve;
}

export function isDone(curve: readonly CurvePoint[], settings: Settings): boolean {
  const episodes = curve.at(-1)?.episodes ?? 0;
  if (episodes < settings.fewestEpisodes) return false;
  const best = (points: readonly CurvePoint[]): number => Math.max(...points.map((point) => point.reward));
  const gain = best(curve.slice(-settings.patience)) - best(curve.slice(0, -settings.patience));
  return episodes >= settings.mostEpisodes || gain < settings.tolerance;
}

/** Plays a batch of episodes side by side, so that each step is one call of the network. */
function play(practice: Practice): Episode[] {
  const { environment, network, settings, random } = practice;
  const episodes = Array.from({ length: settings.episodesPerUpdate }, (): Episode => {
    const program = practice.drawStart();
    const distance = settings.additions ? 0 : environment.distance(program);
    return { program, text: printProgram(program), distance, transitions: [] };
  });
  let running = episodes;
  for (let time = 0; time < settings.horizon && running.length > 0; time++) {
    const observations = running.map(({ program, text }) => environment.observation(program, text));
    policiesOf(network, observations, true).forEach((policy, index) => {
      const turn = { observation: observations[index], policy, action: random.weighted(policy) };
      const episode = running[index];
      episode.transitions.push({
        ...turn,
        ...(settings.additions
          ? followStep(practice, settings.additions, episode, turn)
          : makeEdit(practice, episode, turn, time)),
      });
    });
    running = running.filter((episode) => !episode.ending);
  }
  return episodes;
}

type Turn = Pick<Transition, 'observation' | 'policy' | 'action'>;
type Outcome = Omit<Transition, keyof Turn>;

/** The paper's MDP: the edit is made, and rewarded by how far it leaves the program from a solution. */
function makeEdit(
  { environment, settings }: Practice,
  episode: Episode,
  { observation, action }: Turn,
  time: number,
): Outcome {
  const { rewards, horizon, mostSurplus } = settings;
  const { next, text, isSolved } = observation.choices[action];
  const distance = isSolved ? 0 : environment.distance(next);
  let reward = (isSolved ? rewards.solved : rewards.step) + rewards.distance * distance;
  if (isSolved) episode.ending = 'solved';
  if (sizeOf(next) > Math.max(idealSize(environment.context.task), PAPER_EMBEDDING.largest) + mostSurplus) {
    // The distance would go up by one at each of the steps that are left.
    const left = horizon - time - 1;
    reward += left * (reward + (rewards.distance * (left + 1)) / 2);
    episode.ending = 'overgrown';
  }
  // With no discount, the return also depends on how many steps are left.
  const outlook = `${episode.distance} ${time}`;
  Object.assign(episode, { program: next, text, distance });
  return { reward, priorReward: 0, outlook };
}

/** Clew's MDP: a simulated learner, who does not always do as they are told, pays for the step. */
function followStep(
  practice: Practice,
  additions: Additions,
  episode: Episode,
  { observation, policy, action }: Turn,
): Outcome {
  const { environment, settings, random } = practice;
  const { next, step, endText, isSolved, losses } = observation.choices[action];
  const { blocks, workingProgram, progress } = additions.losses;
  const reward =
    settings.rewards.step +
    blocks * (losses?.blocks ?? 0) +
    workingProgram * Number(losses?.workingProgram) +
    progress * Number(losses?.progress);
  const priorReward =
    additions.priorReward[observation.isLikeRated ? 'rated' : 'unrated'] *
    Math.log(softmax(observation.priors)[action] / policy[action]);
  const outlook = episode.text;
  const whim = random.next();
  const program =
    whim < additions.ignores
      ? practice.slip(episode.program)
      : whim < additions.ignores + additions.stopsShort
        ? next
        : step.to;
  if (program === step.to ? isSolved : environment.isSolved(program)) episode.ending = 'solved';
  Object.assign(episode, { program, text: program === step.to ? endText : printProgram(program) });
  return { reward, priorReward, outlook };
}

/** θ ← θ + η · Σₜ Gₜ · ∇ log π(aₜ | sₜ), where ∇ log π(a) = ∇ score(a) − Σ π(b) ∇ score(b). */
function update({ network, random }: Practice, episodes: readonly Episode[], baseline: Baseline): void {
  const rows: Float32Array[] = [];
  const slopes: number[] = [];
  for (const { transitions } of episodes) {
    let future = 0;
    for (const { observation, policy, action, reward, priorReward, outlook } of transitions.toReversed()) {
      future += reward + priorReward;
      const weight = baseline.advantage(outlook, future) / episodes.length;
      if (weight === 0) continue;
      const shares = thinned(policy, random);
      shares[action] -= 1;
      const width = observation.inputs.length / policy.length;
      shares.forEach((share, row) => {
        if (share === 0) return;
        rows.push(observation.inputs.subarray(row * width, (row + 1) * width));
        slopes.push(weight * share);
      });
    }
  }
  if (rows.length > 0) network.step(concatenate(rows), () => Float32Array.from(slopes));
}

/** π with most of its unlikely edits dropped at random and the rest weighted up, so that its mean is π. */
function thinned(policy: Float32Array, random: Random): Float32Array {
  const least = 1 / MOST_ROWS_FOR_A_STEP;
  return policy.map((share) => (share >= least ? share : random.next() < share / least ? least : 0));
}

/** The usual return for each outlook. Taking it off leaves the gradient's mean as it is, and cuts its noise. */
class Baseline {
  private readonly means = new Map<string, { mean: number; count: number }>();

  advantage(outlook: string, future: number): number {
    const { mean, count } = this.means.get(outlook) ?? { mean: future, count: 0 };
    this.means.set(outlook, { mean: mean + (future - mean) / Math.min(count + 1, 50), count: count + 1 });
    return future - mean;
  }
}
