import type { GradSaveFunc, Rank, Tensor, Tensor2D, Variable } from '@tensorflow/tfjs-core';
import { loadMatrix, storeMatrix, type StoredMatrix } from '../../shared/policy/network/weights';
import type { Random } from '../../shared/random';
import { tf } from './tensorflow';

export type Matrix = Variable<Rank.R2>;

/** `a × b`. Its gradient transposes first, since wasm is quick only at untransposed products. */
export const product = tf.customGrad((...inputs) => {
  const [a, b, save] = inputs as [Tensor2D, Tensor2D, GradSaveFunc];
  save([a, b]);
  return {
    value: tf.matMul(a, b),
    gradFunc: (dy: Tensor, [left, right]: Tensor[]) => [
      tf.matMul(dy, tf.transpose(right)),
      tf.matMul(tf.transpose(left), dy),
    ],
  };
}) as (a: Tensor2D, b: Tensor2D) => Tensor2D;

/** `data × weights`, sparing the gradient of `data`, which would be the largest product of a step. */
export function productOfData(data: Tensor2D, weights: Tensor2D): Tensor2D {
  return tf.customGrad((_weights, save) => {
    (save as GradSaveFunc)([data]);
    return {
      value: tf.matMul(data, weights),
      gradFunc: (dy: Tensor, [saved]: Tensor[]) => tf.transpose(tf.matMul(tf.transpose(dy), saved)),
    };
  })(weights) as Tensor2D;
}

/** Glorot's uniform start, times `scale`. */
export function randomMatrix(rows: number, columns: number, random: Random, scale = 1): StoredMatrix {
  const bound = scale * Math.sqrt(6 / (rows + columns));
  return storeMatrix(
    Float32Array.from({ length: rows * columns }, () => (2 * random.next() - 1) * bound),
    rows,
    columns,
  );
}

export function zeroMatrix(rows: number, columns: number): StoredMatrix {
  return storeMatrix(new Float32Array(rows * columns), rows, columns);
}

export function toVariable(stored: StoredMatrix): Matrix {
  return tf.tidy(() => tf.variable(tf.tensor2d(loadMatrix(stored), [stored.rows, stored.columns])));
}

export function toStored(matrix: Tensor2D): StoredMatrix {
  return storeMatrix(matrix.dataSync<'float32'>(), ...matrix.shape);
}

export function concatenate(parts: readonly Float32Array[]): Float32Array {
  const whole = new Float32Array(parts.reduce((length, part) => length + part.length, 0));
  let offset = 0;
  for (const part of parts) {
    whole.set(part, offset);
    offset += part.length;
  }
  return whole;
}
