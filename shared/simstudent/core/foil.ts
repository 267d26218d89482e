import {
  holds,
  satisfy,
  type Arities,
  type Clause,
  type Example,
  type Facts,
  type Literal,
  type Tuple,
} from './clause';
import { candidatesFor, countFacts, type Candidate } from './literals';

/** An example with every way of binding the variables of the clause so far. */
interface Bound {
  readonly facts: Facts;
  readonly bindings: readonly Tuple[];
}

const LONGEST_CLAUSE = 10;
const MOST_NEW_VARIABLES = 2;
const TIE = 1e-9;

/**
 * Quinlan's FOIL. No clause covers a negative example, so a positive one that no literal tells apart
 * from a negative one stays uncovered.
 */
export function foil(
  positives: readonly Example[],
  negatives: readonly Example[],
  arities: Arities,
): Clause[] {
  const clauses: Clause[] = [];
  let uncovered = positives;
  while (uncovered.length > 0) {
    const grown = growClause(uncovered, negatives, arities);
    const isPure = !negatives.some((example) => holds(grown, example));
    const clause = isPure ? prune(grown, negatives) : grown;
    if (isPure) clauses.push(clause);
    uncovered = uncovered.filter((example) => !holds(clause, example));
  }
  return clauses;
}

/** Always covers a positive example. */
function growClause(positives: readonly Example[], negatives: readonly Example[], arities: Arities): Clause {
  const bind = ({ facts, tuple }: Example): Bound => ({ facts, bindings: [tuple] });
  const clause: Literal[] = [];
  let good = positives.map(bind);
  let bad = negatives.map(bind);
  while (bad.length > 0 && clause.length < LONGEST_CLAUSE) {
    const bound = good[0].bindings[0].length;
    const mayAddVariable = bound < positives[0].tuple.length + MOST_NEW_VARIABLES;
    const literal = bestLiteral(candidatesFor(arities, bound, mayAddVariable), good, bad);
    if (!literal) break;
    clause.push(literal);
    good = narrow(literal, good);
    bad = narrow(literal, bad);
  }
  return clause;
}

/**
 * Of two that gain as much, the earlier. With no gain to be had, any literal that sheds a negative example will
 * do, or else a determinate one.
 */
function bestLiteral(candidates: Candidate[], good: Bound[], bad: Bound[]): Literal | undefined {
  const before = information(good.length, bad.length);
  const goodFacts = countFacts(good);
  const badFacts = countFacts(bad);
  let best: Literal | undefined;
  let bestGain = -Infinity;
  for (const candidate of candidates) {
    const kept = countKept(candidate, good, goodFacts);
    const wrong = kept === 0 ? bad.length : countKept(candidate, bad, badFacts);
    if (wrong === bad.length || kept * before <= bestGain) continue;
    const gain = kept * (before - information(kept, wrong));
    if (gain <= bestGain + TIE) continue;
    best = candidate.literal;
    bestGain = gain;
  }
  return best ?? candidates.find(({ literal }) => isDeterminate(literal, good))?.literal;
}

function information(positives: number, negatives: number): number {
  return Math.log2(positives + negatives + 1) - Math.log2(positives + 1);
}

function countKept({ literal, index }: Candidate, examples: readonly Bound[], factCounts: number[]): number {
  if (literal.variables.length > 0) return narrow(literal, examples).length;
  return literal.negated ? examples.length - factCounts[index] : factCounts[index];
}

/** Whether it brings in a variable that has just one value for each binding. */
function isDeterminate(literal: Literal, examples: readonly Bound[]): boolean {
  return (
    !literal.negated &&
    literal.variables.includes(examples[0].bindings[0].length) &&
    examples.every(({ facts, bindings }) => satisfy(literal, facts, bindings).length === bindings.length)
  );
}

/** Drops literals that later ones made needless. One that brings in a variable stays. */
function prune(clause: Clause, negatives: readonly Example[]): Clause {
  const width = negatives[0]?.tuple.length;
  return clause.reduce<Clause>((kept, literal) => {
    if (literal.variables.some((variable) => variable >= width)) return kept;
    const shorter = kept.filter((other) => other !== literal);
    return negatives.some((example) => holds(shorter, example)) ? kept : shorter;
  }, clause);
}

function narrow(literal: Literal, examples: readonly Bound[]): Bound[] {
  const kept: Bound[] = [];
  for (const { facts, bindings: before } of examples) {
    const bindings = satisfy(literal, facts, before);
    if (bindings.length > 0) kept.push({ facts, bindings });
  }
  return kept;
}
