import { getOrCreate } from '../../collections';
import type { Arities, Facts, Literal } from './clause';

/** A literal that FOIL may add to a clause. */
export interface Candidate {
  readonly literal: Literal;
  /** Where `countFacts` counts its predicate. */
  readonly index: number;
}

// A class runs FOIL thousands of times on the same situations, so predicates are counted by number.
const indexes = new Map<string, number>();
const indexesByFacts = new WeakMap<Facts, number[]>();
const knownCandidates = new WeakMap<Arities, Map<string, Candidate[]>>();

const indexOf = (predicate: string): number => getOrCreate(indexes, predicate, () => indexes.size);

/** The literals over the `bound` variables, in the order of their predicates, and then their negations. */
export function candidatesFor(arities: Arities, bound: number, mayAddVariable: boolean): Candidate[] {
  const known = getOrCreate(knownCandidates, arities, () => new Map());
  return getOrCreate(known, `${bound} ${mayAddVariable}`, () =>
    listCandidates(arities, bound, mayAddVariable),
  );
}

function listCandidates(arities: Arities, bound: number, mayAddVariable: boolean): Candidate[] {
  const plain: Candidate[] = [];
  const negated: Candidate[] = [];
  for (const [predicate, arity] of arities) {
    const index = indexOf(predicate);
    for (const variables of arrangements(bound + Number(mayAddVariable), arity)) {
      if (arity === 1 && variables.includes(bound)) continue;
      plain.push({ literal: { predicate, variables, negated: false }, index });
      negated.push({ literal: { predicate, variables, negated: true }, index });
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

/** For each candidate that has been listed, how many of the examples its predicate is true of anything in. */
export function countFacts(examples: readonly { readonly facts: Facts }[]): number[] {
  const counts = new Array<number>(indexes.size).fill(0);
  for (const { facts } of examples) {
    for (const index of indexesByFacts.get(facts) ?? noteIndexes(facts))
      if (index < counts.length) counts[index]++;
  }
  return counts;
}

function noteIndexes(facts: Facts): number[] {
  const found: number[] = [];
  for (const [predicate, rows] of facts) if (rows.length > 0) found.push(indexOf(predicate));
  indexesByFacts.set(facts, found);
  return found;
}
