import { base64 } from '@scure/base';

/** A matrix in row order, as base64 of little-endian 32-bit floats. */
export interface StoredMatrix {
  readonly rows: number;
  readonly columns: number;
  readonly data: string;
}

/** `output = input × weights + bias`. Every layer but the last is followed by ReLU. */
export interface StoredLayer {
  readonly weights: StoredMatrix;
  readonly bias: StoredMatrix;
}

/** One direction. Columns are the input gate, candidate, forget gate and output gate, in that order. */
export interface StoredLstm {
  /** A row for each token, with the bias added in. */
  readonly input: StoredMatrix;
  readonly recurrent: StoredMatrix;
}

export interface StoredEmbedding {
  readonly tokens: readonly string[];
  readonly forward: StoredLstm;
  readonly backward: StoredLstm;
  /** One row, taken off every point. Distances stay the same, and REINFORCE stalls on inputs far from zero. */
  readonly centre: StoredMatrix;
}

/** A row for each circumstance and a column for each trait. */
export interface StoredStyle {
  readonly circumstances: readonly string[];
  readonly traits: readonly string[];
  readonly weights: StoredMatrix;
}

/** From `program`, hints take one of `next`. All are canonical text. */
export interface Followed {
  readonly program: string;
  readonly next: readonly string[];
}

export interface StoredPolicy {
  /** Null in Clew's method, whose network sees the traits of steps. */
  readonly embedding: StoredEmbedding | null;
  /** The shipped one, unless data has corrected it. Null in the paper's method, whose network sees the two embeddings alone. */
  readonly style: 'shipped' | StoredStyle | null;
  readonly layers: readonly StoredLayer[];
  /** Examples that hints follow on their own programs. */
  readonly followed?: readonly Followed[];
  /** Teachers' examples have corrected the style for this task, so it is trusted on every program. */
  readonly isTaught?: boolean;
}

export function storeMatrix(values: Float32Array, rows: number, columns: number): StoredMatrix {
  return { rows, columns, data: base64.encode(new Uint8Array(values.slice().buffer)) };
}

export function loadMatrix({ data }: StoredMatrix): Float32Array {
  return new Float32Array(base64.decode(data).slice().buffer);
}
