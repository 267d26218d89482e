/** While the structure is learned, symbols are numbers: the pre-terminals, then the start, then phrases. */
export interface CountedRule {
  readonly symbol: number;
  readonly parts: readonly number[];
  /** How much of the corpus uses it. */
  count: number;
}

export interface WeightedInput {
  symbols: readonly number[];
  readonly weight: number;
}

/** A symbol gets a recursive rule when this share of its runs are longer than one. */
const OFTEN = 0.2;
/** More than the number of symbols, so that several pack into one key. */
export const BASE = 2 ** 15;

/** Li et al.'s greedy structure hypothesiser: adds rules and rewrites the inputs until each is one symbol. */
export function hypothesiseRules(corpus: readonly WeightedInput[], start: number): CountedRule[] {
  const rules: CountedRule[] = [];
  const inputs = corpus.map((input) => ({ ...input }));
  let lastSymbol = start;
  const addRule = (symbol: number, ...parts: number[]): CountedRule => {
    const rule = { symbol, parts, count: 0 };
    rules.push(rule);
    return rule;
  };

  /** Replaces each match of `first`, with each match of `rest` that follows it. */
  const rewrite = (first: CountedRule, rest?: CountedRule): void => {
    const [left, right] = first.parts;
    for (const input of inputs) {
      const { symbols, weight } = input;
      if (!symbols.includes(left)) continue;
      const rewritten: number[] = [];
      for (let index = 0; index < symbols.length; index++) {
        const isMatch = symbols[index] === left && (first.parts.length === 1 || symbols[index + 1] === right);
        rewritten.push(isMatch ? first.symbol : symbols[index]);
        if (!isMatch) continue;
        first.count += weight;
        index += first.parts.length - 1;
        for (; rest && symbols[index + 1] === left; index++) rest.count += weight;
      }
      input.symbols = rewritten;
    }
  };

  // Only phrases are merged later, so each pre-terminal gets a phrase to stand for it.
  for (let preTerminal = 0; preTerminal < start; preTerminal++) rewrite(addRule(++lastSymbol, preTerminal));
  for (;;) {
    const repeated = findOftenRepeated(inputs);
    const pair = repeated === undefined ? findCommonestPair(inputs) : [repeated, repeated];
    if (!pair) break;
    const phrase = ++lastSymbol;
    const [left, right] = pair;
    if (left === right) rewrite(addRule(phrase, left), addRule(phrase, phrase, left));
    else rewrite(addRule(phrase, left, right));
  }
  for (const { symbols, weight } of inputs) addRule(start, ...symbols).count = weight;
  return rules.filter((rule) => rule.count > 0);
}

function findOftenRepeated(inputs: readonly WeightedInput[]): number | undefined {
  const runs: number[] = [];
  const longRuns = new Map<number, number>();
  for (const { symbols, weight } of inputs) {
    for (let index = 0; index < symbols.length; index++) {
      const symbol = symbols[index];
      if (index > 0 && symbols[index - 1] === symbol) continue;
      runs[symbol] = (runs[symbol] ?? 0) + weight;
      if (symbols[index + 1] === symbol) longRuns.set(symbol, (longRuns.get(symbol) ?? 0) + weight);
    }
  }
  return [...longRuns].find(([symbol, weight]) => weight >= OFTEN * runs[symbol])?.[0];
}

/** Undefined once no input is longer than a rule. */
function findCommonestPair(inputs: readonly WeightedInput[]): number[] | undefined {
  const weights = new Map<number, number>();
  const needed = new Set<number>();
  for (const { symbols, weight } of inputs) {
    for (let index = 1; index < symbols.length; index++) {
      const pair = symbols[index - 1] * BASE + symbols[index];
      weights.set(pair, (weights.get(pair) ?? 0) + weight);
      if (symbols.length > 2) needed.add(pair);
    }
  }
  if (needed.size === 0) return undefined;
  const best = [...needed].reduce((a, b) => ((weights.get(b) ?? 0) > (weights.get(a) ?? 0) ? b : a));
  return [Math.floor(best / BASE), best % BASE];
}
