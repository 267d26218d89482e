/** What holds in one situation: for each predicate, the tuples of things that it is true of. */
export type Facts = ReadonlyMap<string, readonly Tuple[]>;
export type Tuple = readonly string[];

/** Variables are numbered. The first ones stand for an example's tuple; a literal may bring in one more. */
export interface Literal {
  readonly predicate: string;
  readonly variables: readonly number[];
  readonly negated: boolean;
}

/** Holds when all its literals do. */
export type Clause = readonly Literal[];

export interface Example {
  readonly facts: Facts;
  readonly tuple: Tuple;
}

/** The number of arguments of each predicate. Of two literals that gain as much, the earlier wins. */
export type Arities = ReadonlyMap<string, number>;

/** An example with every way of binding the variables of the clause so far. */
interface Bound {
  readonly facts: Facts;
  readonly bindings: readonly Tuple[];
}

const LONGEST_CLAUSE = 10;
const MOST_NEW_VARIABLES = 2;
const TIE = 1e-9;

export function holds(clause: Clause, { facts, tuple }: Example): boolean {
  let bindings: readonly Tuple[] = [tuple];
  for (const literal of clause) {
    bindings = extend(literal, facts, bindings);
    if (bindings.length === 0) return false;
  }
  return true;
}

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
    const literal = bestLiteral(literalsFor(arities, bound, mayAddVariable), good, bad);
    if (!literal) break;
    clause.push(literal);
    good = narrow(literal, good);
    bad = narrow(literal, bad);
  }
  return clause;
}

/** With no gain to be had, any literal that sheds a negative example will do, or else a determinate one. */
function bestLiteral(literals: Literal[], good: Bound[], bad: Bound[]): Literal | undefined {
  const information = (kept: number, wrong: number): number =>
    Math.log2(kept + wrong + 1) - Math.log2(kept + 1);
  const before = information(good.length, bad.length);
  let best: Literal | undefined;
  let bestGain = -Infinity;
  const [countGood, countBad] = [counterFor(good), counterFor(bad)];
  for (const literal of literals) {
    const kept = countGood(literal);
    const wrong = kept === 0 ? bad.length : countBad(literal);
    if (wrong === bad.length) continue;
    const gain = kept * (before - information(kept, wrong));
    if (gain > bestGain + TIE) [best, bestGain] = [literal, gain];
  }
  if (best) return best;
  const isDeterminate = (literal: Literal): boolean =>
    good.every(({ facts, bindings }) => extend(literal, facts, bindings).length === bindings.length);
  const fresh = good[0].bindings[0].length;
  return literals.find(
    (literal) => !literal.negated && literal.variables.includes(fresh) && isDeterminate(literal),
  );
}

const knownLiterals = new WeakMap<Arities, Map<string, Literal[]>>();

function literalsFor(arities: Arities, bound: number, mayAddVariable: boolean): Literal[] {
  const known = knownLiterals.get(arities) ?? new Map<string, Literal[]>();
  const key = `${bound} ${mayAddVariable}`;
  const literals = known.get(key) ?? listLiterals(arities, bound, mayAddVariable);
  knownLiterals.set(arities, known.set(key, literals));
  return literals;
}

function listLiterals(arities: Arities, bound: number, mayAddVariable: boolean): Literal[] {
  const plain: Literal[] = [];
  const negated: Literal[] = [];
  for (const [predicate, arity] of arities) {
    for (const variables of arrangements(bound + Number(mayAddVariable), arity)) {
      const isNew = variables.includes(bound);
      if (isNew && arity === 1) continue;
      plain.push({ predicate, variables, negated: false });
      negated.push({ predicate, variables, negated: true });
    }
  }
  return [...plain, ...negated];
}

function arrangements(count: number, length: number): number[][] {
  if (length === 0) return [[]];
  const all = Array.from({ length: count }, (_, variable) => variable);
  return arrangements(count, length - 1).flatMap((front) =>
    all.filter((variable) => !front.includes(variable)).map((variable) => [...front, variable]),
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

/** Gives a function that counts the examples which a literal keeps. Those without variables are counted in one pass. */
function counterFor(examples: readonly Bound[]): (literal: Literal) => number {
  const tally = new Map<string, number>();
  for (const { facts } of examples)
    facts.forEach((rows, predicate) =>
      tally.set(predicate, (tally.get(predicate) ?? 0) + Math.sign(rows.length)),
    );
  return (literal) => {
    if (literal.variables.length > 0) return narrow(literal, examples).length;
    const count = tally.get(literal.predicate) ?? 0;
    return literal.negated ? examples.length - count : count;
  };
}

function narrow(literal: Literal, examples: readonly Bound[]): Bound[] {
  return examples
    .map(({ facts, bindings }) => ({ facts, bindings: extend(literal, facts, bindings) }))
    .filter(({ bindings }) => bindings.length > 0);
}

const NONE: readonly Tuple[] = [];

/** The bindings that satisfy the literal. A new variable in a negated literal means “for none”. */
function extend(literal: Literal, facts: Facts, bindings: readonly Tuple[]): readonly Tuple[] {
  const { predicate, variables, negated } = literal;
  const rows = facts.get(predicate) ?? NONE;
  if (variables.length === 0 || rows.length === 0) return rows.length > 0 === negated ? NONE : bindings;
  return bindings.flatMap((binding) => {
    const matches = rows.filter((row) =>
      variables.every((variable, at) => variable >= binding.length || row[at] === binding[variable]),
    );
    if (matches.length > 0 === negated) return [];
    const fresh = variables.indexOf(binding.length);
    return negated || fresh < 0 ? [binding] : matches.map((row) => [...binding, row[fresh]]);
  });
}
