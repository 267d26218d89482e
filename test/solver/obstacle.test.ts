import { expect, it } from 'vitest';
import { solveTask } from '../../shared/solver/solve';
import { findWinner } from '../../shared/solver/query';
import { exampleTask } from '../support/tasks';

it.each([
  ['meadow/cloudy-morning', ['move', 'get nectar'], 'what lies at row 3, column 3 is unknown'],
  [
    'meadow/cloudy-morning',
    ['move', 'get nectar', 'while path ahead'],
    'what lies at row 3, column 3 is unknown',
  ],
  ['cave/heaps', ['compass', 'collect'], 'the amount at'],
  ['cave/two-tunnels', ['move', 'collect'], 'the way differs from grid to grid'],
])('says that %s needs a test, with %s', (name, toolbox, cause) => {
  const { obstacle } = solveTask(exampleTask(name, { toolbox, solutions: [] }), {
    milliseconds: 200,
    reproducible: true,
  });
  expect(obstacle?.field).toBe('toolbox');
  expect(obstacle?.message).toContain(cause);
  expect(obstacle?.message).toContain('no block that can test for it');
});

it('finds a shortcut past nested conditions among every kind of block', () => {
  const toolbox = ['move', 'turn', 'repeat', 'repeat until goal', 'if', 'if else'];
  const task = exampleTask('hour-of-code/20', { toolbox, start: undefined });
  expect(findWinner(task, { largest: 6, without: 'nested condition' }).answer).toBe('yes');
});
