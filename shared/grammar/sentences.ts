import { getOrCreate, groupBy } from '../collections';
import { START, type Pcfg } from './pcfg';

export interface Sentence {
  readonly tokens: readonly string[];
  /** That of its most likely parse. */
  readonly probability: number;
}

/** Every sentence of this length that the grammar accepts. For a short length, that costs less than a few parses. */
export function listSentences({ rules, words }: Pcfg, length: number): readonly Sentence[] {
  const rulesOf = groupBy(rules, ({ symbol }) => symbol);
  const wordsOf = groupBy(words, ({ symbol }) => symbol);
  const known = new Map<string, readonly Sentence[]>();
  const expand = (symbol: string, size: number): readonly Sentence[] =>
    getOrCreate(known, `${size} ${symbol}`, () => {
      const best = new Map<string, Sentence>();
      const offer = (tokens: readonly string[], probability: number): void => {
        const key = tokens.join('\n');
        if (probability > (best.get(key)?.probability ?? 0)) best.set(key, { tokens, probability });
      };
      if (size === 1) for (const word of wordsOf.get(symbol) ?? []) offer([word.token], word.probability);
      for (const { parts, probability } of rulesOf.get(symbol) ?? []) {
        if (parts.length === 1)
          for (const only of expand(parts[0], size)) offer(only.tokens, probability * only.probability);
        for (let split = 1; parts.length === 2 && split < size; split++) {
          for (const left of expand(parts[0], split))
            for (const right of expand(parts[1], size - split))
              offer([...left.tokens, ...right.tokens], probability * left.probability * right.probability);
        }
      }
      return [...best.values()];
    });
  return expand(START, length);
}
