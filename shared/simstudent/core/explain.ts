import { getOrCreate } from '../../collections';
import { addressesUnder, elementAt, nameOf, type Address, type Domain, type Element } from './domain';
import { foil } from './foil';
import { explanations, isSameFormula, lengthOf, renumber, type Formula } from './how';
import { examplesOf, newRule, type Experience, type Rule, type RuleExample } from './rule';
import { exactPattern, generalise, type Pattern } from './where';

/** One way to have got an act: a formula, and the addresses of the selection and of its arguments. */
interface Explanation {
  readonly how: Formula;
  readonly addresses: readonly Address[];
}

const MOST_EXPLANATIONS = 40;
/** By what is perceived, which only one domain's operators ever read. */
const known = new WeakMap<Element, Map<string, Explanation[]>>();

/** How-learning for one act, shortest first. With no explanation, the one result memorises the input. */
export function explain(domain: Domain, experience: Experience): Explanation[] {
  const { memory, act, focus } = experience;
  const key = `${act.selection} ${focus?.join(' ')} “${act.input}”`;
  const byAct = getOrCreate(known, memory.root, () => new Map());
  return getOrCreate(byAct, key, () => findExplanations(domain, experience));
}

function findExplanations(domain: Domain, { memory, act, focus = [[]] }: Experience): Explanation[] {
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
  return all;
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
    const positives: RuleExample[] = [];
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
      positives.push({
        facts: experience.memory.facts,
        tuple: best.option.addresses.map(nameOf),
        experience,
      });
    }
    if (positives.length < accepted.length) continue;
    const bare = newRule(accepted[0].act.action, seed.how, where);
    const negatives = refused.flatMap((experience) => examplesOf(bare, experience));
    return { ...bare, positives, negatives, when: foil(positives, negatives, domain.predicates) };
  }
  return undefined;
}

function patternsOf({ memory }: Experience, { addresses }: Explanation): Pattern[] {
  return addresses.map((address) => exactPattern(memory.root, address));
}

function loosenessOf(where: readonly Pattern[]): number {
  return where.flat().filter(({ index }) => index === undefined).length;
}
