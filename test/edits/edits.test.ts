import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { findEdit, legalEdits } from '../../shared/edits/legal';
import { keepsLocks, type Task } from '../../shared/task/task';
import { findBrokenLimit } from '../../shared/task/toolbox';
import { parseProgram } from '../../shared/language/parse';
import { printProgram } from '../../shared/language/print';
import { programsFor } from '../support/programs';
import { exampleTask } from '../support/tasks';

const nextOf = (task: Task, text: string) =>
  legalEdits(task, parseProgram(text)).map(({ next }) => printProgram(next));

describe('edits', () => {
  it.each([
    ['move', 'move; repeat 3 { }', 'add'],
    ['move; repeat 3 { move }', 'move', 'remove'],
    ['turn left', 'turn right', 'change'],
    ['repeat 3 { move }', 'repeat until goal { move }', 'change'],
    ['if path left { move }', 'if path left { move } else { }', 'change'],
    ['if path left { move } else { }', 'if path left { move }', 'change'],
    ['move; turn left', 'repeat 2 { move; turn left }', 'wrap'],
    ['if path ahead { move } else { turn left }', 'move; turn left', 'unwrap'],
    ['move; repeat 2 { turn left }', 'repeat 2 { move; turn left }', 'move'],
    ['move', 'repeat 2 { }', undefined],
    ['if path left { move } else { move }', 'if path left { move }', undefined],
    ['move', 'move', undefined],
  ])('%s → %s is %s', (from, to, kind) =>
    expect(findEdit(parseProgram(from), parseProgram(to))?.kind).toBe(kind),
  );

  it('lead to distinct, well-formed programs that are one edit away', () => {
    const task = exampleTask('blockly-games/09', { blockLimit: undefined });
    fc.assert(
      fc.property(programsFor(task, 5), (program) => {
        const steps = legalEdits(task, program);
        const texts = steps.map(({ next }) => printProgram(next));
        expect(new Set([printProgram(program), ...texts]).size).toBe(steps.length + 1);
        for (const text of texts) expect(findEdit(program, parseProgram(text))).toBeDefined();
      }),
      { numRuns: 25 },
    );
  });

  it('keep to the tighter of two limits', () => {
    const task = exampleTask('hour-of-code/06', { blockLimit: 3, limits: { move: 5 } });
    const steps = legalEdits(task, parseProgram('move; move; move'));
    expect(steps.filter(({ next }) => findBrokenLimit(task, next))).toEqual([]);
    expect(nextOf(exampleTask('hour-of-code/06', { limits: { move: 1 } }), 'move; turn left')).not.toContain(
      'move; move',
    );
  });

  it('never remove, change, move or wrap a locked block', () => {
    const task = exampleTask('hour-of-code/14');
    const text = 'repeat until goal { move; turn left; if path left { } }';
    expect(nextOf(task, text).filter((next) => !keepsLocks(task, parseProgram(next)))).toEqual([]);
    expect(nextOf(task, text)).toContain('repeat until goal { move; if path left { turn left } }');
  });

  it('spare the very block that a workspace says is locked', () => {
    const task = exampleTask('hour-of-code/14');
    const program = parseProgram('locked repeat until goal { locked move; move; locked if path left { } }');
    expect(legalEdits(task, program, ['remove']).map(({ edit }) => edit.at)).toEqual([[0, 0, 1]]);
  });
});
