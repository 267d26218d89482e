import { loadMatrix, type StoredLayer } from './weights';

/** The scoring network's forward pass, with no TensorFlow. */
export class Network {
  private readonly layers: readonly { weights: Float32Array; bias: Float32Array; output: Float32Array }[];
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
  score(inputs: Float32Array): Float32Array {
    const { width } = this;
    return Float32Array.from(
      { length: inputs.length / width },
      (_, row) => this.forward(inputs.subarray(row * width, (row + 1) * width))[0],
    );
  }

  /** The result is overwritten by the next call. */
  forward(row: Float32Array): Float32Array {
    let input = row;
    this.layers.forEach(({ weights, bias, output }, depth) => {
      output.set(bias);
      for (let from = 0; from < input.length; from++) {
        const value = input[from];
        if (value === 0 || (depth > 0 && value < 0)) continue;
        const offset = from * output.length;
        for (let to = 0; to < output.length; to++) output[to] += value * weights[offset + to];
      }
      input = output;
    });
    return input;
  }
}

export function softmax(scores: Float32Array): Float32Array {
  const highest = scores[argmax(scores)];
  const weights = scores.map((score) => Math.exp(score - highest));
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  return weights.map((weight) => weight / total);
}

/** The first of the highest. */
export function argmax(scores: ArrayLike<number>): number {
  let best = 0;
  for (let index = 1; index < scores.length; index++) if (scores[index] > scores[best]) best = index;
  return best;
}
