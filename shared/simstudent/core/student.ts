import { isSameTuple, type Clause, type Tuple } from './clause';
import { nameOf, type Act, type Demonstrated, type Domain, type WorkingMemory } from './domain';
import { explain, induceRule } from './explain';
import { lengthOf } from './how';
import {
  clauseFor,
  examplesOf,
  isSameAct,
  listMatches,
  withExample,
  type Experience,
  type Rule,
} from './rule';

/** A SimStudent. It never changes: learning gives a new one. */
export interface Student {
  readonly domain: Domain;
  readonly rules: readonly Rule[];
}

export interface Proposal {
  readonly act: Act;
  readonly rule: Rule;
  /** The conditions that made the rule fire. */
  readonly clause: Clause;
}

export interface Learned {
  readonly student: Student;
  /** No sequence of operators gave the demonstrated input, so it was learned by heart. */
  readonly memorised: boolean;
  /** Earlier answers that said the opposite of a situation that looks the same. The latest one holds. */
  readonly overruled: readonly Experience[];
}

/** Why an act makes no sense, or undefined if it does. */
export type Reflect = (act: Act) => string | undefined;

export interface Thought {
  readonly student: Student;
  /** Best first. With none, the learner asks for a demonstration. */
  readonly proposals: readonly Proposal[];
  /** What it was about to do before it reflected. */
  readonly stopped: readonly { readonly act: Act; readonly reason: string }[];
}

export function newStudent(domain: Domain): Student {
  return { domain, rules: [] };
}

/** Every act that a rule calls for. The rule with more conditions goes first, then the better tried one. */
export function propose({ rules }: Student, { root, facts }: WorkingMemory): Proposal[] {
  const proposals: Proposal[] = [];
  for (const rule of rules) {
    for (const { tuple, act } of listMatches(rule, root)) {
      const clause = clauseFor(rule, { facts, tuple });
      if (clause) proposals.push({ act, rule, clause });
    }
  }
  return proposals.length > 1 ? proposals.sort(bestFirst) : proposals;
}

function bestFirst(a: Proposal, b: Proposal): number {
  return b.clause.length - a.clause.length || successRate(b.rule) - successRate(a.rule);
}

function successRate({ positives, negatives }: Rule): number {
  return (positives.length + 1) / (positives.length + negatives.length + 2);
}

/**
 * Decides what to do. An act that fails `reflect` becomes a negative example, when-learning reruns, and
 * the learner thinks again. Acts that are not `possible`, such as a block that is not there, are skipped.
 */
export function think(
  student: Student,
  memory: WorkingMemory,
  reflect?: Reflect,
  possible: (act: Act) => boolean = () => true,
): Thought {
  const stopped: Thought['stopped'][number][] = [];
  const isOpen = ({ act }: Proposal): boolean =>
    possible(act) && !stopped.some((own) => isSameAct(own.act, act));
  for (;;) {
    const proposals = propose(student, memory).filter(isOpen);
    const act = proposals.at(0)?.act;
    const reason = act && reflect?.(act);
    if (!act || reason === undefined) return { student, proposals, stopped };
    stopped.push({ act, reason });
    student = giveFeedback(student, memory, act, false).student;
  }
}

/** Yes or no to an act, for every rule that could have produced it. A yes goes only to those that would. */
export function giveFeedback(student: Student, memory: WorkingMemory, act: Act, isRight: boolean): Learned {
  const experience = { memory, act };
  const overruled: Experience[] = [];
  const rules = student.rules.map((before) => {
    let rule = before;
    for (const example of examplesOf(before, experience)) {
      if (isRight && !clauseFor(before, example)) continue;
      const next = withExample(student.domain, rule, example, isRight);
      overruled.push(...next.overruled);
      rule = next.rule;
    }
    return rule;
  });
  return { student: { domain: student.domain, rules }, memorised: false, overruled };
}

/** Credits a rule that already explains the step, else reworks one until it does, else starts a new rule. */
export function demonstrate(student: Student, memory: WorkingMemory, shown: Demonstrated): Learned {
  const { domain, rules } = student;
  const { selection, action, input, focus } = shown;
  const act = { selection, action, input };
  const experience = { memory, act, focus };
  const explanations = explain(domain, experience);
  const memorised = act.input !== '' && 'memorised' in explanations[0].how;
  const isInFocus = (rule: Rule, tuple: Tuple): boolean =>
    lengthOf(rule.how) <= lengthOf(explanations[0].how) &&
    explanations.some(({ addresses }) => isSameTuple(addresses.map(nameOf), tuple));

  for (const [index, before] of rules.entries()) {
    const example = examplesOf(before, experience).find(({ tuple }) => isInFocus(before, tuple));
    if (!example) continue;
    const { rule, overruled } = withExample(domain, before, example, true);
    return { student: { domain, rules: rules.with(index, rule) }, memorised, overruled };
  }
  for (const [index, before] of rules.entries()) {
    if (before.action !== action) continue;
    const { positives, negatives } = before;
    const accepted = [...positives.map((example) => example.experience), experience];
    const rule = induceRule(domain, accepted, [...new Set(negatives.map((example) => example.experience))]);
    if (rule) return { student: { domain, rules: rules.with(index, rule) }, memorised, overruled: [] };
  }
  const fresh = induceRule(domain, [experience], []);
  return { student: { domain, rules: fresh ? [...rules, fresh] : rules }, memorised, overruled: [] };
}
