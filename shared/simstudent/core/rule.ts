import { elementAt, nameOf, type Act, type Address, type Domain, type WorkingMemory } from './domain';
import { foil, holds, type Clause, type Example } from './foil';
import { evaluate, type Formula } from './how';
import { findMatches, type Pattern } from './where';

/** A rule tried in a situation. The addresses are the selection's, then each argument's. */
export interface Binding extends Example {
  readonly memory: WorkingMemory;
  readonly addresses: readonly Address[];
}

/** What was said about one act. A demonstration keeps its focus, so that it can be explained again. */
export interface Experience {
  readonly memory: WorkingMemory;
  readonly act: Act;
  readonly focus?: readonly Address[];
}

export interface Judged extends Binding {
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

export interface Match extends Binding {
  readonly act: Act;
}

/** The most ways of binding one rule that are looked at in one situation. */
export const MOST_BINDINGS = 500;

export function toBinding(memory: WorkingMemory, addresses: readonly Address[]): Binding {
  return { memory, addresses, facts: memory.facts, tuple: addresses.map(nameOf) };
}

const keys = new WeakMap<Rule['where'], string>();
const matchesByMemory = new WeakMap<WorkingMemory, Map<string, Match[]>>();

/** Every act that the rule's where and how parts allow. Many learners share those, so it is remembered. */
export function listMatches(rule: Rule, memory: WorkingMemory): readonly Match[] {
  let key = keys.get(rule.where);
  if (!key) keys.set(rule.where, (key = JSON.stringify([rule.action, rule.how, rule.where])));
  let known = matchesByMemory.get(memory);
  if (!known) matchesByMemory.set(memory, (known = new Map<string, Match[]>()));
  let matches = known.get(key);
  if (!matches) known.set(key, (matches = findActs(rule, memory)));
  return matches;
}

function findActs(rule: Rule, memory: WorkingMemory): Match[] {
  const bindings = rule.where.reduce<Address[][]>(
    (fronts, pattern) => {
      const found = findMatches(memory.root, pattern);
      return fronts.flatMap((front) => found.map((address) => [...front, address])).slice(0, MOST_BINDINGS);
    },
    [[]],
  );
  return bindings.flatMap((addresses) => {
    const values = addresses.slice(1).map((address) => elementAt(memory.root, address).value);
    const input = values.every((value) => value !== undefined) ? evaluate(rule.how, values) : undefined;
    if (input === undefined) return [];
    return { ...toBinding(memory, addresses), act: { selection: addresses[0], action: rule.action, input } };
  });
}

export function clauseFor(rule: Rule, binding: Binding): Clause | undefined {
  return rule.when.find((clause) => holds(clause, binding));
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
