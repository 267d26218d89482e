import fc from 'fast-check';
import { beforeAll, describe, expect, it } from 'vitest';
import { findEdit } from '../../shared/edits/legal';
import { randomProgram } from '../../shared/edits/random-program';
import { createHinter, type Hinter } from '../../shared/hints/hinter';
import { belongsTo, blockTypesOf } from '../../shared/language/blocks';
import { parseProgram } from '../../shared/language/parse';
import { printProgram } from '../../shared/language/print';
import { listBlocks } from '../../shared/language/program';
import { runDraft, traceProgram } from '../../shared/language/run';
import { seededRandom } from '../../shared/random';
import { toTask } from '../../shared/task/read-task';
import { parseTaskFile, printTaskFile, type TaskFile } from '../../shared/task/task-file';
import { CATALOGUE } from '../../shared/wording/catalogue';
import type { State } from '../../shared/world/state';
import { appearanceOf } from '../../shared/world/world';
import { WORLDS } from '../../shared/worlds';
import { follow, unpractised } from '../support/bundles';
import { allHeads, programsOf } from '../support/programs';

/** All that a caller can see of a state. */
const visible = (state: State) =>
  [state.x, state.y, state.heading, ...state.grid.open.map((_, square) => state.amountOn(square))].join();

describe.each(WORLDS)('the $name world', (world) => {
  const { toolbox, ...drawing } = world.starter;
  const starter: TaskFile = { format: 'clew-task/2', world: world.name, ...drawing, toolbox: [...toolbox] };
  const task = toTask(starter);
  const programs = programsOf(allHeads(world), 12);

  it('keeps a task whole through its file', () => {
    expect(toTask(parseTaskFile(printTaskFile(starter)))).toEqual(task);
  });

  it('reads back the programs that it prints', () => {
    fc.assert(
      fc.property(programs, (program) => void expect(parseProgram(printProgram(program))).toEqual(program)),
    );
  });

  it('gives states that differ different keys, and never changes a copy or the grid', () => {
    const seen = new Map<number, string>();
    fc.assert(
      fc.property(programs, (program) => {
        const copies: [State, string][] = [];
        runDraft(
          task,
          program,
          (_kind, state) => copies.length < 50 && copies.push([state.copy(), visible(state)]),
        );
        for (const [copy, look] of copies) {
          expect(visible(copy)).toBe(look);
          expect(seen.get(copy.key) ?? look).toBe(look);
          seen.set(copy.key, look);
        }
      }),
    );
  });

  it('has words for each fault, and for all that its squares show', () => {
    fc.assert(
      fc.property(programs, (program) => {
        const { fault, end } = traceProgram({ ...task, rules: 'blockly-games' }, program);
        if (fault) expect(CATALOGUE).toHaveProperty([`run.${fault.name}`]);
        const shown = appearanceOf(world, end.item, end.amount);
        if (shown) expect(CATALOGUE).toHaveProperty([`item.${shown.kind}`]);
      }),
      { numRuns: 300 },
    );
  });

  it('has a corpus that uses each of its actions', () => {
    const own = world.corpus
      .map(parseProgram)
      .flatMap((program) => listBlocks(program))
      .filter(({ block }) => belongsTo(world, block));
    expect(world.actions.filter(({ name }) => !own.some(({ block }) => block.type === name))).toEqual([]);
  });

  describe('with every block in the toolbox', () => {
    let hinter: Hinter;
    beforeAll(async () => {
      hinter = createHinter(await unpractised({ ...starter, toolbox: blockTypesOf(world) }));
    });

    it('leads from any program to a solved one, by single edits and in whole sentences', () => {
      const random = seededRandom(3);
      for (let size = 0; size < 24; size++) {
        const program = randomProgram(allHeads(world), size >> 1, random);
        const { programs: chain, isSolved } = follow(hinter, program, 60);
        expect(isSolved, printProgram(program)).toBe(true);
        chain
          .slice(1)
          .forEach((next, index) => expect(findEdit(chain[index], next, hinter.task)).toBeDefined());
        for (const { stages } of hinter.chain(program))
          for (const { text } of stages) expect(text).toMatch(/^[^{}]+[.?!]”?$/);
      }
    });
  });
});
