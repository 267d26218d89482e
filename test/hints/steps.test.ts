import fc from 'fast-check';
import { beforeAll, describe, expect, it } from 'vitest';
import { trainPolicy } from '../../main/training/train';
import { labelledCases } from '../../research/chain-cases';
import { findEdit } from '../../shared/edits/legal';
import { randomProgram } from '../../shared/edits/random-program';
import { applyEdits, countBroughtIn, isLegal } from '../../shared/edits/step';
import type { HintAnswer } from '../../shared/hints/answer';
import { createHinter, type Hinter } from '../../shared/hints/hinter';
import { conceptsOf } from '../../shared/language/concepts';
import { parseProgram } from '../../shared/language/parse';
import { printProgram } from '../../shared/language/print';
import { blockAt } from '../../shared/language/program';
import { typicalWrongPrograms } from '../../shared/mistakes/typical';
import { seededRandom } from '../../shared/random';
import { runDraft } from '../../shared/language/run';
import { Targets } from '../../shared/policy/targets/targets';
import { toTask } from '../../shared/task/read-task';
import { validateTaskFile } from '../../shared/task/task-file';
import { placeableHeads } from '../../shared/task/toolbox';
import { trained, unpractised } from '../support/bundles';
import { noisyHinter, styleHinter } from '../support/hinters';
import { exampleFile } from '../support/tasks';

const ZIGZAG = 'move; turn left; move; turn right';
const until = (body: string) => `repeat until goal { ${body} }`;
const hintFor = (hinter: Hinter, text: string, history: [string, string?][] = []) =>
  hinter.hint(parseProgram(text), {
    history: history.map(([program, hint]) => ({
      program: parseProgram(program),
      hint: hint === undefined ? undefined : parseProgram(hint),
    })),
  }) as HintAnswer;

const CORRIDOR = validateTaskFile({
  format: 'clew-task/2',
  maze: ['S.....', '#####G'],
  facing: 'east',
  toolbox: ['move', 'turn', 'repeat', 'function'],
});
const wouldCrash = ({ task }: Hinter, text: string) =>
  runDraft(task, parseProgram(text)).outcome === 'crashed';

const hinters: Record<string, Hinter> = {};
beforeAll(async () => {
  for (const number of ['05', '06', '12', '19'])
    hinters[number] = createHinter(await trained(`hour-of-code/${number}`));
});

describe('one step', () => {
  it.each([
    ['12', `${`${ZIGZAG}; `.repeat(4)}move; turn left; move`, 'needs-loop', 'Can you see what repeats?'],
    ['06', 'move; move; move; move; move', 'needs-loop', 'Can you see what repeats?'],
    ['12', until('move; turn right; move; turn left'), 'left-right', 'which way is left?'],
    ['19', until('if path ahead { turn right } else { move }'), 'swapped-branches', 'Which part runs'],
    ['19', until('if path ahead { move } else { }; turn right'), 'loop-boundary', 'right place'],
    ['19', until('move'), 'needs-condition', 'every time'],
  ])('solves puzzle %s from “%s”', (number, text, reason, words) => {
    const { step, stages } = hintFor(hinters[number], text);
    expect(step).toMatchObject({ to: printProgram(hinters[number].task.solutions[0]), reason });
    expect(stages[1].text).toContain(words);
  });

  it('does not call a block right and then take it out', () => {
    const pins = [{ program: 'move', next: '' }];
    const { step } = hintFor(styleHinter({ ...exampleFile('hour-of-code/19'), pins }), 'move');
    expect(step).toMatchObject({ to: '', reason: 'needs-loop' });
  });

  it('marks each repeat in the program and on the grid', () => {
    const { repeats } = hintFor(hinters['12'], `${ZIGZAG}; ${ZIGZAG}`).stages[1];
    expect(repeats!.map(({ blocks }) => blocks.flat())).toEqual([
      [0, 1, 2, 3],
      [4, 5, 6, 7],
    ]);
    expect(repeats!.map(({ cells }) => cells.length)).toEqual([2, 2]);
  });

  it('keeps a right start, and cuts a muddle from there', () => {
    const start = printProgram(hinters['05'].task.solutions[0].slice(0, 4));
    const muddle =
      'turn left; turn right; move; turn right; move; turn left; move; turn right; turn right; move; move; turn left; move';
    const { step, stages } = hintFor(hinters['05'], `${start}; turn right; ${muddle}`);
    expect(step.reason).toBe('start-again');
    expect(step.to.startsWith(start) && parseProgram(step.to).length < 7).toBe(true);
    expect(stages[2].text).toMatch(/^Keep your start/);
  });

  it('mends a long program from the top, a mistake at a time', () => {
    const side = 25;
    const maze = Array.from({ length: side }, (_, y) => ('#'.repeat(y) + '..').padEnd(side + 1, '#'));
    maze[0] = maze[0].replace('.', 'S');
    maze[side - 1] = maze[side - 1].replace(/\.$/, 'G');
    const right = [
      ...Array(side - 1)
        .fill(['move', 'turn right', 'move', 'turn left'])
        .flat(),
      'move',
    ];
    const task = { ...CORRIDOR, maze, toolbox: ['move', 'turn'], solutions: [right.join('; ')] };
    const wrong = right.with(81, 'turn left').toSpliced(50, 0, 'move').toSpliced(11, 1);
    const chain = styleHinter(task).chain(parseProgram(wrong.join('; ')));
    expect(chain.at(-1)!.step.to).toBe(right.join('; '));
    expect(chain.length).toBeLessThanOrEqual(4);
    expect(chain[0].edit.at[0]).toBeLessThan(15);
  });

  it('keeps a loop that is nearly right, after a long lead-in', () => {
    const { step } = hintFor(
      hinters['12'],
      `${`${ZIGZAG}; `.repeat(3)}${until('move; turn left; turn right')}`,
    );
    expect(step.to).toContain('repeat until goal { move; turn left');
  });

  it('says on which round the run goes wrong, and how far to play it', () => {
    const [{ text, moment }] = hintFor(hinters['12'], until('move')).stages;
    expect(text).toContain('on round 2 of “repeat until goal”');
    expect(moment).toBe(4);
  });
});

describe('the learner’s work and the author’s concept', () => {
  it('follows the learner’s own route where that is as short', () => {
    const solutions = ['move; turn left; move; move; turn right; move; move; move'];
    const hinter = styleHinter(
      exampleFile('hour-of-code/05', {
        maze: ['#...G', '#.#.#', 'S...#'],
        facing: 'east',
        solutions,
        idealBlocks: 8,
      }),
    );
    const own = 'move; move; move; turn left; move; move';
    const { step, stages } = hintFor(hinter, own);
    expect(step.reason).toBe('right-so-far');
    expect(step.to.startsWith(own)).toBe(true);
    expect(stages[0].text).toMatch(/^Your blocks are right so far/);
  });

  it.each([
    ['repeat 5 { move }; turn right; move', 'move; move; move; move; move', 'repeat 5 { move }'],
    ['repeat 5 { move }; turn right; move', 'move; move; move', 'repeat 5 { move }'],
    ['function go { repeat 5 { move }; turn right; move }; call go', 'move; move; move', 'repeat 5 { move }'],
  ])('towards “%s”, folds all the copies in “%s”, whatever the network says', (solution, text, to) => {
    for (let seed = 1; seed <= 5; seed++) {
      const hinter = noisyHinter({ ...CORRIDOR, solutions: [solution] }, seededRandom(seed));
      const [first] = hinter.candidates(parseProgram(text)).filter(({ step }) => step.kind === 'fold');
      expect(first.endText).toBe(to);
      expect(wouldCrash(hinter, hintFor(hinter, text).step.to)).toBe(false);
    }
  });

  it('adds no block that only takes a straying program into a wall', () => {
    const hinter = styleHinter({ ...CORRIDOR, solutions: ['repeat 5 { move }; turn right; move'] });
    const ends = hinter.candidates(parseProgram('move; turn left')).map(({ endText }) => endText);
    expect(ends).toContain('repeat 5 { move }; turn left');
    expect(ends.filter((end) => wouldCrash(hinter, end))).toEqual([]);
  });

  it('puts the loop around the last block, though earlier ones repeat too', () => {
    const hinter = styleHinter(exampleFile('blockly-games/05'));
    expect(hintFor(hinter, 'move; move; turn left; move').step.to).toBe(
      `move; move; turn left; ${until('move')}`,
    );
  });

  it('goes on from the beginning of the author’s solution, though another solution is nearer', () => {
    const task = exampleFile('hour-of-code/04');
    const other = 'move; turn left; repeat 2 { move; turn right }';
    const solutions = ['move; turn left; move; turn right; turn right; turn left; move'];
    const targets = new Targets({ ...toTask(task), solutions: solutions.map(parseProgram) }, [
      parseProgram(other),
    ]);
    const begun = parseProgram('move; turn left; move; turn right');
    expect(printProgram(targets.nearest(begun).target.program)).toBe(other);
    expect(printProgram(targets.aimFor(begun).target.program)).toBe(solutions[0]);
  });

  it('leads only to a nested condition, where following one wall also wins', async () => {
    const hinter = createHinter(await unpractised(labelledCases()[7].task));
    const starts = typicalWrongPrograms(hinter.task, 40).map(({ program }) => program);
    for (const start of [...starts, parseProgram(until('if path ahead { move; turn left } else { }'))])
      expect([...conceptsOf(parseProgram(hinter.chain(start).at(-1)!.step.to))]).toContain(
        'nested condition',
      );
  });
});

it('names the mistake that most model-labelled attempts were written to show', () => {
  const verdicts = labelledCases().flatMap(({ task, attempts }) => {
    const hinter = styleHinter(task);
    return attempts.map(({ program, reason }) => hinter.diagnose(program) === reason);
  });
  expect(verdicts.filter(Boolean).length / verdicts.length).toBeGreaterThan(0.9);
});

describe('every step', () => {
  const names = [
    'hour-of-code/05',
    'hour-of-code/09',
    'hour-of-code/14',
    'blockly-games/09',
    'meadow/honey-round',
    'meadow/dizzy-bee',
    'field/how-deep',
    'workshop/sweep-up',
  ];

  it('is legal, small and in whole sentences, and arrives however much of each the learner makes', () => {
    fc.assert(
      fc.property(fc.constantFrom(...names), fc.nat(), (name, seed) => {
        const random = seededRandom(seed);
        const hinter = noisyHinter(exampleFile(name), random, random.pick([0, 5]));
        const { task } = hinter;
        let program = parseProgram(
          printProgram(
            random.next() < 0.6
              ? random.pick(typicalWrongPrograms(task, 30)).program
              : randomProgram(placeableHeads(task), random.below(12), random, task.start),
          ),
        );
        for (let hints = 0; ; hints++) {
          const answer = hinter.hint(program);
          if (answer.status !== 'hint') return;
          const { next, step, stages } = answer;
          const to = applyEdits(program, step.edits);
          expect(hints).toBeLessThan(80);
          expect(printProgram(to)).toBe(step.to);
          expect(findEdit(program, parseProgram(next), task)).toBeDefined();
          expect(isLegal(task, program, step)).toBe(true);
          if (step.kind !== 'function' && step.edits[0].kind !== 'inline')
            expect(countBroughtIn(program, to)).toBeLessThanOrEqual(2);
          for (const { text, blocks } of stages) {
            expect(text).toMatch(/^[A-Z“][^{}]+[.?!]$/);
            for (const path of blocks) expect(blockAt(program, path)).toBeDefined();
          }
          program = parseProgram(random.pick([next, step.to]));
        }
      }),
      { numRuns: Number(process.env.CLEW_RUNS ?? 50) },
    );
  });
});

it('gives the same answer from memory as it did the first time', () => {
  for (const name of ['hour-of-code/12', 'hour-of-code/20', 'field/big-job']) {
    const hinter = styleHinter(exampleFile(name));
    for (const { program } of typicalWrongPrograms(hinter.task, 40))
      expect(hinter.hint(program)).toEqual(hinter.hint(program));
  }
});

describe('with a history', () => {
  const BEGUN = until('move; turn left');

  it('does not send a learner back to what they gave up', () => {
    const hinter = styleHinter(exampleFile('hour-of-code/05'));
    const verdicts = typicalWrongPrograms(hinter.task, 40).flatMap(({ program }) => {
      const givenUp = hintFor(hinter, printProgram(program)).step.to;
      const isSolved = hinter.hint(parseProgram(givenUp)).status === 'solved';
      return isSolved ? [] : hintFor(hinter, printProgram(program), [[givenUp]]).step.to !== givenUp;
    });
    expect(verdicts.length).toBeGreaterThan(5);
    expect(verdicts).not.toContain(false);
  });

  it('comes at an ignored hint another way', () => {
    const usual = hintFor(hinters['12'], BEGUN);
    const again = hintFor(hinters['12'], BEGUN, [[BEGUN, usual.step.to]]);
    expect(again.step.to).not.toBe(usual.step.to);
    expect(again.stages[0].text).toMatch(/^Try it another way/);
  });

  it('does not take a step that is half made for an ignored one', () => {
    const { next, step } = hintFor(hinters['12'], BEGUN);
    expect(hintFor(hinters['12'], next, [[BEGUN, step.to]])).toEqual(hintFor(hinters['12'], next));
  });
});

it('gives a pinned step whole', () => {
  const pin = { program: 'move', next: 'move; turn left', to: 'move; turn left; move; turn right' };
  const hinter = styleHinter(exampleFile('hour-of-code/12', { pinnedHints: [pin] }));
  expect(hintFor(hinter, 'move')).toMatchObject({ source: 'pin', next: pin.next, step: { to: pin.to } });
});

it('costs a learner less after REINFORCE than before it', async () => {
  const { before, after } = (await trainPolicy({ task: labelledCases()[0].task, seed: 1 })).report.gain!;
  expect(after.steps + after.thrownAway).toBeLessThan(0.85 * (before.steps + before.thrownAway));
});
