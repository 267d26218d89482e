import { elementAt, nameOf, type Act, type Address, type Domain, type Situation } from './domain';
import { foil, holds, type Clause, type Example } from './foil';
import { evaluate, type Formula } from './how';
import { findMatches, type Pattern } from './where';

/** A rule tried in a situation. The addresses are the selection's, then each argument's. */
export interface Trial extends Example {
  readonly situation: Situation;
  readonly addresses: readonly Address[];
}

/** What was said about one act. A demonstration keeps its focus, so that it can be explained again. */
export interface Experience {
  readonly situation: Situation;
  readonly act: Act;
  readonly focus?: readonly Address[];
}

export interface Judged extends Trial {
  readonly experience: Experience;
}

/** If one of the `when` clauses holds of elements found by `where`, do `action` with the input from `how`. */
export interface Rule {
  readonly action: string;
  readonly how: Formula;
  readonly where: readonly Pattern[];
  readonly when: readonly Clause[];
  readonly positives: readonly Judged[];
  readonly negatives: readonly Judged[];
}

export interface Match extends Trial {
  readonly act: Act;
}

/** The most ways of binding one rule that are looked at in one situation. */
export const MOST_BINDINGS = 500;

export function toTrial(situation: Situation, addresses: readonly Address[]): Trial {
  return { situation, addresses, facts: situation.facts, tuple: addresses.map(nameOf) };
}

const keys = new WeakMap<Rule['where'], string>();
const matchesBySituation = new WeakMap<Situation, Map<string, Match[]>>();

/** Every act that the rule's where and how parts allow. Many learners share those, so it is remembered. */
export function listMatches(rule: Rule, situation: Situation): readonly Match[] {
  let key = keys.get(rule.where);
  if (!key) keys.set(rule.where, (key = JSON.stringify([rule.action, rule.how, rule.where])));
  let known = matchesBySituation.get(situation);
  if (!known) matchesBySituation.set(situation, (known = new Map<string, Match[]>()));
  let matches = known.get(key);
  if (!matches) known.set(key, (matches = findActs(rule, situation)));
  return matches;
}

function findActs(rule: Rule, situation: Situation): Match[] {
  const bindings = rule.where.reduce<Address[][]>(
    (fronts, pattern) => {
      const found = findMatches(situation.root, pattern);
      return fronts.flatMap((front) => found.map((address) => [...front, address])).slice(0, MOST_BINDINGS);
    },
    [[]],
  );
  return bindings.flatMap((addresses) => {
    const values = addresses.slice(1).map((address) => elementAt(situation.root, address).value);
    const input = values.every((value) => value !== undefined) ? evaluate(rule.how, values) : undefined;
    if (input === undefined) return [];
    return { ...toTrial(situation, addresses), act: { selection: addresses[0], action: rule.action, input } };
  });
}

export function clauseFor(rule: Rule, trial: Trial): Clause | undefined {
  return rule.when.find((clause) => holds(clause, trial));
}

export function isSameAct(a: Act, b: Act): boolean {
  return a.action === b.action && a.input === b.input && nameOf(a.selection) === nameOf(b.selection);
}

const signatures = new WeakMap<Example['facts'], string>();

/** Whether no condition at all could tell the two apart. */
function lookAlike(a: Example, b: Example): boolean {
  const signatureOf = ({ facts }: Example): string => {
    if (!signatures.has(facts)) signatures.set(facts, JSON.stringify([...facts]));
    return signatures.get(facts) ?? '';
  };
  return signatureOf(a) === signatureOf(b) && a.tuple.join() === b.tuple.join();
}

/** Adds an example and reruns when-learning. Earlier examples that contradict it give way, and are returned. */
export function withExample(
  domain: Domain,
  rule: Rule,
  example: Judged,
  isPositive: boolean,
): { rule: Rule; overruled: Judged[] } {
  const [same, opposite] = isPositive ? [rule.positives, rule.negatives] : [rule.negatives, rule.positives];
  const overruled = opposite.filter((other) => lookAlike(other, example));
  const kept = opposite.filter((other) => !overruled.includes(other));
  const [positives, negatives] = isPositive ? [[...same, example], kept] : [kept, [...same, example]];
  const wasForeseen = overruled.length === 0 && (clauseFor(rule, example) !== undefined) === isPositive;
  const when = wasForeseen ? rule.when : foil(positives, negatives, domain.predicates);
  return { rule: { ...rule, positives, negatives, when }, overruled };
}
