import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  MOST_SCORM_TASKS,
  SUSPEND_LIMIT,
  formatTimespan,
  packSuspendData,
  unpackSuspendData,
} from '../../shared/formats/scorm';

const codeOf = (index: number) => index.toString(16).padStart(6, '0');
const program = fc.nat(200).map((size) => Array(size).fill('turn right').join('; '));

describe('SCORM suspend data', () => {
  it('keeps every result and the current program within the limit, and never a wrong program', () => {
    const progress = fc.record({ solved: fc.boolean(), stacks: fc.array(program, { maxLength: 3 }) });
    fc.assert(
      fc.property(
        fc.array(progress, { minLength: 1, maxLength: 200, size: 'max' }),
        fc.nat(),
        (drawn, at) => {
          const tasks = drawn.map((task, index) => ({ ...task, code: codeOf(index) }));
          const current = at % tasks.length;
          const data = packSuspendData(tasks, codeOf(current));
          expect(data.length).toBeLessThanOrEqual(SUSPEND_LIMIT);
          const read = unpackSuspendData(
            data,
            tasks.map(({ code }) => code),
          );
          expect(read).toEqual(
            tasks.map((task, index) => ({
              ...task,
              stacks: task.stacks.slice(0, read[index].stacks.length),
            })),
          );
          expect(read[current].stacks[0]).toBe(tasks[current].stacks[0]);
        },
      ),
      { numRuns: 30 },
    );
  });

  it('has room for the results of the longest lesson', () => {
    const tasks = Array.from({ length: MOST_SCORM_TASKS }, (_, index) => ({
      code: codeOf(index),
      solved: true,
      stacks: ['move'],
    }));
    expect(packSuspendData(tasks, codeOf(0)).length).toBeLessThanOrEqual(SUSPEND_LIMIT);
  });

  it('follows tasks into a reordered lesson', () => {
    const data = packSuspendData([{ code: 'aaaaaa', solved: true, stacks: ['move', 'turn left'] }], 'aaaaaa');
    expect(unpackSuspendData(data, ['bbbbbb', 'aaaaaa'])).toEqual([
      { code: 'bbbbbb', solved: false, stacks: [] },
      { code: 'aaaaaa', solved: true, stacks: ['move', 'turn left'] },
    ]);
  });

  it('writes a time as SCORM does', () => expect(formatTimespan(3_725_900)).toBe('01:02:05'));
});
