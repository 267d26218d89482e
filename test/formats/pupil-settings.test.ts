import { describe, expect, it } from 'vitest';
import { taskHash } from '../../shared/bundle/task-hash';
import { attemptLogSchema } from '../../shared/interop/attempt-log-schema';
import { withHintsJoined } from '../../shared/interop/attempt-log';
import { helpAllowedIn } from '../../shared/task/pupil-settings';
import { validateTaskFile } from '../../shared/task/task-file';
import { released, releasedLesson } from '../support/progress';

const [corner] = releasedLesson();

describe('how much help', () => {
  it.each([
    [undefined, { amount: 'all' }],
    ['No-exact-edit ', { amount: 'no-edit' }],
    ['NONE', { amount: 'none' }],
    [0, { amount: 'none' }],
    ['3', { amount: 'all', hintsLeft: 1 }],
    [1, { amount: 'all', hintsLeft: 0 }],
  ])('is read from %o, after two hints, and leaves the policy as it is', (hintsAllowed, help) => {
    const file = validateTaskFile({ ...corner, hintsAllowed, scoring: { hinted: 50 }, askForLabel: true });
    expect([helpAllowedIn(file, 2), taskHash(file)]).toEqual([help, taskHash(corner)]);
  });

  it.each([
    [{ hintsAllowed: 'some' }, 'no exact edit'],
    [{ hintsAllowed: -1 }, 'hintsAllowed'],
    [{ scoring: { 'done-for': 0 } }, 'done-for'],
  ])('is refused as %o', (fields, cause) =>
    expect(() => validateTaskFile({ ...corner, format: 'clew-task/2', ...fields })).toThrow(cause),
  );
});

it('reads the last release’s log as three hints', () => {
  const log = attemptLogSchema.parse(released('Released.attempts.json'));
  const hint = { kind: 'hint', stage: 3 };
  expect(withHintsJoined(log.tasks[0].attempts)).toMatchObject([hint, hint, hint, { kind: 'run' }]);
});
