import type { Optimizer, Scalar, Tensor2D } from '@tensorflow/tfjs-core';
import type { StoredLayer } from '../../shared/policy/network/weights';
import type { Random } from '../../shared/random';
import {
  product,
  productOfData,
  randomMatrix,
  toStored,
  toVariable,
  zeroMatrix,
  type Matrix,
} from './matrices';
import { tf } from './tensorflow';

/** `sizes` runs from the inputs to the outputs. With `lastScale` 0 the network starts by adding nothing. */
export function randomLayers(sizes: readonly number[], random: Random, lastScale = 1): StoredLayer[] {
  return sizes.slice(1).map((size, depth) => ({
    weights: randomMatrix(sizes[depth], size, random, depth + 2 === sizes.length ? lastScale : 1),
    bias: zeroMatrix(1, size),
  }));
}

export interface Dropout {
  readonly rate: number;
  readonly random: Random;
}

const MASK_POOL = 1 << 20;

/** Fully connected layers with ReLU between them, while Adam trains them. Hints use `Network`, which has no dropout. */
class Perceptron {
  private readonly layers: readonly { weights: Matrix; bias: Matrix }[];
  private readonly optimizer: Optimizer;
  private readonly dropout: Dropout | undefined;
  private masks = new Float32Array(0);

  constructor(layers: readonly StoredLayer[], learningRate: number, dropout?: Dropout) {
    this.layers = layers.map(({ weights, bias }) => ({
      weights: toVariable(weights),
      bias: toVariable(bias),
    }));
    this.optimizer = tf.train.adam(learningRate);
    this.dropout = dropout;
  }

  /** The outputs for rows of inputs, row after row. */
  predict(inputs: Float32Array): Float32Array {
    return tf.tidy(() => this.forward(inputs).dataSync<'float32'>());
  }

  /** One step of Adam. `lossSlopes` is given the outputs, and returns the loss's derivative by each. */
  step(inputs: Float32Array, lossSlopes: (outputs: Float32Array) => Float32Array): void {
    const surrogateLoss = (): Scalar => {
      const outputs = this.forward(inputs);
      return tf.sum(tf.mul(outputs, tf.tensor2d(lossSlopes(outputs.dataSync<'float32'>()), outputs.shape)));
    };
    this.optimizer.minimize(surrogateLoss, false, this.variables());
  }

  store(): StoredLayer[] {
    return this.layers.map(({ weights, bias }) => ({ weights: toStored(weights), bias: toStored(bias) }));
  }

  dispose(): void {
    tf.dispose(this.variables());
    this.optimizer.dispose();
  }

  private variables(): Matrix[] {
    return this.layers.flatMap(({ weights, bias }) => [weights, bias]);
  }

  private forward(inputs: Float32Array): Tensor2D {
    const [first, ...rest] = this.layers;
    const [width] = first.weights.shape;
    const data = tf.tensor2d(inputs, [inputs.length / width, width]);
    let values: Tensor2D = tf.add(productOfData(data, first.weights), first.bias);
    for (const { weights, bias } of rest) {
      values = tf.relu(values);
      if (this.dropout)
        values = tf.mul(values, tf.tensor2d(this.mask(values.size, this.dropout), values.shape));
      values = tf.add(product(values, weights), bias);
    }
    return values;
  }

  /** A stretch of one long mask, since drawing a number for every unit would cost more than the step. */
  private mask(size: number, { rate, random }: Dropout): Float32Array {
    if (this.masks.length < size + MASK_POOL / 2) {
      this.masks = Float32Array.from({ length: size + MASK_POOL }, () =>
        random.next() < rate ? 0 : 1 / (1 - rate),
      );
    }
    const from = random.below(this.masks.length - size);
    return this.masks.slice(from, from + size);
  }
}

export type { Perceptron };

/** The layers as `train` leaves them. */
export function fitLayers(
  layers: readonly StoredLayer[],
  { learningRate, dropout }: { learningRate: number; dropout?: Dropout },
  train: (network: Perceptron) => void,
): StoredLayer[] {
  const network = new Perceptron(layers, learningRate, dropout);
  try {
    train(network);
    return network.store();
  } finally {
    network.dispose();
  }
}
