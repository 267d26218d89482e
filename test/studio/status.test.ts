import { describe, expect, it } from 'vitest';
import { noteFindings, statusOf } from '../../renderer/studio/state/training';
import { checkTask } from '../../shared/checks/check-task';
import type { TaskFile } from '../../shared/task/task-file';
import { taskHash } from '../../shared/bundle/task-hash';
import type { PolicyStatus } from '../../shared/lesson/lesson';

const HALL: TaskFile = { format: 'clew-task/1', maze: ['S.G'], facing: 'east', toolbox: ['move', 'turn'] };

const status = (file: TaskFile, policy: PolicyStatus = { state: 'untrained' }) =>
  statusOf({ name: 'a', file }, { policies: { a: policy }, waiting: [], finished: 0 });
const failedOn = (file: TaskFile): PolicyStatus => ({
  state: 'stale',
  error: 'No.',
  errorFor: taskHash(file),
});

describe('a task’s status', () => {
  it('says what its checks say', () => {
    const stuck: TaskFile = { ...HALL, toolbox: ['turn'] };
    for (const file of [stuck, HALL]) noteFindings(file, checkTask(file));
    expect([status({ ...stuck, title: 'Renamed' }), status(HALL)]).toEqual(['faulty', 'untrained']);
  });

  it('blames the task, not training, for a solution that drops a lock', () => {
    const file = { ...HALL, start: 'locked turn left', solutions: ['move; move'] };
    expect(status(file, failedOn(file))).toBe('faulty');
  });

  it('shows a failure only for the task that failed', () => {
    const broken = { ...HALL, maze: ['S#G'] };
    expect([status(HALL, failedOn(broken)), status(HALL, failedOn(HALL))]).toEqual(['stale', 'failed']);
  });
});
