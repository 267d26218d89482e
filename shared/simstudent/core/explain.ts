import { addressesUnder, elementAt, type Address, type Domain } from './domain';
import { foil } from './foil';
import { explanations, printFormula, renumber, type Formula } from './how';
import { isSameAct, listMatches, toBinding, type Experience, type Judged, type Rule } from './rule';
import { exactPattern, generalise, type Pattern } from './where';

/** One way to have got an act: a formula, and the addresses of the selection and of its arguments. */
export interface Explanation {
  readonly how: Formula;
  readonly addresses: readonly Address[];
}

const MOST_EXPLANATIONS = 40;
const found = new WeakMap<Experience, Explanation[]>();

/** How-learning for one act, shortest first. With no explanation, the one result memorises the input. */
export function explain(domain: Domain, experience: Experience): Explanation[] {
  const known = found.get(experience);
  if (known) return known;
  const { memory, act, focus = [[]] } = experience;
  const readable = focus
    .flatMap((address) => addressesUnder(memory.root, address))
    .flatMap((address) => {
      const { value } = elementAt(memory.root, address);
      return value ? [{ address, value }] : [];
    });
  const values = readable.map(({ value }) => value);
  const all: Explanation[] = [];
  for (const raw of act.input === '' ? [] : explanations(domain, values, act.input)) {
    const { formula, used } = renumber(raw);
    all.push({ how: formula, addresses: [act.selection, ...used.map((index) => readable[index].address)] });
    if (all.length === MOST_EXPLANATIONS) break;
  }
  if (all.length === 0) all.push({ how: { memorised: act.input }, addresses: [act.selection] });
  found.set(experience, all);
  return all;
}

export function isSameFormula(a: Formula, b: Formula): boolean {
  return printFormula(a, String) === printFormula(b, String);
}

export function lengthOf(formula: Formula): number {
  return 'operator' in formula ? formula.operands.reduce((sum, operand) => sum + lengthOf(operand), 1) : 0;
}

/**
 * The rule with the shortest formula that explains every one of the acts, with paths no more general
 * than they demand, or undefined. What was `refused` becomes its negative examples.
 */
export function induceRule(
  domain: Domain,
  accepted: readonly Experience[],
  refused: readonly Experience[],
): Rule | undefined {
  const options = accepted.map((experience) => explain(domain, experience));
  const shortest = Math.max(...options.map(([first]) => lengthOf(first.how)));
  // A longer formula than any of the acts needs is a coincidence more often than a skill.
  for (const seed of options[0].filter(({ how }) => lengthOf(how) <= shortest)) {
    let where = patternsOf(accepted[0], seed);
    const positives: Judged[] = [];
    for (const [index, experience] of accepted.entries()) {
      const [best] = options[index]
        .filter(({ how }) => isSameFormula(how, seed.how))
        .flatMap((option) => {
          const widened = patternsOf(experience, option).map((path, at) => generalise(where[at], path));
          return widened.every((path) => path !== undefined) ? [{ option, widened }] : [];
        })
        .sort((a, b) => loosenessOf(a.widened) - loosenessOf(b.widened));
      if (!best) break;
      where = best.widened;
      positives.push({ ...toBinding(experience.memory, best.option.addresses), experience });
    }
    if (positives.length < accepted.length) continue;
    const bare = { action: accepted[0].act.action, how: seed.how, where, when: [], positives, negatives: [] };
    const negatives = refused.flatMap((experience) => matchesOf(bare, experience));
    return { ...bare, negatives, when: foil(positives, negatives, domain.predicates) };
  }
  return undefined;
}

/** The ways in which the rule could produce the act. */
export function matchesOf(rule: Rule, experience: Experience): Judged[] {
  if (rule.action !== experience.act.action) return [];
  return listMatches(rule, experience.memory)
    .filter(({ act }) => isSameAct(act, experience.act))
    .map((match) => ({ ...match, experience }));
}

function patternsOf({ memory }: Experience, { addresses }: Explanation): Pattern[] {
  return addresses.map((address) => exactPattern(memory.root, address));
}

function loosenessOf(where: readonly Pattern[]): number {
  return where.flat().filter(({ index }) => index === undefined).length;
}
