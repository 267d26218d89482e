import { readFileSync, readdirSync } from 'node:fs';
import { expect, it } from 'vitest';
import { checkTask } from '../../shared/checks/check-task';
import { importLevel } from '../../shared/interop/level/import';
import { toTask } from '../../shared/task/read-task';
import { locksOf } from '../../shared/language/locks';
import { sizeOf } from '../../shared/language/program';
import { solveTask } from '../../shared/solver/solve';
import { describeWithReference, referencePath } from '../support/reference';

describeWithReference('the solver and the checks on real Code.org levels', () => {
  it.each(readdirSync(referencePath('levels/maze')))('match or beat %s, and find it plausible', (name) => {
    const { file } = importLevel(readFileSync(referencePath('levels/maze', name), 'utf8'), name);
    const task = toTask(file);
    const { solutions, provedShortest } = solveTask({ ...task, solutions: [] }, { reproducible: true });
    expect(sizeOf(solutions[0])).toBeLessThanOrEqual(sizeOf(task.solutions[0]));
    // The solver claims no proof once it has met a shorter winner that lacks a movable, undeletable block.
    if (locksOf(task.start).movable.length === 0) expect(provedShortest).toBe(true);
    expect(
      checkTask(file).filter(({ severity, code }) => severity === 'error' || code === 'implausible'),
    ).toEqual([]);
  });
});
