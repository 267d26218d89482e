import fc from 'fast-check';
import { beforeAll, describe, expect, it } from 'vitest';
import { findEdit } from '../../shared/edits/legal';
import { randomProgram } from '../../shared/edits/random-program';
import { trainPolicy } from '../../main/training/train';
import { createHinter, type Hinter } from '../../shared/hints/hinter';
import { parseProgram } from '../../shared/language/parse';
import { printProgram } from '../../shared/language/print';
import { seededRandom } from '../../shared/random';
import { placeableHeads } from '../../shared/task/toolbox';
import type { TaskFile } from '../../shared/task/task-file';
import { follow } from '../support/bundles';
import { noisyHinter, styleHinter } from '../support/hinters';
import { allHeads } from '../support/programs';

const VISIT = 'turn right; move; collect; move back; turn left';
const SOLUTION = `function visit { ${VISIT} }; call visit; move; call visit; move; move; call visit`;
const TASK: TaskFile = {
  format: 'clew-task/2',
  world: 'collector',
  maze: ['S...', '....'],
  facing: 'east',
  items: [1, 2, 4].map((column) => ({ row: 2, column, kind: 'gem' })),
  toolbox: ['move', 'move back', 'turn', 'collect', 'repeat', 'function'],
  solutions: [SOLUTION],
};
const chainFrom = (text: string, changes: Partial<TaskFile> = {}) =>
  styleHinter({ ...TASK, ...changes }).chain(parseProgram(text));

describe('edits of functions', () => {
  it.each([
    ['move; collect; move', 'function f { move; collect }; call f; move', 'extract'],
    [
      'function f { move; collect }; call f; move; collect',
      'function f { move; collect }; call f; call f',
      'reuse',
    ],
    ['function f { move; collect }; call f', 'function f { move; collect }; move; collect', 'inline'],
    ['move', 'function f { }; move', 'add'],
    ['function f { }; move', 'function f { move }', 'move'],
  ])('%s → %s is %s', (from, to, kind) =>
    expect(findEdit(parseProgram(from), parseProgram(to))?.kind).toBe(kind),
  );
});

describe('hints for functions', () => {
  let hinter: Hinter;
  beforeAll(async () => void (hinter = createHinter(await trainPolicy({ task: TASK, seed: 1 }))));

  it('make a function of what is written out, and call it for each copy', () => {
    const chain = hinter.chain(parseProgram(`${VISIT}; move; ${VISIT}; move; move; ${VISIT}`));
    expect(chain.map(({ step }) => step.edits.map(({ kind }) => kind))).toEqual([
      ['extract', 'reuse', 'reuse'],
    ]);
  });

  it('make a function of blocks that lie inside another', () => {
    const solutions = [`function visit { ${VISIT} }; repeat 2 { call visit; move }; move; call visit`];
    const texts = [`repeat 2 { ${VISIT}; move }; move; ${VISIT}`, `move; repeat 2 { ${VISIT} }`];
    for (const text of texts) expect(chainFrom(text, { solutions }).at(-1)?.step.to).toBe(solutions[0]);
  });

  it('take the learner’s name for the author’s', () => {
    const own = SOLUTION.replaceAll('visit', 'dip down');
    expect(chainFrom(own)).toEqual([]);
    expect(chainFrom(own.replace('collect; ', '')).map(({ next }) => next)).toEqual([own]);
  });

  it('fill a function that the start code leaves empty', async () => {
    const toolbox = ['move', 'move back', 'turn', 'collect', 'call'];
    const task = { ...TASK, start: 'undeletable function visit { }', toolbox };
    const filling = createHinter(await trainPolicy({ task, seed: 1 }));
    const [{ step }] = filling.chain(parseProgram(`function visit { }; ${VISIT}; move; ${VISIT}`));
    expect(step.to).toBe(`function visit { ${VISIT} }; call visit; move; call visit`);
  });

  it('arrive from any program, with a network of noise, any start code and the tightest limits', () => {
    const starts = [
      '',
      'undeletable function visit { }',
      `locked function visit { ${VISIT} }`,
      'function visit { move }',
    ];
    fc.assert(
      fc.property(fc.nat(), fc.constantFrom(...starts), fc.boolean(), (seed, start, isTight) => {
        const random = seededRandom(seed);
        const limits = isTight ? { blockLimit: 12, limits: { function: 1, call: 3, collect: 1 } } : {};
        const hinter = noisyHinter({ ...TASK, start, ...limits }, random);
        for (const heads of [allHeads(hinter.task.world), placeableHeads(hinter.task)]) {
          const program = randomProgram(
            heads,
            random.below(14),
            random,
            random.pick([[], hinter.task.start]),
          );
          expect(follow(hinter, program, 200).isSolved, printProgram(program, true)).toBe(true);
        }
      }),
      { numRuns: Number(process.env.CLEW_RUNS ?? 25) },
    );
  });
});
