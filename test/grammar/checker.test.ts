import { describe, expect, it } from 'vitest';
import { applyEdit } from '../../shared/language/edit';
import { findEdit, legalEdits } from '../../shared/edits/legal';
import { createChecker } from '../../shared/grammar/checker';
import { createParser } from '../../shared/grammar/parser';
import { listSentences } from '../../shared/grammar/sentences';
import { describeTree } from './describe-tree';
import { listHabits } from '../../shared/grammar/habits';
import { learnProgramGrammar } from '../../shared/grammar/program-grammar';
import { blockTypesOf } from '../../shared/language/blocks';
import { parseProgram } from '../../shared/language/parse';
import { listBlocks, type Program } from '../../shared/language/program';
import { randomProgram } from '../../shared/edits/random-program';
import { seededRandom } from '../../shared/random';
import { describeWithReference, referencePath } from '../support/reference';
import { CLASSIC_TASKS, exampleTask } from '../support/tasks';
import { checkerFor, countHintsKept, randomPrograms, readAnnotated, rejectedShare } from './measure';
import { allHeads } from '../support/programs';

const puzzle18 = exampleTask('hour-of-code/18');
const grammar = learnProgramGrammar(puzzle18.world, puzzle18.solutions);
const checker = createChecker(grammar, 0);

function judge(from: string, to: string, judgeWith = checker) {
  const program = parseProgram(from);
  return judgeWith.judge(program, findEdit(program, parseProgram(to))!);
}

describe('the reflective checker', () => {
  it.each([
    ['move', 'move; turn left', 'plausible'],
    [
      'move; turn left; move; turn right',
      'repeat until goal { move; turn left; move; turn right }',
      'plausible',
    ],
    ['turn left; move; turn right', 'turn left; turn right', 'only-removes'],
    ['move; if path left { }', 'move; if path ahead { }', 'no-worse'],
    ['move; turn right; turn right', 'move; turn left; turn right', 'plausible'],
  ])('allows “%s” to become “%s”', (from, to, code) => {
    expect(judge(from, to)).toMatchObject({ allowed: true, code });
  });

  it.each([
    ['turn right', 'turn right; turn left', 'odd-neighbours', 'The second turn undoes the first.'],
    ['move east', 'move east; move west', 'odd-neighbours', 'The second step undoes the first.'],
    ['move', 'move; if path right { }', 'odd-nesting', '“if path right” in the main program'],
    ['repeat 3 { }', 'repeat 3 { repeat until goal { } }', 'odd-nesting', 'inside “repeat”'],
    ['move', 'repeat 1 { move }', 'odd-block', '“repeat 1”'],
    [
      'repeat until goal { if path right { } }',
      'repeat until goal { if path right { move } }',
      'odd-opening',
      '“move forward” first inside “if path right”',
    ],
  ])('does not let “%s” become “%s”', (from, to, code, words) => {
    const verdict = judge(from, to);
    expect(verdict).toMatchObject({ allowed: false, probability: 0, code });
    expect(verdict.reason).toContain(words);
    expect(verdict.tree).toBeUndefined();
  });

  it('shows the parse in the edit’s own words', () => {
    const { tree, fragment } = judge('move', 'move; turn right');
    expect(describeTree(tree!).replace(/[[\]]/g, '')).toBe(fragment.join(' '));
    expect(fragment.at(-1)).toBe('turn right');
  });

  it('rejects an edit whose probability is no more than the threshold', () => {
    const { probability } = judge('move', 'move; turn left');
    expect(judge('move', 'move; turn left', createChecker(grammar, probability * 0.99)).allowed).toBe(true);
    expect(judge('move', 'move; turn left', createChecker(grammar, probability))).toMatchObject({
      allowed: false,
      code: 'too-rare',
    });
  });

  it('never lets more through at a higher threshold', () => {
    const [low, high] = [0.001, 0.003].map((threshold) => createChecker(grammar, threshold));
    const freed = randomPrograms(puzzle18).flatMap((program) =>
      legalEdits(puzzle18, program, ['change', 'add']).filter(
        ({ edit }) => high.allows(program, edit) && !low.allows(program, edit),
      ),
    );
    expect(freed).toEqual([]);
  });

  it('learns from a task’s solution what the corpus lacks', () => {
    const taught = createChecker(
      learnProgramGrammar(puzzle18.world, [parseProgram('move; if path right { move }')]),
      0,
    );
    expect(judge('move', 'move; if path right { }', taught).allowed).toBe(true);
  });

  it('gives mirror images the same verdict, through both of its calls', () => {
    const mirror = <T>(value: T): T =>
      JSON.parse(
        JSON.stringify(value).replace(
          /left|right|east|west/g,
          (word) => ({ left: 'right', right: 'left', east: 'west', west: 'east' })[word]!,
        ),
      );
    const heads = allHeads();
    const random = seededRandom(3);
    for (let round = 0; round < 30; round++) {
      const program = randomProgram(heads, round % 6, random);
      for (const { edit } of legalEdits(
        { ...puzzle18, toolbox: blockTypesOf(puzzle18.world) },
        program,
        undefined,
        heads,
      )) {
        const verdict = checker.judge(mirror(program), mirror(edit));
        expect(verdict.probability).toBe(checker.judge(program, edit).probability);
        expect(verdict.allowed).toBe(checker.allows(program, edit));
      }
    }
  });

  it.each(CLASSIC_TASKS)('allows the edits that build the solution of %s', (name) => {
    const task = exampleTask(name);
    const own = checkerFor(task);
    const [solution] = task.solutions;
    let program: Program = [];
    for (const { block, path } of listBlocks(solution)) {
      const add = { kind: 'add', at: path, head: block } as const;
      expect(own.judge(program, add)).toMatchObject({ allowed: true });
      program = applyEdit(program, add);
    }
    for (const { next: stage } of legalEdits(task, solution, ['remove', 'unwrap'])) {
      const edit = findEdit(stage, solution);
      if (edit) expect(own.judge(stage, edit)).toMatchObject({ allowed: true });
    }
  });

  it('removes over half of the edits to random programs of puzzle 18', () => {
    expect(rejectedShare(puzzle18, randomPrograms(puzzle18))).toBeGreaterThan(0.6);
  });

  it('can be read as a table of what may come where', () => {
    const habits = listHabits(grammar).find(({ place }) => place === 'inside “if path left”');
    const first = habits!.rows.find(({ position }) => position === 'first');
    expect(first!.blocks.map(({ block }) => block)).toEqual(['“turn left”']);
  });
});

describeWithReference('the reflective checker on programs that teachers annotated', () => {
  const annotated = (puzzle: string) =>
    readAnnotated(referencePath(`data/hour-of-code/${puzzle}-teacher-hints.jsonl`));

  it.each(['04', '18'])('keeps a teacher’s hint for nearly all on puzzle %s', (puzzle) => {
    const { kept, of } = countHintsKept(exampleTask(`hour-of-code/${puzzle}`), annotated(puzzle));
    expect(kept / of).toBeGreaterThanOrEqual(0.97);
  });

  it('removes half of the edits on puzzle 18', () => {
    const programs = annotated('18').map(({ program }) => program);
    expect(rejectedShare(puzzle18, programs)).toBeGreaterThanOrEqual(0.5);
  });
});

it('lists just the short sentences that parse, with the same probabilities', () => {
  const parser = createParser(grammar);
  const tokens = grammar.words.map(({ token }) => token);
  const places = tokens.filter((token) => token.startsWith('in '));
  const pairs = places.flatMap((place) => tokens.map((token) => [place, token]));
  const triples = pairs.flatMap((pair) => tokens.map((token) => [...pair, token]));
  const listed = new Map(
    [2, 3]
      .flatMap((length) => listSentences(grammar, length))
      .map((one) => [one.tokens.join(), one.probability]),
  );
  expect(listed.size).toBeGreaterThan(100);
  for (const sentence of [...pairs, ...triples])
    expect(listed.get(sentence.join()) ?? 0).toBeCloseTo(parser.parse(sentence).probability, 12);
});
