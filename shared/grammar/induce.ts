import { bestDerivation, createForestParser, type Derivation } from './forest';
import { mergePhrases } from './merge';
import { START, type Pcfg, type Rule, type Word } from './pcfg';
import { hypothesiseRules } from './structure';

export interface InductionOptions {
  /** Tokens that share a pre-terminal, by its name, such as `{ Digit: [...'0123456789'] }`. */
  readonly classes?: Readonly<Record<string, readonly string[]>>;
  /** The log-likelihood that one rule fewer is worth. More gives a smaller grammar that accepts more. */
  readonly ruleCost?: number;
}

/** The inputs that have the same pre-terminals. */
interface Shape {
  readonly symbols: readonly string[];
  count: number;
}

const DEFAULT_RULE_COST = 4;
const SETTLED = 1e-6;

/** Learns both the rules and their probabilities, from correct inputs alone. Empty inputs are ignored. */
export function induceGrammar(
  corpus: readonly (readonly string[])[],
  { classes = {}, ruleCost = DEFAULT_RULE_COST }: InductionOptions = {},
): Pcfg {
  const words = learnWords(corpus, classes);
  const shapes = countShapes(corpus, words);
  const preTerminals = [...new Set(words.map((word) => word.symbol))];
  const start = preTerminals.length;
  // Structure should follow the variety of the inputs more than the number of copies of each.
  const inputs = shapes.map(({ symbols, count }) => ({
    symbols: symbols.map((symbol) => preTerminals.indexOf(symbol)),
    weight: 1 + Math.log(count),
  }));
  const counted = mergePhrases(hypothesiseRules(inputs, start), start, ruleCost);

  const phrases = [...new Set(counted.map((rule) => rule.symbol))].sort((a, b) => a - b);
  const nameOf = (symbol: number): string =>
    symbol < start ? preTerminals[symbol] : symbol === start ? START : `P${phrases.indexOf(symbol)}`;
  const rules = counted
    .sort((a, b) => a.symbol - b.symbol)
    .map(({ symbol, parts, count }) => ({
      symbol: nameOf(symbol),
      parts: parts.map(nameOf),
      probability: count,
    }));
  return { rules: fitProbabilities(normalise(rules), shapes), words };
}

/** A class's tokens each count once more than they were seen, so that the unseen ones are possible. */
function learnWords(
  corpus: readonly (readonly string[])[],
  classes: Required<InductionOptions>['classes'],
): Word[] {
  const words = new Map<string, { symbol: string; token: string; probability: number }>();
  for (const [symbol, tokens] of Object.entries(classes)) {
    for (const token of tokens) words.set(token, { symbol, token, probability: 1 });
  }
  for (const tokens of corpus) {
    for (const token of tokens) {
      const word = words.get(token);
      if (word) word.probability++;
      else words.set(token, { symbol: `“${token}”`, token, probability: 1 });
    }
  }
  return normalise([...words.values()]);
}

function countShapes(corpus: readonly (readonly string[])[], words: readonly Word[]): Shape[] {
  const symbolOf = new Map(words.map((word) => [word.token, word.symbol]));
  const shapes = new Map<string, Shape>();
  for (const tokens of corpus) {
    const symbols = tokens.map((token) => symbolOf.get(token) ?? token);
    const key = symbols.join('\0');
    const shape = shapes.get(key);
    if (shape) shape.count++;
    else if (symbols.length > 0) shapes.set(key, { symbols, count: 1 });
  }
  return [...shapes.values()];
}

/** Viterbi EM: counts the rules in each input's most likely parse, until the likelihood settles. */
function fitProbabilities(initial: readonly Rule[], shapes: readonly Shape[]): Rule[] {
  const parseForest = createForestParser(initial);
  const forests = shapes.map((shape) => parseForest(shape.symbols));
  let rules = initial;
  for (let previous = -Infinity; ;) {
    const logProbabilities = rules.map((rule) => Math.log(rule.probability));
    const uses = rules.map(() => 0);
    const countUses = ({ rule, parts }: Derivation, count: number): void => {
      if (rule >= 0) uses[rule] += count;
      for (const part of parts) countUses(part, count);
    };
    let likelihood = 0;
    forests.forEach((forest, index) => {
      if (!forest) throw new Error(`The grammar lost the input ${shapes[index].symbols.join(' ')}.`);
      const best = bestDerivation(forest, logProbabilities);
      likelihood += shapes[index].count * best.logProbability;
      countUses(best, shapes[index].count);
    });
    rules = normalise(rules.map((rule, index) => ({ ...rule, probability: uses[index] })));
    if (likelihood - previous < SETTLED) return rules.filter((rule) => rule.probability > 0);
    previous = likelihood;
  }
}

/** Turns counts into probabilities that sum to 1 for each symbol. */
function normalise<T extends Rule | Word>(counted: readonly T[]): T[] {
  const totals = new Map<string, number>();
  for (const { symbol, probability } of counted) totals.set(symbol, (totals.get(symbol) ?? 0) + probability);
  return counted.map((entry) => ({
    ...entry,
    probability: entry.probability / (totals.get(entry.symbol) || 1),
  }));
}
