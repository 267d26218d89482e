import { expect, it } from 'vitest';
import { checkTask } from '../../shared/checks/check-task';
import type { TaskFile } from '../../shared/task/task-file';

const findings = (changes: Partial<TaskFile>) =>
  checkTask({ format: 'clew-task/1', maze: ['G.S'], facing: 'north', toolbox: ['move', 'turn'], ...changes });

it('names a sentence whose direction no solution takes', () => {
  expect(
    findings({ instructions: 'Find the goal. Go East!', tips: ['Is that right?', 'Turn right first.'] }),
  ).toMatchObject([
    {
      code: 'names-direction',
      field: 'instructions',
      message: expect.stringContaining('“Go East!” says “east”'),
    },
    { code: 'names-direction', field: 'tips', index: 1 },
  ]);
  expect(findings({ instructions: 'Turn left, then go west.' })).toEqual([]);
});

it('counts the approvals that the task has changed under', () => {
  expect(findings({ approvedHints: [{ program: '', next: 'turn left', puzzle: 'another' }] })).toMatchObject([
    { code: 'lapsed-approvals' },
  ]);
});

it('refuses a solution whose count the dropdown lacks', () => {
  const task = {
    maze: ['S......G'],
    facing: 'east' as const,
    toolbox: ['move', 'repeat'],
    counts: [2, 3, 4, 5],
  };
  expect(findings({ ...task, solutions: ['repeat 7 { move }'] } as Partial<TaskFile>)[0].message).toMatch(
    /does not offer/,
  );
});
