/** What holds in one situation: for each predicate, the tuples of things that it is true of. */
export type Facts = ReadonlyMap<string, readonly Tuple[]>;
export type Tuple = readonly string[];

/** The number of arguments of each predicate. */
export type Arities = ReadonlyMap<string, number>;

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

const NONE: readonly Tuple[] = [];

export function holds(clause: Clause, { facts, tuple }: Example): boolean {
  let bindings: readonly Tuple[] = [tuple];
  for (const literal of clause) {
    bindings = satisfy(literal, facts, bindings);
    if (bindings.length === 0) return false;
  }
  return true;
}

/** The bindings that satisfy the literal. A new variable in a negated literal means “for none”. */
export function satisfy(literal: Literal, facts: Facts, bindings: readonly Tuple[]): readonly Tuple[] {
  const rows = facts.get(literal.predicate) ?? NONE;
  if (rows.length === 0) return literal.negated ? bindings : NONE;
  if (literal.variables.length === 0) return literal.negated ? NONE : bindings;
  return join(literal, rows, bindings);
}

function join({ variables, negated }: Literal, rows: readonly Tuple[], bindings: readonly Tuple[]): Tuple[] {
  return bindings.flatMap((binding) => {
    const matches = rows.filter((row) =>
      variables.every((variable, at) => variable >= binding.length || row[at] === binding[variable]),
    );
    if (negated) return matches.length === 0 ? [binding] : [];
    const fresh = variables.indexOf(binding.length);
    if (fresh < 0) return matches.length > 0 ? [binding] : [];
    return matches.map((row) => [...binding, row[fresh]]);
  });
}

/** Whether no clause at all could tell the two apart. */
export function areAlike(a: Example, b: Example): boolean {
  if (a.facts.size !== b.facts.size) return false;
  for (const [predicate, rows] of a.facts) {
    const others = b.facts.get(predicate);
    if (rows !== others && (!others || JSON.stringify(rows) !== JSON.stringify(others))) return false;
  }
  return isSameTuple(a.tuple, b.tuple);
}

export function isSameTuple<T>(a: readonly T[], b: readonly T[]): boolean {
  return a === b || (a.length === b.length && a.every((item, at) => item === b[at]));
}
