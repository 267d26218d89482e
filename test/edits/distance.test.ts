import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Aligner } from '../../shared/edits/alignment';
import { outlineOf } from '../../shared/edits/outline';
import { editDistance } from '../../shared/edits/distance';
import { EDIT_KINDS } from '../../shared/language/edit';
import { legalEdits } from '../../shared/edits/legal';
import { placeableHeads } from '../../shared/task/toolbox';
import { parseProgram } from '../../shared/language/parse';
import { printProgram } from '../../shared/language/print';
import { sizeOf, type Program } from '../../shared/language/program';
import { programsOf } from '../support/programs';
import { exampleTask } from '../support/tasks';

const task = exampleTask('blockly-games/09', { blockLimit: 4 });
const heads = placeableHeads(task).filter(({ field }) => field !== 'right' && field !== 'ahead');

/** Breadth-first search over every program of up to four blocks. */
function distancesFrom(start: Program) {
  const found = new Map([[printProgram(start), { program: start, distance: 0 }]]);
  for (const { program, distance } of found.values()) {
    for (const { next } of legalEdits(task, program, EDIT_KINDS, heads)) {
      const text = printProgram(next);
      if (!found.has(text)) found.set(text, { program: next, distance: distance + 1 });
    }
  }
  return [...found.values()]
    .filter(({ program }) => sizeOf(program) <= 3)
    .filter((_, index) => index % 5 === 0);
}

describe('edit distance', () => {
  it.each([
    'move; turn left; move',
    'if path left { move } else { turn left }',
    'move; repeat until goal { turn left }',
  ])('equals breadth-first search from %s to programs of up to three blocks', (text) => {
    const start = parseProgram(text);
    const wrong = distancesFrom(start).filter(({ program, distance }) => {
      const aligned = new Aligner(program).distanceFrom(outlineOf(start));
      return aligned < distance || editDistance(start, program) !== distance;
    });
    expect(wrong.map(({ program }) => printProgram(program))).toEqual([]);
  });

  it('can always be lowered by one edit, and is zero only between equal programs', () => {
    const open = exampleTask('blockly-games/09', { blockLimit: undefined });
    fc.assert(
      fc.property(programsOf(heads, 8), programsOf(heads, 7), (from, to) => {
        const aligner = new Aligner(to);
        const distance = aligner.distanceFrom(outlineOf(from));
        expect(distance === 0).toBe(printProgram(from) === printProgram(to));
        const lowers = ({ next }: { next: Program }) => aligner.distanceFrom(outlineOf(next)) < distance;
        expect(legalEdits(open, from, ['remove', 'unwrap', 'change', 'add', 'wrap']).some(lowers)).toBe(
          distance > 0,
        );
      }),
      { numRuns: 100 },
    );
  });
});
