import { sumOf } from '../../collections';
import type { Domain, Operator, Value } from './domain';

/** How an input is worked out from a rule's arguments. */
export type Formula =
  | { readonly argument: number }
  | { readonly operator: Operator; readonly operands: readonly Formula[] }
  | { readonly memorised: string };

interface Term {
  readonly formula: Formula;
  readonly value: Value;
}

/** A search gives up after applying operators this often. */
export const MOST_APPLICATIONS = 50_000;

export function evaluate(formula: Formula, values: readonly Value[]): string | undefined {
  if ('memorised' in formula) return formula.memorised;
  if ('argument' in formula) return values[formula.argument].text;
  const operands = formula.operands.map((operand) => evaluate(operand, values));
  return operands.every((text) => text !== undefined) ? formula.operator.apply(...operands) : undefined;
}

/**
 * Every formula over `values` that gives `input`, fewest operators first, by iterative deepening.
 * Its arguments are indices into `values`.
 */
export function* explanations(domain: Domain, values: readonly Value[], input: string): Generator<Formula> {
  let applications = 0;

  function* terms(operators: number, type?: string): Generator<Term> {
    if (operators === 0) {
      for (const [argument, value] of values.entries()) {
        if (!type || value.type === type) yield { formula: { argument }, value };
      }
      return;
    }
    for (const operator of domain.operators) {
      if (type && operator.gives !== type) continue;
      for (const operands of operandLists(operator.takes, operators - 1)) {
        if (++applications > MOST_APPLICATIONS) return;
        const text = operator.apply(...operands.map(({ value }) => value.text));
        if (text === undefined) continue;
        const formula = { operator, operands: operands.map((operand) => operand.formula) };
        yield { formula, value: { type: operator.gives, text } };
      }
    }
  }

  function* operandLists([type, ...rest]: readonly string[], operators: number): Generator<Term[]> {
    for (let own = rest.length === 0 ? operators : 0; own <= operators; own++) {
      for (const first of terms(own, type)) {
        if (rest.length === 0) yield [first];
        else for (const others of operandLists(rest, operators - own)) yield [first, ...others];
      }
    }
  }

  for (let depth = 0; depth <= domain.longestExplanation && applications <= MOST_APPLICATIONS; depth++) {
    for (const { formula, value } of terms(depth)) if (value.text === input) yield formula;
  }
}

/** Numbers the arguments from 0 in the order that they appear, and says what each was before. */
export function renumber(formula: Formula, used: number[] = []): { formula: Formula; used: number[] } {
  if ('memorised' in formula) return { formula, used };
  if ('argument' in formula) return { formula: { argument: used.push(formula.argument) - 1 }, used };
  const operands = formula.operands.map((operand) => renumber(operand, used).formula);
  return { formula: { operator: formula.operator, operands }, used };
}

export function isSameFormula(a: Formula, b: Formula): boolean {
  return printFormula(a, String) === printFormula(b, String);
}

/** The number of operators. */
export function lengthOf(formula: Formula): number {
  return 'operator' in formula ? 1 + sumOf(formula.operands, lengthOf) : 0;
}

export function printFormula(formula: Formula, nameArgument: (argument: number) => string): string {
  if ('memorised' in formula) return `“${formula.memorised}”`;
  if ('argument' in formula) return nameArgument(formula.argument);
  const operands = formula.operands.map((operand) => printFormula(operand, nameArgument));
  return formula.operator.name.replace(/%/g, () => operands.shift() ?? '');
}
