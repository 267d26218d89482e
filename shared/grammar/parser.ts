import { bestDerivation, createForestParser, type Derivation } from './forest';
import type { ParseTree, Pcfg } from './pcfg';

export interface Parse {
  /** The probability of the most likely parse. It is 0 only if there is none. */
  readonly probability: number;
  readonly tree?: ParseTree;
}

export interface Parser {
  parse(tokens: readonly string[]): Parse;
}

export function createParser({ rules, words }: Pcfg): Parser {
  const wordsByToken = new Map(words.map((word) => [word.token, word]));
  const logProbabilities = rules.map((rule) => Math.log(rule.probability));
  const parseForest = createForestParser(rules);
  return {
    parse(tokens) {
      const found = tokens.flatMap((token) => wordsByToken.get(token) ?? []);
      const forest = found.length === tokens.length && parseForest(found.map((word) => word.symbol));
      if (!forest) return { probability: 0 };
      const best = bestDerivation(forest, logProbabilities);
      const product = found.reduce((rest, word) => rest * word.probability, Math.exp(best.logProbability));
      return { probability: Math.max(product, Number.MIN_VALUE), tree: toTree(best, tokens) };
    },
  };
}

function toTree({ forest: { symbol, from, to }, parts }: Derivation, tokens: readonly string[]): ParseTree {
  return parts.length === 0
    ? { symbol, from, to, children: [], token: tokens[from] }
    : { symbol, from, to, children: parts.map((part) => toTree(part, tokens)) };
}
