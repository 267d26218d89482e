import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { isSolved } from '../../shared/task/task';
import { parseProgram } from '../../shared/language/parse';
import { runDraft, runProgram, traceProgram } from '../../shared/language/run';
import { anyProgram } from '../support/programs';
import { CLASSIC_TASKS, exampleTask } from '../support/tasks';

const corridor = (rules: 'code.org' | 'blockly-games') => exampleTask('blockly-games/01', { rules });
const outcome = (task: Parameters<typeof runProgram>[0], text: string) =>
  runProgram(task, parseProgram(text)).outcome;

describe('running a program', () => {
  it.each(CLASSIC_TASKS)('solves %s with its listed solution', (name) => {
    const task = exampleTask(name);
    expect(isSolved(task, task.solutions[0])).toBe(true);
  });

  it.each([
    ['move; move; move', 'won', 'crashed'],
    ['move; move; move back', 'won', 'stopped'],
    ['repeat until goal { move }', 'won', 'won'],
    ['move; move; repeat 2 { }', 'unfinished', 'won'],
    ['repeat ? { move }', 'unfinished', 'stopped'],
    ['repeat until goal { turn left }', 'endless', 'endless'],
    ['while path ahead { move }', 'won', 'won'],
    ['turn left; move east; move east', 'won', 'won'],
    ['turn left; turn left; move back; move back', 'won', 'won'],
    ['if path left { move } else { move; move }', 'won', 'won'],
  ])('%s: %s on Code.org, %s in Blockly Games', (text, codeOrg, blocklyGames) => {
    expect([outcome(corridor('code.org'), text), outcome(corridor('blockly-games'), text)]).toEqual([
      codeOrg,
      blocklyGames,
    ]);
  });

  it('sees an obstacle as a wall, and crashes into it', () => {
    const task = exampleTask('hour-of-code/04');
    expect(outcome(task, 'if path left { turn left; move }')).toBe('stopped');
    expect(runProgram(task, parseProgram('turn left; move'))).toMatchObject({
      culprit: [1],
      fault: { name: 'obstacle', cell: { x: 2, y: 3 } },
    });
  });

  it('fails after 20,000 steps', () => {
    const spin = (rounds: number) => `repeat ${rounds} { repeat 100 { turn left } }; move; move`;
    expect(outcome(corridor('code.org'), spin(98))).toBe('won');
    expect(outcome(corridor('code.org'), spin(99))).toBe('endless');
  });

  it('records each step with its block and pose', () => {
    const { trace } = traceProgram(corridor('code.org'), parseProgram('repeat until goal { move }'));
    expect(trace.map(({ action, path, state }) => [action, path, state.x])).toEqual([
      ['test', [0], 2],
      ['move', [0, 0, 0], 3],
      ['test', [0], 3],
      ['move', [0, 0, 0], 4],
    ]);
  });

  it('never stands on a wall', () => {
    const task = exampleTask('hour-of-code/18');
    fc.assert(
      fc.property(anyProgram(12), (program) => {
        const { rows } = task.grids[0];
        const { end } = runDraft(task, program, (_, { x, y }) => expect('.SG').toContain(rows[y][x]));
        expect('.SG').toContain(rows[end.y][end.x]);
      }),
    );
  });
});

describe('being solved', () => {
  it('needs no more than the ideal, and no block that the toolbox lacks', () => {
    const task = exampleTask('hour-of-code/06');
    const texts = ['repeat 7 { move }', 'move; repeat 4 { move }', 'repeat until goal { move }'];
    expect(texts.map((text) => isSolved(task, parseProgram(text)))).toEqual([true, false, false]);
  });
});
