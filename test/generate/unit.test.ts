import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { toPlayableTask } from '../../shared/checks/playable';
import { sourceFromSolution } from '../../shared/generate/source';
import { makeUnit, type UnitOptions } from '../../shared/generate/unit/make-unit';
import { conceptsOf } from '../../shared/language/concepts';
import { difficultyOf } from '../../shared/playtest/difficulty';
import { EXERCISE_KINDS } from '../../shared/task/exercise';
import type { TaskFile } from '../../shared/task/task-file';
import { clew, scratchFolder } from '../support/cli';
import { exampleFile, examplePath } from '../support/tasks';

function unitOf(source: TaskFile, options: UnitOptions) {
  const making = makeUnit(source, options);
  for (;;) {
    const { done, value } = making.next();
    if (done) return value.tasks.map(({ file }) => file);
  }
}

describe('a unit', () => {
  it.each([
    'repeat until goal { if path ahead { move } else { turn left } }',
    'repeat 4 { move; if at flower { get nectar } }',
  ])('builds up to “%s”', (solution) => {
    const files = unitOf(sourceFromSolution(solution), { count: 10, seed: 1 });
    const tasks = files.map(toPlayableTask);
    expect(files.at(-1)!.solutions).toEqual([solution]);
    expect(new Set(files.map(({ title }) => title)).size).toBe(10);
    expect(new Set(files.map(({ exercise }) => exercise))).toEqual(new Set([undefined, ...EXERCISE_KINDS]));

    const concepts = tasks.map(({ solutions }) => [...conceptsOf(solutions[0])].sort().join());
    const [none, one, other, both] = new Set(concepts);
    expect([none, [one, other].sort(), both]).toEqual(['', ['condition', 'loop'], 'condition,loop']);

    const difficulties = tasks.map(difficultyOf);
    expect(difficulties).toEqual([...new Set(difficulties)].sort((a, b) => a - b));
  });

  it('ends with the author’s own task, and is the same for one seed', () => {
    const source = exampleFile('field/potholes');
    const [one, other] = [1, 1].map((seed) => unitOf(source, { count: 5, seed, endsWithSource: true }));
    expect(one).toHaveLength(5);
    expect(one.at(-1)).toEqual(source);
    expect(other).toEqual(one);
  });

  it('names the block that no grid can need', () => {
    const source = sourceFromSolution(
      'move; if path left { if path left { turn left } else { turn right } }; move',
    );
    expect(() => unitOf(source, { count: 10, seed: 1 })).toThrow(/“(if path left|turn right)”/);
  });
});

describe('the commands', () => {
  it('write a lesson, and do not write over one', () => {
    const folder = scratchFolder();
    const make = () => clew('unit', '--solution', 'repeat 5 { move }', '--count', '3', '-o', folder);
    expect(make().status).toBe(0);
    const { order } = JSON.parse(readFileSync(join(folder, 'clew-lesson.json'), 'utf8'));
    expect(readdirSync(folder).sort()).toEqual([
      ...order.map((name) => `${name}.clew.json`),
      'clew-lesson.json',
    ]);
    expect(make()).toMatchObject({ status: 1, stderr: expect.stringContaining('--force') });
  });

  it('write every exercise, or none if a file is in the way', () => {
    const folder = scratchFolder();
    const make = (...more: string[]) =>
      clew('exercise', examplePath('hour-of-code/09'), '-o', folder, ...more);
    writeFileSync(join(folder, '09-predict.clew.json'), 'mine');
    expect([make().status, readdirSync(folder).length]).toEqual([1, 1]);
    expect([make('--force').status, readdirSync(folder).length]).toEqual([0, 4]);
  });
});
