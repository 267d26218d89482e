import { blockAt, parentAt } from '../../language/program';
import { describeEdit } from '../../wording/edit-words';
import { blockName, typeName } from '../../wording/names';
import { holds, type Clause } from '../core/clause';
import { printFormula } from '../core/how';
import type { Rule } from '../core/rule';
import type { Proposal, Student } from '../core/student';
import { MOVE_ON, WORK, headOf, type Draft, type WritingStep } from './draft';
import { featureOf } from './features';
import { ruleId } from './rule-id';

/** One clause of a rule. */
export interface PlainRule {
  readonly id: string;
  readonly text: string;
  /** The demonstrations and yeses that it covers. */
  readonly support: number;
}

/** Those with more conditions first, as they are tried. */
export function listRules({ rules }: Student): PlainRule[] {
  return rules
    .flatMap((rule) => rule.when.map((clause) => ({ rule, clause })))
    .sort((a, b) => b.clause.length - a.clause.length)
    .map(({ rule, clause }) => ({
      id: ruleId({ rule, clause }),
      text: describeRule({ rule, clause }),
      support: rule.positives.filter((example) => holds(clause, example)).length,
    }));
}

export function describeRule({ rule, clause }: Pick<Proposal, 'rule' | 'clause'>): string {
  return `When ${clause.length === 0 ? 'no other rule applies' : describeClause(clause)}, ${describeAction(rule)}.`;
}

function describeClause(clause: Clause): string {
  return new Intl.ListFormat('en-GB').format(
    clause.map(({ predicate, negated }) => (negated ? featureOf(predicate).no : predicate)),
  );
}

function describeAction({ action, how, where }: Rule): string {
  if (action === MOVE_ON.action) return 'move on without adding a block';
  const head = 'memorised' in how ? headOf({ action, input: how.memorised }) : undefined;
  if (head) return `add ${blockName({}, head)}`;
  const input = printFormula(how, (argument) => where[argument + 1][0].kind);
  if (action === WORK) return `add the block for ${input}`;
  return action === 'call' ? `call ${input}` : `add ${typeName({}, { type: action })}, set to ${input}`;
}

/** The step as an instruction. */
export function describeStep(draft: Draft, step: WritingStep): string {
  const { task, program, cursor } = draft;
  const edit = draft.editFor(step);
  if (edit) return describeEdit(task, program, edit);
  const given = blockAt(program, cursor);
  if (given) return `Go on ${given.bodies.length > 0 ? 'into' : 'past'} ${blockName(task.messages, given)}.`;
  const parent = parentAt(program, cursor);
  if (!parent) return 'Finish the program here.';
  const hasElseNext = cursor[cursor.length - 2] + 1 < parent.bodies.length;
  return hasElseNext ? 'Go on to “else”.' : `Add nothing more inside ${blockName(task.messages, parent)}.`;
}
