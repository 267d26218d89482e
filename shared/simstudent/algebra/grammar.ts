import corpus from '../../../grammars/algebra.json';
import { induceGrammar } from '../../grammar/induce';
import { createParser, type Parse } from '../../grammar/parser';
import type { Pcfg } from '../../grammar/pcfg';

export interface AlgebraGrammar {
  readonly pcfg: Pcfg;
  parse(expression: string): Parse;
}

const NUMBER = '#';
const CLASSES = { Number: [NUMBER], Variable: [...'abcdefghijklmnopqrstuvwxyz'] };

/** A number is one token, however many digits it has. */
export function tokenise(expression: string): string[] {
  return expression.toLowerCase().match(/\d+\.?\d*|\.\d+|\S/g) ?? [];
}

/** Splits “divide 3”. A side that is written out has no action. */
export function splitStep(step: string): { action: string; input: string } {
  const space = step.indexOf(' ');
  return { action: step.slice(0, Math.max(space, 0)), input: step.slice(space + 1) };
}

/** What-learning, on the sides of the corpus's equations and the inputs of their correct steps. */
export function learnAlgebraGrammar(): AlgebraGrammar {
  const inputs = Object.entries(corpus).flatMap(([equation, steps]) => [
    ...equation.split('='),
    ...steps.map((step) => splitStep(step).input),
  ]);
  const pcfg = induceGrammar(inputs.map(terminalsOf), { classes: CLASSES });
  const parser = createParser(pcfg);
  return { pcfg, parse: (expression) => parser.parse(terminalsOf(expression)) };
}

function terminalsOf(expression: string): string[] {
  return tokenise(expression).map((token) => (/\d/.test(token) ? NUMBER : token === NUMBER ? '?' : token));
}
