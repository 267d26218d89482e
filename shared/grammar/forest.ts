import nearley from 'nearley';
import { START, type Rule } from './pcfg';

/** Every parse of a span as one symbol. A pre-terminal has no derivations. */
export interface Forest {
  readonly symbol: string;
  readonly from: number;
  readonly to: number;
  readonly derivations: { readonly rule: number; readonly parts: readonly Forest[] }[];
}

export interface Derivation {
  readonly forest: Forest;
  /** An index into the rules, or -1 for a pre-terminal. */
  readonly rule: number;
  readonly parts: readonly Derivation[];
  readonly logProbability: number;
}

class QuietParser extends nearley.Parser {
  /** nearley would list every way to go on, which costs far more than the parse. */
  reportError(): string {
    return 'No parse';
  }
}

/**
 * Parses a list of pre-terminals. Left alone, nearley builds every parse, of which there can be
 * exponentially many. Here only the first parse of a span goes on and the later ones are packed into it,
 * which makes the work cubic at worst.
 */
export function createForestParser(
  rules: readonly Pick<Rule, 'symbol' | 'parts'>[],
): (preTerminals: readonly string[]) => Forest | undefined {
  const phrases = new Map(rules.map(({ symbol }, index) => [symbol, index]));
  const spans = new Map<number, Forest>();
  let positions = 0;
  const compile = ({ symbol, parts }: (typeof rules)[number], rule: number): nearley.ParserRule => ({
    name: symbol,
    symbols: parts.map((part) =>
      phrases.has(part) ? part : { test: (leaf: Forest) => leaf.symbol === part },
    ),
    postprocess(found: Forest[], from = 0, reject) {
      const { to } = found[found.length - 1];
      const key = (from * positions + to) * rules.length + (phrases.get(symbol) ?? 0);
      const derivation = { rule, parts: found };
      const known = spans.get(key);
      known?.derivations.push(derivation);
      if (known) return reject;
      const forest = { symbol, from, to, derivations: [derivation] };
      spans.set(key, forest);
      return forest;
    },
  });
  if (!phrases.has(START)) return () => undefined;
  const grammar = nearley.Grammar.fromCompiled({ ParserRules: rules.map(compile), ParserStart: START });

  return (preTerminals) => {
    positions = preTerminals.length + 1;
    const leaves = preTerminals.map((symbol, from): Forest => ({
      symbol,
      from,
      to: from + 1,
      derivations: [],
    }));
    try {
      // nearley's default lexer takes any array, though its types say text.
      return new QuietParser(grammar).feed(leaves as unknown as string).results[0] as Forest | undefined;
    } catch (error) {
      if ((error as Error).message !== 'No parse') throw error;
      return undefined;
    } finally {
      spans.clear();
    }
  };
}

/** The most likely parse (Viterbi), given the logarithm of each rule's probability. */
export function bestDerivation(
  forest: Forest,
  logProbabilities: readonly number[],
  known = new Map<Forest, Derivation>(),
): Derivation {
  let best = known.get(forest);
  if (best) return best;
  for (const { rule, parts: forests } of forest.derivations) {
    const parts = forests.map((part) => bestDerivation(part, logProbabilities, known));
    const logProbability = parts.reduce((sum, part) => sum + part.logProbability, logProbabilities[rule]);
    if (!best || logProbability > best.logProbability) best = { forest, rule, parts, logProbability };
  }
  best ??= { forest, rule: -1, parts: [], logProbability: 0 };
  known.set(forest, best);
  return best;
}
