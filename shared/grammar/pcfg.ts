/** The symbol that every whole input reduces to. */
export const START = 'Start';

/** A phrase is made of one or two symbols. */
export interface Rule {
  readonly symbol: string;
  readonly parts: readonly string[];
  readonly probability: number;
}

/** Each token has one pre-terminal: its class's name, or the token itself in quotes. */
export interface Word {
  readonly symbol: string;
  readonly token: string;
  readonly probability: number;
}

/** A probabilistic context-free grammar, as plain data. No symbol leads back to itself by one-part rules. */
export interface Pcfg {
  readonly rules: readonly Rule[];
  readonly words: readonly Word[];
}

export interface ParseTree {
  readonly symbol: string;
  /** It covers the tokens from index `from` up to, but not including, `to`. */
  readonly from: number;
  readonly to: number;
  /** Empty for a pre-terminal. */
  readonly children: readonly ParseTree[];
  /** Set for a pre-terminal. */
  readonly token?: string;
}
