import { getOrCreate } from '../../collections';
import { areAlike, holds, isSameTuple, type Clause, type Example, type Tuple } from './clause';
import {
  elementAt,
  nameOf,
  type Act,
  type Address,
  type Domain,
  type Element,
  type WorkingMemory,
} from './domain';
import { foil } from './foil';
import { evaluate, type Formula } from './how';
import { findMatches, type Pattern } from './where';

/** What was said about one act. A demonstration keeps its focus, so that it can be explained again. */
export interface Experience {
  readonly memory: WorkingMemory;
  readonly act: Act;
  readonly focus?: readonly Address[];
}

/** One way in which a rule could give an act that was judged. */
export interface RuleExample extends Example {
  readonly experience: Experience;
}

/** If one of the `when` clauses holds of elements found by `where`, do `action` with the input from `how`. */
export interface Rule {
  readonly action: string;
  readonly how: Formula;
  readonly where: readonly Pattern[];
  /** The three above as one text. Many learners' rules share it, and so have the same matches. */
  readonly key: string;
  readonly when: readonly Clause[];
  readonly positives: readonly RuleExample[];
  readonly negatives: readonly RuleExample[];
}

/** The tuple names the selection, and then each argument. */
export interface Match {
  readonly tuple: Tuple;
  readonly act: Act;
}

/** The most ways of binding one rule that are looked at in one situation. */
const MOST_BINDINGS = 500;

const knownMatches = new WeakMap<Element, Map<string, Match[]>>();

/** One that has no examples yet, and never fires. */
export function newRule(action: string, how: Formula, where: readonly Pattern[]): Rule {
  const key = JSON.stringify([action, how, where]);
  return { action, how, where, key, when: [], positives: [], negatives: [] };
}

/** Every act that the rule's where and how parts allow. */
export function listMatches(rule: Rule, root: Element): readonly Match[] {
  const known = getOrCreate(knownMatches, root, () => new Map());
  return getOrCreate(known, rule.key, () => findActs(rule, root));
}

function findActs({ action, how, where }: Rule, root: Element): Match[] {
  let bindings: Address[][] = [[]];
  for (const pattern of where) {
    const found = findMatches(root, pattern);
    bindings = bindings
      .flatMap((front) => found.map((address) => [...front, address]))
      .slice(0, MOST_BINDINGS);
  }
  const matches: Match[] = [];
  for (const addresses of bindings) {
    const values = addresses.slice(1).map((address) => elementAt(root, address).value);
    const input = values.every((value) => value !== undefined) ? evaluate(how, values) : undefined;
    if (input !== undefined)
      matches.push({ tuple: addresses.map(nameOf), act: { selection: addresses[0], action, input } });
  }
  return matches;
}

/** The ways in which the rule could produce the act. */
export function examplesOf(rule: Rule, experience: Experience): RuleExample[] {
  const { memory, act } = experience;
  if (rule.action !== act.action) return [];
  return listMatches(rule, memory.root)
    .filter((match) => isSameAct(match.act, act))
    .map(({ tuple }) => ({ facts: memory.facts, tuple, experience }));
}

export function clauseFor({ when }: Rule, example: Example): Clause | undefined {
  return when.find((clause) => holds(clause, example));
}

export function isSameAct(a: Act, b: Act): boolean {
  return a.action === b.action && a.input === b.input && isSameTuple(a.selection, b.selection);
}

/** Adds an example and reruns when-learning. Earlier examples that contradict it give way, and are returned. */
export function withExample(
  domain: Domain,
  rule: Rule,
  example: RuleExample,
  isPositive: boolean,
): { rule: Rule; overruled: Experience[] } {
  const opposite = isPositive ? rule.negatives : rule.positives;
  const overruled = opposite.filter((other) => areAlike(other, example));
  const kept = overruled.length === 0 ? opposite : opposite.filter((other) => !overruled.includes(other));
  const positives = isPositive ? [...rule.positives, example] : kept;
  const negatives = isPositive ? kept : [...rule.negatives, example];
  const wasForeseen = overruled.length === 0 && (clauseFor(rule, example) !== undefined) === isPositive;
  const when = wasForeseen ? rule.when : foil(positives, negatives, domain.predicates);
  return {
    rule: { ...rule, when, positives, negatives },
    overruled: overruled.map(({ experience }) => experience),
  };
}
