import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { applyEdit, touchedBlocks, type Edit } from '../../shared/language/edit';
import type { TaskFile } from '../../shared/task/task-file';
import type { Hinter } from '../../shared/hints/hinter';
import { isSolved, keepsLocks } from '../../shared/task/task';
import { placeableHeads } from '../../shared/task/toolbox';
import { blockTypesOf } from '../../shared/language/blocks';
import { legalEdits } from '../../shared/edits/legal';
import { withoutLocks } from '../../shared/language/locks';
import { parseProgram } from '../../shared/language/parse';
import { printProgram } from '../../shared/language/print';
import {
  LOCKS,
  countOf,
  hasLock,
  listBlocks,
  sizeOf,
  type Block,
  type Program,
} from '../../shared/language/program';
import { readProgram } from '../../shared/interop/read-program';
import { answerWorkspace } from '../../shared/platform/hints';
import { DEFAULT_WORLD } from '../../shared/worlds';
import { seededRandom, type Random } from '../../shared/random';
import { solveTask } from '../../shared/solver/solve';
import { follow } from '../support/bundles';
import { noisyHinter, styleHinter } from '../support/hinters';
import { HostWorkspace } from '../support/host-workspace';
import { CLASSIC_TASKS, exampleFile } from '../support/tasks';

const corner = (changes: Partial<TaskFile>) =>
  styleHinter({
    format: 'clew-task/1',
    maze: ['##G', 'S..'],
    facing: 'east',
    toolbox: ['move', 'turn'],
    solutions: ['move; move; turn left; move'],
    ...changes,
  });
const chainOf = (hinter: Hinter, text: string) => hinter.chain(parseProgram(text)).map(({ step }) => step.to);

describe('an undeletable block', () => {
  const start = 'undeletable move; undeletable turn left; undeletable move; undeletable move';

  it.each([start, 'move; turn left; move; move'])('is moved into order from “%s”', (text) => {
    expect(chainOf(corner({ start, toolbox: [] }), text)).toEqual(['move; move; turn left; move']);
    expect(chainOf(corner({ start }), text)).toEqual(['move; move; turn left; move']);
  });

  it('can still have its choice changed', () => {
    const text = 'move; move; undeletable turn right; move';
    expect(chainOf(corner({ start: text }), text)).toEqual(['move; move; turn left; move']);
  });

  it('is in the solver’s programs even where the route has no use for it', () => {
    const { task } = corner({
      start: 'undeletable turn right',
      maze: ['S.G'],
      solutions: ['move; move; turn right'],
    });
    expect(printProgram(solveTask(task).solutions[0])).toMatch(/^move; move; turn/);
  });

  it('must be there for a program to count as solved', () => {
    const hinter = corner({
      start: 'locked turn left',
      maze: ['S..G'],
      solutions: ['move; move; move; turn left'],
    });
    const answer = hinter.hint(parseProgram('move; move; move'));
    expect(answer).toMatchObject({ status: 'hint', next: 'move; move; move; turn left' });
    expect(answer.status === 'hint' && answer.stages[0].text).toMatch(/has to stay/);
  });
});

describe('an uneditable block', () => {
  const start = 'move; move; uneditable turn right; move';

  it.each([start, 'move; move; turn right; move'])('is replaced, not changed, in “%s”', (text) => {
    const chain = follow(corner({ start }), parseProgram(text), 9).programs.map((program) =>
      printProgram(program),
    );
    expect([chain[1], chain.at(-1)]).toEqual(['move; move; move', 'move; move; turn left; move']);
  });

  it('leaves a workspace’s own like block free to change', () => {
    const hinter = corner({ start: 'uneditable move; uneditable turn right' });
    expect(chainOf(hinter, 'uneditable move; move; turn right; move')).toEqual([
      'move; move; turn left; move',
    ]);
  });
});

describe('a workspace’s marks', () => {
  it('say which like block is the learner’s own, though the block around it has changed', () => {
    const hinter = corner({
      maze: ['S....G'],
      toolbox: ['move', 'repeat'],
      start: 'repeat 2 { locked move }',
      solutions: ['repeat 5 { move }'],
    });
    const answer = hinter.hint(parseProgram('repeat 5 { move; undeletable unmovable move }'));
    expect(answer).toMatchObject({ edit: { kind: 'remove', at: [0, 0, 0] } });
  });

  it('may stand for any of many like blocks', () => {
    const side = 'move; move; turn right; move; move';
    const hinter = corner({
      maze: ['S..####', '##.####', '##...##', '####.##', '####...', '######.', '######G'],
      start: 'locked move;'.repeat(4),
      solutions: [`${side}; turn left; ${side}; turn left; ${side}`],
    });
    const marked = 'undeletable move; undeletable move';
    const text = `${side}; turn left; ${marked}; turn right; move; move; turn left; move; ${marked}; move`;
    expect(chainOf(hinter, text)).toHaveLength(1);
  });

  it('cannot make pinned hints go round', () => {
    const hinter = corner({
      maze: ['S...G'],
      start: 'locked move',
      solutions: ['move; move; move; move', 'turn left; turn right; move; move; move; move'],
      pinnedHints: [
        { program: 'move; move', next: 'move; turn right; move' },
        { program: 'move; turn right; move', next: 'turn left; turn right; move' },
      ],
    });
    for (const text of ['locked move; move', 'locked move; turn right; move'])
      expect(isSolved(hinter.task, parseProgram(chainOf(hinter, text).at(-1)!))).toBe(true);
  });
});

describe('following hints under any locks, limits and pins', () => {
  const lockSome = (program: Program, random: Random): Program =>
    program.flatMap((block): Block[] => {
      const bodies = block.bodies.map((body) => lockSome(body, random));
      const locks = LOCKS.filter((lock) => random.next() < (lock === 'unmovable' ? 0.25 : 0.6));
      return random.next() < 0.25 ? [] : [{ ...block, bodies, locks: locks.length > 0 ? locks : undefined }];
    });

  /** Blockly's own rules, written apart from the product's. */
  const isAllowed = (program: Program, edit: Edit) => {
    const touched = touchedBlocks(program, edit);
    const all = listBlocks(touched).map(({ block }) => block);
    if (edit.kind === 'remove') return !all.some((block) => hasLock(block, 'undeletable'));
    if (edit.kind === 'wrap' || edit.kind === 'move')
      return !touched.some((block) => hasLock(block, 'unmovable'));
    if (edit.kind === 'add') return true;
    if (edit.kind === 'change' && edit.head.type === touched[0].type)
      return !hasLock(touched[0], 'uneditable');
    return (
      !hasLock(touched[0], 'undeletable') &&
      !touched[0].bodies.flat().some((block) => hasLock(block, 'unmovable'))
    );
  };

  /** A task with random locks, limits and pins, and a program that a learner has wandered to. */
  const stuckOn = (name: string, random: Random) => {
    const [text] = exampleFile(name).solutions!;
    const solution = parseProgram(text);
    const limited = blockTypesOf(DEFAULT_WORLD).filter(() => random.next() < 0.4);
    const file = exampleFile(name, {
      solutions: [text],
      start: printProgram(lockSome(solution, random), true),
      blockLimit: random.next() < 0.5 ? sizeOf(solution) : undefined,
      limits: Object.fromEntries(limited.map((type) => [type, countOf(solution, type)])),
    });
    const { task } = styleHinter(file);
    const wander = (from: Program) => {
      const kinds = [random.pick(['add', 'add', 'move', 'move', 'wrap', 'change', 'remove'] as const)];
      const steps = legalEdits(task, from, kinds, placeableHeads(task));
      return steps.length > 0 ? random.pick(steps).next : from;
    };
    const walk = [task.start];
    while (walk.length < 10) walk.push(wander(walk.at(-1)!));
    const pinnedHints = walk.slice(-3).map((program) => ({
      program: printProgram(program),
      next: printProgram(wander(withoutLocks(program))),
    }));
    const hinter = noisyHinter({ ...file, pinnedHints }, random);

    const stuck = walk.at(-1)!;
    return { task, hinter, stuck, about: `${name}: “${printProgram(stuck, true)}” from “${file.start}”` };
  };
  const numRuns = Number(process.env.CLEW_RUNS ?? 60);

  it('ends solved with marks and as text, and never does what a lock forbids', () => {
    fc.assert(
      fc.property(fc.constantFrom(...CLASSIC_TASKS), fc.nat(), (name, seed) => {
        const { task, hinter, stuck, about } = stuckOn(name, seededRandom(seed));
        let program = stuck;
        const asText = follow(hinter, withoutLocks(program), 100);
        expect(asText.isSolved, about).toBe(true);
        expect(
          asText.programs.filter((other) => !keepsLocks(task, other)),
          about,
        ).toEqual([]);
        for (let hints = 0; !isSolved(task, program); hints++) {
          const answer = hinter.hint(program);
          if (answer.status !== 'hint' || hints > 100) throw new Error(`No way on: ${about}`);
          expect(isAllowed(program, answer.edit), `${about}: ${answer.message}`).toBe(true);
          program = applyEdit(program, answer.edit);
        }
      }),
      { numRuns },
    );
  });

  it('ends solved in Blockly itself, from its XML and its JSON, with blocks lying loose', () => {
    fc.assert(
      fc.property(fc.constantFrom(...CLASSIC_TASKS), fc.nat(), (name, seed) => {
        const random = seededRandom(seed);
        const { task, hinter, stuck, about } = stuckOn(name, random);
        const host = new HostWorkspace(stuck);
        for (const block of host.hat.getDescendants(true))
          if (random.next() < 0.1 && block.getDescendants(false).every((each) => each.isMovable()))
            host.pullOut(block);
        host.append({ type: 'clew_move' });
        const looseIds = () =>
          host.blockly
            .getTopBlocks(false)
            .map(({ id }) => id)
            .sort();
        const loose = looseIds();
        const held = () => readProgram(host.savedForms()[0], task.rules).program;

        for (let hints = 0; ; hints++) {
          const [answer, fromXml] = host.savedForms().map((saved) => answerWorkspace(hinter, saved));
          expect(fromXml, about).toEqual(answer);
          if (answer.status === 'solved') break;
          if (answer.status !== 'hint' || hints > 100) throw new Error(`No way on: ${about}`);
          host.follow(answer.edit);
          expect(printProgram(held()), about).toBe(answer.next);
        }
        expect([isSolved(task, withoutLocks(held())), looseIds()], about).toEqual([true, loose]);
        host.blockly.dispose();
      }),
      { numRuns },
    );
  });
});
