import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { describeGrammar } from '../../shared/grammar/describe';
import { describeTree } from './describe-tree';
import { induceGrammar } from '../../shared/grammar/induce';
import { createParser } from '../../shared/grammar/parser';

const classes = { Digit: [...'0123456789'], Letter: [...'xyz'] };
const learn = (texts: string[], ruleCost?: number) =>
  induceGrammar(
    texts.map((text) => [...text]),
    { classes, ruleCost },
  );
const TERMS = '3 12 140 7 -1 -25 -4 -8 x 3x 15y -x -2x -13y (-2) (-5)x 2x+1 3y-14'.split(' ');

describe('induceGrammar', () => {
  const parser = createParser(learn(TERMS));

  it.each(['9', '98765', '-607z', '(-33)', '44z+500'])('accepts %s, which it never saw', (text) => {
    expect(parser.parse([...text]).probability).toBeGreaterThan(0);
  });

  it.each(['-', '(', ')', '3+', '(-2', 'x3', '?', ''])('gives “%s” no probability and no tree', (text) => {
    expect(parser.parse([...text])).toEqual({ probability: 0 });
  });

  it('finds the coefficient as the left child of a term', () => {
    const { tree } = parser.parse([...'-13x']);
    expect(describeTree(tree!)).toBe('[[- [1 3]] x]');
  });

  it('learns probabilities from how often each input occurs', () => {
    const { parse } = createParser(induceGrammar([['a', 'b'], ['a', 'b'], ['a', 'b'], ['c']]));
    expect(parse(['a', 'b']).probability).toBeCloseTo(0.75);
    expect(parse(['c']).probability).toBeCloseTo(0.25);
  });

  it('treats tokens that are used alike as one kind', () => {
    const corpus = ['ap', 'aq', 'ar', 'as', 'bp', 'bq', 'br'];
    expect(createParser(learn(corpus)).parse([...'bs']).probability).toBeGreaterThan(0);
    expect(createParser(learn(corpus, 0)).parse([...'bs']).probability).toBe(0);
  });

  it('accepts nothing when it has seen nothing', () => {
    expect(createParser(induceGrammar([[]])).parse(['a'])).toEqual({ probability: 0 });
  });

  it('parses all of any corpus, with probabilities that sum to 1 for each symbol', () => {
    const input = fc.array(fc.constantFrom(...'12ab+('), { minLength: 1, maxLength: 12 });
    fc.assert(
      fc.property(fc.array(input, { minLength: 1, maxLength: 30 }), fc.nat(12), (corpus, ruleCost) => {
        const grammar = induceGrammar(corpus, { classes, ruleCost });
        const { parse } = createParser(JSON.parse(JSON.stringify(grammar)));
        for (const tokens of corpus) {
          expect(describeTree(parse(tokens).tree!).replace(/[[\] ]/g, '')).toBe(tokens.join(''));
        }
        const all = [...grammar.rules, ...grammar.words];
        for (const { symbol } of all) {
          const own = all.filter((rule) => rule.symbol === symbol);
          expect(own.reduce((sum, rule) => sum + rule.probability, 0)).toBeCloseTo(1);
        }
      }),
    );
  });

  it('can be read as one rule a line', () => {
    expect(describeGrammar(induceGrammar([['a', 'b'], ['c'], ['c'], ['c']], { ruleCost: 0 }))).toBe(
      'Start → “c” (75%)\nStart → “a” “b” (25%)',
    );
  });
});

describe('createParser', () => {
  it('parses 200 tokens with a learned grammar', () => {
    const { probability, tree } = createParser(learn(TERMS)).parse([...`-${'7'.repeat(198)}x`]);
    expect(probability).toBeGreaterThan(0);
    expect(tree?.to).toBe(200);
  });

  it('parses 200 tokens with a grammar that has every bracketing of them', () => {
    const { parse } = createParser({
      rules: [
        { symbol: 'Start', parts: ['Start', 'Start'], probability: 0.5 },
        { symbol: 'Start', parts: ['A'], probability: 0.5 },
      ],
      words: [{ symbol: 'A', token: 'a', probability: 1 }],
    });
    expect(Math.log2(parse([...'a'.repeat(200)]).probability)).toBeCloseTo(-399);
  });

  it('gives the more likely of two parses', () => {
    const rule = (symbol: string, parts: string, probability: number) => ({
      symbol,
      parts: [...parts],
      probability,
    });
    const treeWith = (left: number) =>
      createParser({
        rules: [rule('Start', 'PA', left), rule('Start', 'AP', 1 - left), rule('P', 'AA', 1)],
        words: [{ symbol: 'A', token: 'a', probability: 1 }],
      }).parse([...'aaa']).tree!;
    expect(describeTree(treeWith(0.9))).toBe('[[a a] a]');
    expect(describeTree(treeWith(0.1))).toBe('[a [a a]]');
  });
});
