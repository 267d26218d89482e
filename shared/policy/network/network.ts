import { loadMatrix, type StoredLayer } from './weights';

interface Layer {
  readonly weights: Float32Array;
  readonly bias: Float32Array;
  readonly output: Float32Array;
}

/** The scoring network's forward pass, with no TensorFlow. */
export class Network {
  private readonly layers: readonly Layer[];
  private readonly width: number;

  constructor(layers: readonly StoredLayer[]) {
    this.width = layers[0].weights.rows;
    this.layers = layers.map(({ weights, bias }) => ({
      weights: loadMatrix(weights),
      bias: loadMatrix(bias),
      output: new Float32Array(weights.columns),
    }));
  }

  /** One score for each row of `inputs`. */
  score(inputs: ArrayLike<number>): number[] {
    const scores: number[] = [];
    for (let offset = 0; offset < inputs.length; offset += this.width)
      scores.push(this.forward(inputs, offset)[0]);
    return scores;
  }

  /** The result is overwritten by the next call. */
  forward(inputs: ArrayLike<number>, offset = 0): Float32Array {
    const [first, ...later] = this.layers;
    first.output.set(first.bias);
    for (let from = 0; from < this.width; from++) {
      if (inputs[offset + from] !== 0) addRow(first, from, inputs[offset + from]);
    }
    let input = first.output;
    for (const layer of later) {
      layer.output.set(layer.bias);
      for (let from = 0; from < input.length; from++) if (input[from] > 0) addRow(layer, from, input[from]);
      input = layer.output;
    }
    return input;
  }
}

function addRow({ weights, output }: Layer, row: number, times: number): void {
  const offset = row * output.length;
  for (let to = 0; to < output.length; to++) output[to] += times * weights[offset + to];
}

export function softmax(scores: ArrayLike<number>): Float32Array {
  const highest = scores[argmax(scores)];
  const chances = new Float32Array(scores.length);
  let total = 0;
  for (let index = 0; index < scores.length; index++)
    total += chances[index] = Math.exp(scores[index] - highest);
  for (let index = 0; index < scores.length; index++) chances[index] /= total;
  return chances;
}

/** The first of the highest. */
export function argmax(scores: ArrayLike<number>): number {
  let best = 0;
  for (let index = 1; index < scores.length; index++) if (scores[index] > scores[best]) best = index;
  return best;
}
