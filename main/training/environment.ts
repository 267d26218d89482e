import { LRUCache } from 'lru-cache';
import { getOrCreate } from '../../shared/collections';
import { MISPLACED_COST } from '../../shared/edits/alignment';
import { printProgram } from '../../shared/language/print';
import { sizeOf, type Program } from '../../shared/language/program';
import type { PolicyContext } from '../../shared/policy/context';
import { softmax } from '../../shared/policy/network/network';
import type { Observation, Observer } from '../../shared/policy/observation';
import { concatenate } from './matrices';

const MOST_CACHED_CHOICES = 60_000;

/** One task, as its policy sees it. Episodes meet the same programs again and again, so observations are kept. */
export class Environment implements Observer {
  readonly width: number;
  /** The sizes of the programs that it has had to observe, added up. */
  observed = 0;
  private readonly observations = new LRUCache<string, Observation>({
    maxSize: MOST_CACHED_CHOICES,
    sizeCalculation: (observation) => observation.choices.length + 1,
  });

  constructor(readonly context: PolicyContext) {
    this.width = context.observer.width;
  }

  observe(program: Program): Observation {
    return getOrCreate<string, Observation>(this.observations, printProgram(program), () => {
      this.observed += sizeOf(program);
      return this.context.observer.observe(program);
    });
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
