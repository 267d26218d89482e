import { START, type Pcfg } from './pcfg';

/** A symbol with everything that it can be, the most likely first. */
export interface SymbolDescription {
  readonly symbol: string;
  readonly choices: readonly { readonly text: string; readonly probability: number }[];
}

/** The phrases from the start on, then the classes of tokens. */
function listSymbols({ rules, words }: Pcfg): SymbolDescription[] {
  const choices = [
    ...rules.map(({ symbol, parts, probability }) => ({ symbol, text: parts.join(' '), probability })),
    ...words.map(({ symbol, token, probability }) => ({ symbol, text: `“${token}”`, probability })),
  ].filter(({ symbol, text }) => symbol !== text);
  return [...new Set([START, ...choices.map(({ symbol }) => symbol)])].map((symbol) => ({
    symbol,
    choices: choices
      .filter((choice) => choice.symbol === symbol)
      .map(({ text, probability }) => ({ text, probability }))
      .sort((a, b) => b.probability - a.probability),
  }));
}

/** One rule a line, such as `P1 → “-” Number (40%)`. */
export function describeGrammar(pcfg: Pcfg): string {
  return listSymbols(pcfg)
    .flatMap(({ symbol, choices }) =>
      choices.map(({ text, probability }) => `${symbol} → ${text} (${describeProbability(probability)})`),
    )
    .join('\n');
}

export function describeProbability(probability: number): string {
  return `${Number((100 * probability).toPrecision(probability < 0.1 ? 2 : 3))}%`;
}
