import fc from 'fast-check';
import { expect, it } from 'vitest';
import { holds, type Example } from '../../shared/simstudent/core/clause';
import { foil } from '../../shared/simstudent/core/foil';

const NAMES = [...'abcde'];
const PROPOSITIONS = new Map(NAMES.map((name) => [name, 0]));
const world = (truths: string): Example => ({
  tuple: [],
  facts: new Map([...truths].map((name) => [name, [[]]])),
});
const worldOf = (bits: number) => world(NAMES.filter((_, at) => bits & (1 << at)).join(''));

it('needs no condition while there is no negative example', () => {
  expect(foil([world('a')], [], PROPOSITIONS)).toEqual([[]]);
});

it('takes the literal that gains most, negated if need be', () => {
  expect(foil(['ab', 'b', 'bd'].map(world), ['abc', 'c', 'bc'].map(world), PROPOSITIONS)).toEqual([
    [{ predicate: 'c', variables: [], negated: true }],
  ]);
});

it('covers no negative example, and every positive one that can be told from them', () => {
  const examples = fc.array(fc.nat(31), { maxLength: 20 });
  fc.assert(
    fc.property(examples, examples, (good, bad) => {
      const clauses = foil(good.map(worldOf), bad.map(worldOf), PROPOSITIONS);
      for (const bits of [...good, ...bad]) {
        expect(clauses.some((clause) => holds(clause, worldOf(bits)))).toBe(!bad.includes(bits));
      }
    }),
  );
});

it('brings in a new variable to learn a relation', () => {
  const facts = new Map([['parent', ['ab', 'bc', 'cd', 'be', 'fg'].map((pair) => [...pair])]]);
  const pairs = (text: string) => text.split(' ').map((pair) => ({ facts, tuple: [...pair] }));
  const clauses = foil(pairs('ac bd ae'), pairs('ab ad bc be ca da ag fg cd fc'), new Map([['parent', 2]]));
  const strangers = new Map([['parent', ['xy', 'yz', 'zw'].map((pair) => [...pair])]]);
  const isGrandparent = (pair: string) =>
    clauses.some((clause) => holds(clause, { facts: strangers, tuple: [...pair] }));
  expect(['xz', 'yw', 'xy', 'xw', 'zx'].map(isGrandparent)).toEqual([true, true, false, false, false]);
});
