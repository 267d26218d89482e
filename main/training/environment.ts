import { LRUCache } from 'lru-cache';
import { LOCK_COST } from '../../shared/edits/alignment';
import { Network, softmax } from '../../shared/policy/network';
import type { Setting } from '../../shared/policy/setting';
import type { View } from '../../shared/policy/view';
import { loadMatrix, type StoredLayer } from '../../shared/policy/weights';
import { printProgram } from '../../shared/program/print';
import type { Program } from '../../shared/program/program';
import { concatenate } from './matrices';
import type { Perceptron } from './perceptron';

const MOST_CACHED_CHOICES = 60_000;

/** The paper's MDP for one task. Episodes meet the same programs again and again, so views are kept. */
export class Environment {
  readonly setting: Setting;
  private readonly views = new LRUCache<string, View>({
    maxSize: MOST_CACHED_CHOICES,
    sizeCalculation: (view) => view.choices.length + 1,
  });

  constructor(setting: Setting) {
    this.setting = setting;
  }

  view(program: Program, text: string = printProgram(program)): View {
    let view = this.views.get(text);
    if (!view) this.views.set(text, (view = this.setting.observer.observe(program)));
    return view;
  }

  /** Edits to the nearest solution. */
  distance(program: Program): number {
    return this.setting.goals.nearest(program).distance % LOCK_COST;
  }
}

export function inputsOf(views: readonly View[]): Float32Array {
  return concatenate(views.map((view) => view.inputs));
}

/** π(· | s) for each view, given the network's outputs for `inputsOf(views)`. */
export function policiesFrom(views: readonly View[], outputs: Float32Array): Float32Array[] {
  let offset = 0;
  return views.map(({ priors }) => softmax(priors.map((prior) => prior + outputs[offset++])));
}

export function policiesOf(network: Perceptron, views: readonly View[], withDropout = false): Float32Array[] {
  return policiesFrom(views, network.predict(inputsOf(views), withDropout));
}

/** The policy of these layers, which later training does not change. */
export function frozenPolicy(layers: readonly StoredLayer[]): (view: View) => Float32Array {
  const network = new Network(layers);
  // A last layer of zeros adds nothing to the priors, and that is how most training starts.
  const isBlank = loadMatrix(layers[layers.length - 1].weights).every((weight) => weight === 0);
  const policies = new WeakMap<View, Float32Array>();
  return (view) => {
    const policy =
      policies.get(view) ??
      (isBlank ? softmax(view.priors) : policiesFrom([view], network.score(view.inputs))[0]);
    policies.set(view, policy);
    return policy;
  };
}
