import { InputError } from '../../errors';
import type { ParseTree } from '../../grammar/pcfg';
import { addressesUnder, elementAt, nameOf } from '../core/domain';
import type { Address, Domain, Element, Operator, WorkingMemory } from '../core/domain';
import type { Tuple } from '../core/clause';
import { tokenise, type AlgebraGrammar } from './grammar';

/** The interface is a table. Each row has an equation's two sides, then a cell for the step to take. */
export const leftOf = (row: number): Address => [row, 0];
export const rightOf = (row: number): Address => [row, 1];
export const stepOf = (row: number): Address => [row, 2];

const MOST_TOKENS = 30;

const arithmetic = (name: string, work: (a: number, b: number) => number): Operator => ({
  name,
  takes: ['number', 'number'],
  gives: 'number',
  apply: (a, b) =>
    Number.isFinite(work(Number(a), Number(b))) ? `${work(Number(a), Number(b))}` : undefined,
});

export const ALGEBRA_DOMAIN: Domain = {
  operators: [
    { name: 'minus %', takes: ['number'], gives: 'number', apply: (a) => `${-Number(a)}` },
    arithmetic('(% + %)', (a, b) => a + b),
    arithmetic('(% - %)', (a, b) => a - b),
    arithmetic('(% × %)', (a, b) => a * b),
    arithmetic('(% ÷ %)', (a, b) => a / b),
  ],
  predicates: new Map([
    ['% is a number', 1],
    ['% is a variable', 1],
    ['% is in the last row', 1],
    ['% is the left child of %', 2],
    ['% is the right child of %', 2],
  ]),
  longestExplanation: 3,
};

/** The equations are the rows, top first. Every side is given its most likely parse tree. */
export function perceiveTable(grammar: AlgebraGrammar, equations: readonly string[]): WorkingMemory {
  const root = { kind: 'table', children: equations.map((equation) => toRow(grammar, equation)) };
  const facts = new Map<string, Tuple[]>([...ALGEBRA_DOMAIN.predicates.keys()].map((name) => [name, []]));
  const note = (predicate: string, ...things: Address[]): void =>
    void facts.get(predicate)?.push(things.map(nameOf));
  for (const address of addressesUnder(root, []).filter(({ length }) => length > 1)) {
    const { value } = elementAt(root, address);
    if (value && value.type !== 'expression') note(`% is a ${value.type}`, address);
    if (address[0] === equations.length - 1) note('% is in the last row', address);
    const side = address.at(-1) === 0 ? 'left' : 'right';
    if (address.length > 2) note(`% is the ${side} child of %`, address, address.slice(0, -1));
  }
  return { root, facts };
}

function toRow(grammar: AlgebraGrammar, equation: string): Element {
  const sides = equation.split('=');
  if (sides.length !== 2 || sides.some((side) => side.trim() === '')) {
    throw new InputError(`“${equation}” is not an equation. Write one such as “4x = 12”.`);
  }
  const cells = sides.map((side): Element => {
    const tokens = tokenise(side);
    if (tokens.length > MOST_TOKENS)
      throw new InputError(`A side has more than the limit of ${MOST_TOKENS} symbols.`);
    const { tree } = grammar.parse(side);
    return { kind: 'side', value: valueOf(tokens), children: tree ? partsOf(tree, tokens) : [] };
  });
  return { kind: 'row', children: [...cells, { kind: 'step', children: [] }] };
}

function partsOf({ children }: ParseTree, tokens: readonly string[]): Element[] {
  if (children.length === 1) return partsOf(children[0], tokens);
  return children.map((child) => ({
    kind: 'part',
    value: valueOf(tokens.slice(child.from, child.to)),
    children: partsOf(child, tokens),
  }));
}

function valueOf(tokens: readonly string[]): Element['value'] {
  const text = tokens.join('');
  return {
    text,
    type: /^-?[\d.]+$/.test(text) ? 'number' : /^[a-z]$/.test(text) ? 'variable' : 'expression',
  };
}
