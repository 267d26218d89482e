import type { Program } from '../../language/program';
import { tokenizer } from './tokens';
import { loadMatrix, type StoredEmbedding, type StoredLstm } from './weights';

const MOST_STATES = 1 << 17;

/** The bidirectional LSTM's forward pass, with no TensorFlow. */
export class Embedding {
  readonly width: number;
  private readonly tokenize: (program: Program) => number[];
  private readonly centre: Float32Array;
  private readonly forward: Reader;
  private readonly backward: Reader;

  constructor(stored: StoredEmbedding) {
    this.tokenize = tokenizer(stored.tokens);
    this.centre = loadMatrix(stored.centre);
    this.forward = new Reader(stored.forward);
    this.backward = new Reader(stored.backward);
    this.width = 2 * stored.forward.recurrent.rows;
  }

  /** Writes the last hidden state of each direction, less the centre, into `into`, from `offset` on. */
  embed(program: Program, into: Float32Array = new Float32Array(this.width), offset = 0): Float32Array {
    const tokens = this.tokenize(program);
    into.set(this.forward.read(tokens), offset);
    into.set(this.backward.read(tokens.reverse()), offset + this.width / 2);
    for (let index = 0; index < this.width; index++) into[offset + index] -= this.centre[index];
    return into;
  }
}

/** One direction. Programs that are an edit apart share most of their text, so states are kept in a trie. */
class Reader {
  private readonly units: number;
  private readonly tokenCount: number;
  private readonly input: Float32Array;
  private readonly recurrent: Float32Array;
  private readonly children = new Map<number, number>();
  /** For each node of the trie, its hidden state and then its cell state. Node 0 is all zeros. */
  private readonly states: Float32Array;

  constructor({ input, recurrent }: StoredLstm) {
    this.units = recurrent.rows;
    this.tokenCount = input.rows;
    this.input = loadMatrix(input);
    // Laid out by unit, then by source, then by gate: the order in which `advance` reads it.
    const { units } = this;
    const stored = loadMatrix(recurrent);
    this.recurrent = stored.map(
      (_, at) => stored[((at >> 2) % units) * 4 * units + (at % 4) * units + Math.floor(at / (4 * units))],
    );
    this.states = new Float32Array(MOST_STATES * 2 * this.units);
  }

  read(tokens: readonly number[]): Float32Array {
    if (this.children.size + tokens.length >= MOST_STATES) this.children.clear();
    let node = 0;
    for (const token of tokens) {
      const key = node * this.tokenCount + token;
      let child = this.children.get(key);
      if (child === undefined) {
        child = this.children.size + 1;
        this.children.set(key, child);
        this.advance(node, token, child);
      }
      node = child;
    }
    return this.states.subarray(2 * this.units * node, 2 * this.units * node + this.units);
  }

  private advance(node: number, token: number, child: number): void {
    const { units, states, input, recurrent } = this;
    const from = 2 * units * node;
    const to = 2 * units * child;
    const width = 4 * units;
    for (let unit = 0, at = 0; unit < units; unit++) {
      const own = token * width + unit;
      let inputGate = input[own];
      let candidate = input[own + units];
      let forgetGate = input[own + 2 * units];
      let outputGate = input[own + 3 * units];
      for (let other = from; other < from + units; other++, at += 4) {
        const hidden = states[other];
        inputGate += hidden * recurrent[at];
        candidate += hidden * recurrent[at + 1];
        forgetGate += hidden * recurrent[at + 2];
        outputGate += hidden * recurrent[at + 3];
      }
      const cell = sigmoid(forgetGate) * states[from + units + unit] + sigmoid(inputGate) * tanh(candidate);
      states[to + units + unit] = cell;
      states[to + unit] = sigmoid(outputGate) * tanh(cell);
    }
  }
}

function sigmoid(value: number): number {
  return 1 / (1 + Math.exp(-value));
}

/** Quicker than Math.tanh. */
function tanh(value: number): number {
  return 2 * sigmoid(2 * value) - 1;
}
