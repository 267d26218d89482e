import type { Scalar, Tensor2D } from '@tensorflow/tfjs-core';
import { Aligner, type EditCosts } from '../../../shared/edits/alignment';
import { outlineOf } from '../../../shared/edits/outline';
import { tokenizer } from '../../../shared/policy/network/tokens';
import {
  loadMatrix,
  storeMatrix,
  type StoredEmbedding,
  type StoredLstm,
  type StoredMatrix,
} from '../../../shared/policy/network/weights';
import type { Program } from '../../../shared/language/program';
import type { Random } from '../../../shared/random';
import { product, productOfData, randomMatrix, toStored, toVariable, type Matrix } from '../matrices';
import { tf } from '../tensorflow';

/** Two directions of 20 units give the paper's 40 dimensions. */
const UNITS = 20;
const SAMPLES_TO_CENTRE = 10;
const FORGET_BIAS = 3;
const LEARNING_RATE = 0.02;

interface Lstm {
  readonly input: Matrix;
  readonly recurrent: Matrix;
}

/** Programs with the distance between each pair of them, row after row. */
export interface DistanceSample {
  readonly programs: readonly Program[];
  readonly distances: Float32Array;
}

/** Edits cost differently in the two directions and a Euclidean distance cannot, so it is the mean. */
export function measureSample(programs: readonly Program[], costs?: EditCosts): DistanceSample {
  const outlines = programs.map((program) => outlineOf(program));
  const distances = new Float32Array(programs.length ** 2);
  programs.forEach((program, to) => {
    const aligner = new Aligner(program, costs);
    outlines.forEach((outline, from) => {
      const half = aligner.distanceFrom(outline) / 2;
      distances[from * programs.length + to] += half;
      distances[to * programs.length + from] += half;
    });
  });
  return { programs, distances };
}

/** The paper's section 4.2.1: a bidirectional LSTM, trained so that ‖φ(s) − φ(s′)‖ is their edit distance. */
export function trainEmbedding(
  tokens: readonly string[],
  sampleAt: (step: number) => DistanceSample,
  steps: number,
  random: Random,
): StoredEmbedding {
  const [forward, backward] = [0, 1].map(() => ({
    input: toVariable(startingInput(tokens.length, random)),
    recurrent: toVariable(randomMatrix(UNITS, 4 * UNITS, random, 0.5)),
  }));
  const variables = [forward.input, forward.recurrent, backward.input, backward.recurrent];
  const optimizer = tf.train.adam(LEARNING_RATE);
  const tokenize = tokenizer(tokens);
  const embed = (programs: readonly Program[]): Tensor2D => {
    const texts = programs.map(tokenize);
    const reversed = texts.map((text) => text.toReversed());
    return tf.concat([lastStates(forward, texts), lastStates(backward, reversed)], 1);
  };
  for (let step = 0; step < steps; step++) {
    const { programs, distances } = sampleAt(step);
    const loss = (): Scalar => {
      const wanted = tf.tensor2d(distances, [programs.length, programs.length]);
      // The error is relative, or the few near pairs, which matter most to a policy, would count for nothing.
      const errors = tf.div(tf.sub(distancesBetween(embed(programs)), wanted), tf.maximum(wanted, 1));
      return tf.mean(tf.square(errors));
    };
    optimizer.minimize(loss, false, variables);
  }
  const typical = Array.from(
    { length: SAMPLES_TO_CENTRE },
    (_, index) => sampleAt(steps + index).programs,
  ).flat();
  const centre = tf.tidy(() => tf.mean<Tensor2D>(embed(typical), 0, true));
  const store = ({ input, recurrent }: Lstm): StoredLstm => ({
    input: toStored(input),
    recurrent: toStored(recurrent),
  });
  const embedding = {
    tokens: [...tokens],
    forward: store(forward),
    backward: store(backward),
    centre: toStored(centre),
  };
  tf.dispose([...variables, centre]);
  optimizer.dispose();
  return embedding;
}

/** The forget gates start open, so the LSTM begins by counting blocks, and a small edit is a small step. */
function startingInput(tokenCount: number, random: Random): StoredMatrix {
  const drawn = randomMatrix(tokenCount, 4 * UNITS, random, 2);
  const isForgetGate = (index: number): boolean => Math.floor(index / UNITS) % 4 === 2;
  const values = loadMatrix(drawn).map((value, index) => (isForgetGate(index) ? value + FORGET_BIAS : value));
  return storeMatrix(values, drawn.rows, drawn.columns);
}

/** The last hidden state for each text. Texts are lined up at their ends, and held at zero until they begin. */
export function lastStates({ input, recurrent }: Lstm, texts: readonly (readonly number[])[]): Tensor2D {
  const length = Math.max(...texts.map((text) => text.length));
  let hidden: Tensor2D = tf.zeros([texts.length, UNITS]);
  let cell = hidden;
  const [tokenCount] = input.shape;
  for (let left = length; left > 0; left--) {
    // One-hot times a matrix, because wasm has no gradient for a look-up.
    const oneHot = new Float32Array(texts.length * tokenCount);
    texts.forEach((text, row) => {
      if (text.length >= left) oneHot[row * tokenCount + text[text.length - left]] = 1;
    });
    // With no token and no state, the candidate is zero, and so the state stays zero.
    const tokens = tf.tensor2d(oneHot, [texts.length, tokenCount]);
    const gates = tf.add(productOfData(tokens, input), product(hidden, recurrent));
    const [inputGate, candidate, forgetGate, outputGate] = tf.split(gates, 4, 1);
    cell = tf.add(tf.mul(tf.sigmoid(forgetGate), cell), tf.mul(tf.sigmoid(inputGate), tf.tanh(candidate)));
    hidden = tf.mul(tf.sigmoid(outputGate), tf.tanh(cell));
  }
  return hidden;
}

function distancesBetween(points: Tensor2D): Tensor2D {
  const squares = tf.sum(tf.square(points), 1, true);
  const squared = tf.sub(
    tf.add(squares, tf.transpose(squares)),
    tf.mul(2, product(points, tf.transpose(points))),
  );
  // The small term keeps the slope of the root finite where a program meets itself.
  return tf.sqrt(tf.add(tf.relu(squared), 1e-3)) as Tensor2D;
}
