import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { recordFormat } from '../../renderer/player/progress/lms-record';
import { RESULTS } from '../../shared/interop/help-used';
import { MOST_SCORM_TASKS, SUSPEND_LIMIT, formatTimespan } from '../../shared/interop/scorm';
import { MIRRORED_CORNER, releasedLesson, storedTasks } from '../support/progress';

const [corner] = releasedLesson();
const solution = 'move; move; turn left; move';
const formatOf = (length: number, change = {}) =>
  recordFormat(
    storedTasks(Array.from({ length }, (_, index) => ({ ...corner, id: `task ${index}`, ...change }))),
  );
const recordOf = (tasks) => ({ tasks, retired: new Map(), earlierScore: 0 });
const allSolved = (length: number) =>
  recordOf(Array(length).fill({ solved: true, solution, stacks: [solution], attempts: [] }));

describe('SCORM suspend data', () => {
  it('keeps every result and the open task’s blocks within the limit, and never a wrong program', () => {
    const program = fc
      .array(fc.constantFrom('move', 'turn left', 'turn right', 'repeat 7 { move }'), {
        maxLength: 60,
        size: 'max',
      })
      .map((blocks) => blocks.join('; '));
    const progress = fc.record({ solved: fc.boolean(), stacks: fc.array(program, { maxLength: 3 }) });
    fc.assert(
      fc.property(
        fc.array(progress, { minLength: 1, maxLength: 200, size: 'max' }),
        fc.nat(),
        (drawn, at) => {
          const [format, current] = [formatOf(drawn.length), at % drawn.length];
          const tasks = drawn.map((task) => ({ ...task, solution: task.solved ? solution : undefined }));
          const data = format.write(recordOf(tasks), current);
          expect(data).toMatch(new RegExp(`^[\\w.-]{1,${SUSPEND_LIMIT}}$`));
          format.read(data).tasks.forEach(({ solved, stacks }, index) => {
            expect(solved).toBe(drawn[index].solved);
            if (index === current || stacks.length > 0) expect(stacks).toEqual(drawn[index].stacks);
          });
        },
      ),
      { numRuns: 15 },
    );
  });

  it('holds the results of the longest lesson, and claims none of them once the mazes change', () => {
    const format = formatOf(MOST_SCORM_TASKS);
    const data = format.write(allSolved(MOST_SCORM_TASKS), 0);
    expect(data.length).toBeLessThanOrEqual(SUSPEND_LIMIT);
    const { tasks } = format.read(data);
    expect(tasks.every(({ solved }) => solved)).toBe(true);
    expect(tasks.some((task) => task.solution === undefined)).toBe(true);
    expect(
      formatOf(MOST_SCORM_TASKS, MIRRORED_CORNER)
        .read(data)
        .tasks.some(({ solved }) => solved),
    ).toBe(false);
  });

  it.each([200, MOST_SCORM_TASKS])(
    'keeps each of %i results, and never takes lost help for none',
    (length) => {
      const format = formatOf(length);
      const tasks = allSolved(length).tasks.map((task, index) => ({
        ...task,
        result: RESULTS[index % RESULTS.length],
        used: { hints: 1 + (index % 9), aids: index % 2 ? ['exact edit', 'done for'] : [] },
      }));
      const data = format.write({ ...recordOf(tasks), log: { id: 'f'.repeat(16), saves: 1000 } }, 0);
      expect(data.length).toBeLessThanOrEqual(SUSPEND_LIMIT);
      const read = format.read(data).tasks;
      expect(read.map(({ result }) => result)).toEqual(tasks.map(({ result }) => result));
      const lost = read.filter(
        ({ used }, index) => String(Object.values(used)) !== String(Object.values(tasks[index].used)),
      );
      expect(lost.length > 0).toBe(length === MOST_SCORM_TASKS);
      for (const { used } of lost) expect(used.aids).toEqual(['unrecorded']);
    },
  );

  it('keeps the results if an LMS cuts it short', () => {
    const format = formatOf(20);
    expect(
      format.read(format.write(allSolved(20), 0).slice(0, 160)).tasks.filter(({ solved }) => solved),
    ).toHaveLength(20);
  });

  it('writes a time as SCORM does', () => expect(formatTimespan(3_725_900)).toBe('01:02:05'));
});
