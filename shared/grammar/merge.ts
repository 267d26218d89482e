import { getOrCreate } from '../collections';
import { BASE, type CountedRule } from './structure';

/**
 * Makes one phrase of two that are used alike, for as long as the rules saved are worth more than the
 * likelihood lost. This is what lets the grammar accept inputs of a shape that the corpus lacks.
 */
export function mergePhrases(
  initial: readonly CountedRule[],
  start: number,
  ruleCost: number,
): CountedRule[] {
  let rules = rename(initial, start, start);
  for (;;) {
    const pair = findBestMerge(rules, start, ruleCost);
    if (!pair) break;
    rules = rename(rules, pair[1], pair[0]);
  }
  // A phrase that only stands for one other symbol says nothing.
  for (const symbol of new Set(rules.map((rule) => rule.symbol))) {
    const [only, other] = rules.filter((rule) => rule.symbol === symbol);
    if (symbol === start || other || only.parts.length > 1) continue;
    const rest = rules.filter((rule) => rule !== only);
    rules = rename(rest, symbol, only.parts[0]);
  }
  return rules;
}

/** Rules that become the same are joined. */
function rename(rules: readonly CountedRule[], from: number, to: number): CountedRule[] {
  const renamed = new Map<number, CountedRule>();
  for (const rule of rules) {
    const symbol = rule.symbol === from ? to : rule.symbol;
    const parts = rule.parts.includes(from)
      ? rule.parts.map((part) => (part === from ? to : part))
      : rule.parts;
    const key = (symbol * BASE + parts[0]) * BASE + (parts[1] ?? BASE - 1);
    renamed.set(key, { symbol, parts, count: rule.count + (renamed.get(key)?.count ?? 0) });
  }
  return [...renamed.values()];
}

function findBestMerge(rules: readonly CountedRule[], start: number, ruleCost: number): number[] | undefined {
  const totals: number[] = [];
  // Rules that differ in one symbol alone become one rule if those symbols merge.
  const alike = new Map<number, { symbol: number; count: number }[]>();
  const gains = new Map<number, number>();
  const note = (place: number, first: number, second: number, symbol: number, count: number): void => {
    if (symbol <= start) return;
    const key = (first * BASE + second) * 3 + place;
    const others = getOrCreate(alike, key, () => []);
    for (const other of others) {
      const pair = Math.min(symbol, other.symbol) * BASE + Math.max(symbol, other.symbol);
      gains.set(pair, (gains.get(pair) ?? 0) + ruleCost + choiceCost(count, other.count));
    }
    others.push({ symbol, count });
  };
  for (const { symbol, parts, count } of rules) {
    const right = parts[1] ?? BASE - 1;
    totals[symbol] = (totals[symbol] ?? 0) + count;
    note(0, parts[0], right, symbol, count);
    note(1, symbol, right, parts[0], count);
    if (parts.length > 1) note(2, symbol, parts[0], right, count);
  }

  const leadsTo = (from: number, to: number): boolean =>
    from === to ||
    rules.some(({ symbol, parts }) => symbol === from && parts.length === 1 && leadsTo(parts[0], to));
  let best: number[] | undefined;
  let bestGain = 0;
  gains.forEach((saved, pair) => {
    const a = Math.floor(pair / BASE);
    const b = pair % BASE;
    const gain = saved - choiceCost(totals[a], totals[b]);
    if (gain <= bestGain || leadsTo(a, b) || leadsTo(b, a)) return;
    best = [a, b];
    bestGain = gain;
  });
  return best;
}

/** The log-likelihood that it takes to tell `a` cases of one kind from `b` of another. */
function choiceCost(a: number, b: number): number {
  return a * Math.log(1 + b / a) + b * Math.log(1 + a / b);
}
