import type { Formula } from '../core/how';
import type { Proposal } from '../core/student';
import { OPERATORS, READINGS } from './domain';
import { featureOf } from './features';

/** Such as `turn(opposite turn-side) when !in-loop turns-here`. A value learned by heart follows `=`. */
export function printRuleId(action: string, input: string, conditions: readonly string[]): string {
  return `${action}(${input}) when ${conditions.toSorted().join(' ') || 'else'}`;
}

/** What one clause of a rule says, whatever its words. A rule that changes has to be confirmed again. */
export function ruleId({ rule: { action, how, where }, clause }: Pick<Proposal, 'rule' | 'clause'>): string {
  const idOf = (formula: Formula): string => {
    if ('memorised' in formula) return `=${formula.memorised}`;
    if ('argument' in formula)
      return READINGS.find(({ name }) => name === where[formula.argument + 1][0].kind)!.id;
    const { id } = OPERATORS.find((known) => known === formula.operator)!;
    return [id, ...formula.operands.map(idOf)].join(' ');
  };
  const conditions = clause.map(
    ({ predicate, negated }) => `${negated ? '!' : ''}${featureOf(predicate).id}`,
  );
  return printRuleId(action, idOf(how), conditions);
}
