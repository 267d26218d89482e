import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { clew, scratchFolder } from '../support/cli';
import { examplePath } from '../support/tasks';

const FOUR = examplePath('hour-of-code/04');

it('simulates a class, training hints for it unless told not to', { timeout: 180_000 }, () => {
  const report = JSON.parse(clew('simulate', FOUR, '--json', '--learners', '400').stdout);
  expect(report.notice).toContain('simulated');
  expect(report.wrongPrograms.length).toBeGreaterThanOrEqual(100);
  expect(report.wrongPrograms[0]).toMatchObject({
    count: expect.any(Number),
    hint: { next: expect.any(String) },
  });
  const { stdout } = clew('simulate', FOUR, '--no-hints', '--learners', '400');
  expect(stdout).toContain(report.wrongPrograms[0].program);
  expect(stdout).not.toContain('With hints');
});

it('refuses a wrong call, and a task that cannot be played', { timeout: 180_000 }, () => {
  expect(clew('simulate', FOUR, '--learners', '0').status).toBe(2);
  expect(clew('simulate', FOUR, '--no-hints', '--bundle', 'any').status).toBe(2);
  const walledIn = join(scratchFolder(), 'walled.clew.json');
  writeFileSync(
    walledIn,
    JSON.stringify({ format: 'clew-task/1', maze: ['S#G'], facing: 'east', toolbox: ['move'] }),
  );
  expect(clew('simulate', walledIn, '--no-hints')).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('goal'),
  });
});

it('compares learners with and without reflection', { timeout: 180_000 }, () => {
  const data = join(scratchFolder(), 'class.jsonl');
  writeFileSync(
    data,
    '{"program": "move; turn left; move", "count": 3}\n{"program": "move; move; move; move; move; move; move; turn left; turn left"}',
  );
  const { withReflection, withoutReflection } = JSON.parse(
    clew('reflection', FOUR, '--on', FOUR, '--data', data, '--json').stdout,
  );
  expect(withReflection).toMatchObject({ teaching: { inOrder: { mastered: 1 } }, realism: { top25: 0.75 } });
  expect(withoutReflection.teaching.inOrder.reflections).toBe(0);
  expect(clew('reflection', FOUR, '--data', data).status).toBe(2);
});
