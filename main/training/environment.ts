import { LRUCache } from 'lru-cache';
import { MISPLACED_COST } from '../../shared/edits/alignment';
import { softmax } from '../../shared/policy/network';
import type { PolicyContext } from '../../shared/policy/context';
import type { Observation } from '../../shared/policy/observation';
import { isSolved } from '../../shared/task/task';
import { printProgram } from '../../shared/language/print';
import { sizeOf, type Program } from '../../shared/language/program';
import { concatenate } from './matrices';
import type { Perceptron } from './perceptron';

const MOST_CACHED_CHOICES = 60_000;

/** The paper's MDP for one task. Episodes meet the same programs again and again, so observations are kept. */
export class Environment {
  readonly context: PolicyContext;
  /** The sizes of the programs that it has had to observe, added up. */
  observed = 0;
  private readonly observations = new LRUCache<string, Observation>({
    maxSize: MOST_CACHED_CHOICES,
    sizeCalculation: (observation) => observation.choices.length + 1,
  });

  constructor(context: PolicyContext) {
    this.context = context;
  }

  observation(program: Program, text: string = printProgram(program)): Observation {
    let observation = this.observations.get(text);
    if (observation) return observation;
    this.observations.set(text, (observation = this.context.observer.observe(program)));
    this.observed += sizeOf(program);
    return observation;
  }

  isSolved(program: Program): boolean {
    return isSolved(this.context.task, program);
  }

  /** Edits to the nearest solution. */
  distance(program: Program): number {
    return this.context.targets.nearest(program).distance % MISPLACED_COST;
  }
}

export function inputsOf(observations: readonly Observation[]): Float32Array {
  return concatenate(observations.map((observation) => observation.inputs));
}

/** π(· | s) for each observation, given the network's outputs for `inputsOf(observations)`. */
export function policiesFrom(observations: readonly Observation[], outputs: Float32Array): Float32Array[] {
  let offset = 0;
  return observations.map(({ priors }) => softmax(priors.map((prior) => prior + outputs[offset++])));
}

export function policiesOf(
  network: Perceptron,
  observations: readonly Observation[],
  withDropout = false,
): Float32Array[] {
  return policiesFrom(observations, network.predict(inputsOf(observations), withDropout));
}
