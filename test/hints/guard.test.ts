import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { findEdit } from '../../shared/edits/legal';
import type { TaskFile } from '../../shared/task/task-file';
import { createHinter } from '../../shared/hints/hinter';
import { idealSize, isSolved, keepsLocks } from '../../shared/task/task';
import { placeableHeads } from '../../shared/task/toolbox';
import { blockTypesOf } from '../../shared/language/blocks';
import { withoutLocks } from '../../shared/language/locks';
import { parseProgram } from '../../shared/language/parse';
import { printProgram } from '../../shared/language/print';
import { countOf, sizeOf, type Program } from '../../shared/language/program';
import { randomProgram } from '../../shared/edits/random-program';
import { seededRandom, type Random } from '../../shared/random';
import { DEFAULT_WORLD } from '../../shared/worlds';
import { follow, nextOf, trained, unpractised } from '../support/bundles';
import { noisyHinter } from '../support/hinters';
import { allHeads } from '../support/programs';
import { CLASSIC_TASKS, exampleFile } from '../support/tasks';

describe('following hints', () => {
  it.each(CLASSIC_TASKS)('solves %s from any program, in legal edits and within the bound', async (name) => {
    // Practice changes next to no first choice, so two tasks stand for the rest.
    const isPractised = ['hour-of-code/18', 'blockly-games/10'].includes(name);
    const hinter = createHinter(await (isPractised ? trained(name) : unpractised(exampleFile(name))));
    const { task } = hinter;
    const random = seededRandom(7);
    const start = withoutLocks(task.start);
    const programs = [0, 1, 2, 3, 4, 5, 6, 8, 10, 14, 25, 50].flatMap((size) => [
      randomProgram(placeableHeads(task), size, random),
      randomProgram(placeableHeads(task), Math.min(size, 12), random, start),
    ]);
    for (const program of programs) {
      const chain = follow(hinter, program, 2 * (sizeOf(program) + idealSize(task)));
      expect(chain.isSolved, printProgram(program)).toBe(true);
      const last = chain.programs[chain.programs.length - 1];
      expect(isSolved(task, last) && (last === program || keepsLocks(task, last))).toBe(true);
      chain.programs.slice(1).forEach((next, index) => {
        if (sizeOf(next) <= 15) expect(findEdit(chain.programs[index], next, task)).toBeDefined();
      });
    }
  });

  /** Some of the solution's blocks, some of them locked. */
  const partOf = (program: Program, random: Random): Program =>
    program.flatMap((block) =>
      random.next() < 0.4
        ? []
        : [
            {
              ...block,
              locks: random.next() < 0.7 ? (['undeletable', 'unmovable', 'uneditable'] as const) : undefined,
              bodies: block.bodies.map((body) => partOf(body, random)),
            },
          ],
    );

  it('ends solved with a network of noise, under the tightest limits and any locks', () => {
    fc.assert(
      fc.property(fc.constantFrom(...CLASSIC_TASKS), fc.nat(), (name, seed) => {
        const random = seededRandom(seed);
        const solutions = exampleFile(name).solutions!;
        const solution = parseProgram(solutions[0]);
        const limited = blockTypesOf(DEFAULT_WORLD).filter(() => random.next() < 0.5);
        const task: TaskFile = exampleFile(name, {
          start: printProgram(partOf(solution, random), true),
          blockLimit: random.next() < 0.5 ? sizeOf(solution) : undefined,
          limits: Object.fromEntries(limited.map((type) => [type, countOf(solution, type)])),
        });
        const hinter = noisyHinter(task, random);
        for (const heads of [allHeads(), placeableHeads(hinter.task)]) {
          for (const from of [[], hinter.task.start]) {
            const program = randomProgram(heads, random.below(12), random, from);
            expect(follow(hinter, program, 200).isSolved).toBe(true);
            expect(
              isSolved(
                hinter.task,
                parseProgram(hinter.chain(program).at(-1)?.step.to ?? printProgram(program)),
              ),
            ).toBe(true);
          }
        }
      }),
      { numRuns: Number(process.env.CLEW_RUNS ?? 60) },
    );
  });

  it('gives a hint at the stated limits of size and depth', async () => {
    const hinter = createHinter(await unpractised(exampleFile('hour-of-code/08')));
    expect(sizeOf(parseProgram(nextOf(hinter, 'move; turn left;'.repeat(100))))).toBe(199);
    expect(
      follow(hinter, parseProgram(`${'repeat 100 {'.repeat(30)}turn left${'}'.repeat(30)}`), 72).isSolved,
    ).toBe(true);
  });
});

describe('a hint', () => {
  it('is never given for a solved program, listed or not', async () => {
    const hinter = createHinter(await unpractised(exampleFile('hour-of-code/15')));
    expect(nextOf(hinter, 'repeat until goal { if path right { turn right }; move }')).toBe('solved');
  });

  it('says to fill in a missing count', async () => {
    const hinter = createHinter(await trained('hour-of-code/06'));
    expect(hinter.hint(parseProgram('repeat ? { move }'))).toMatchObject({
      next: 'repeat 5 { move }',
      message: expect.stringMatching(/count/),
    });
  });

  it('adds no block at a hard limit', async () => {
    expect(nextOf(createHinter(await unpractised(exampleFile('blockly-games/03'))), 'move; move')).toBe(
      'move',
    );
  });

  it('leads five moves to a loop when only one is allowed', async () => {
    const hinter = createHinter(
      await unpractised(exampleFile('hour-of-code/06', { limits: { move: 1 }, idealBlocks: 5 })),
    );
    expect(hinter.chain(parseProgram('move;'.repeat(5))).at(-1)?.step.to).toBe('repeat 5 { move }');
  });

  it('has a way forward even when the checker rejects everything', async () => {
    const hinter = createHinter(
      await unpractised(exampleFile('hour-of-code/18', { reflectionThreshold: 1 })),
    );
    expect(follow(hinter, [], 10).isSolved).toBe(true);
  });

  it('keeps a sound approach of the learner’s own', async () => {
    const hinter = createHinter(await trained('hour-of-code/08'));
    expect(nextOf(hinter, 'repeat 2 { repeat 4 { move }; turn right; move }')).toBe(
      'repeat 2 { repeat 4 { move }; turn left; move }',
    );
  });

  it('builds on a block that the solution needs, rather than take it out and put it back', async () => {
    const hinter = createHinter(await trained('blockly-games/06'));
    expect(nextOf(hinter, 'move')).toBe('repeat until goal { move }');
    expect(nextOf(hinter, 'repeat until goal { move; turn left }')).toBe(
      'repeat until goal { move; if path left { turn left } }',
    );
  });

  it('wraps just the blocks that belong in the loop', async () => {
    const changes = { maze: ['S.....', '#####G'], solutions: ['repeat 5 { move }; turn right; move'] };
    const hinter = createHinter(await trained('hour-of-code/06', changes));
    expect(nextOf(hinter, 'move; move; move; move')).toBe('repeat 5 { move }; move; move; move');
  });

  it.each(['move; locked move', 'locked move; move'])(
    'takes “%s” from a workspace as a good start',
    async (body) => {
      const hinter = createHinter(
        await unpractised(exampleFile('hour-of-code/11', { start: 'repeat until goal { locked move }' })),
      );
      expect(nextOf(hinter, `repeat until goal { ${body} }`)).toBe(
        'repeat until goal { move; move; turn left }',
      );
    },
  );

  it('brings in the loop before it shortens a route that works', async () => {
    const hinter = createHinter(await trained('hour-of-code/07'));
    expect(nextOf(hinter, `turn right;${'move;'.repeat(5)}`)).toMatch(/^turn right; repeat 5/);
  });
});
