import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { clew, scratchFolder } from '../support/cli';
import { exampleFile, examplePath } from '../support/tasks';

function saved(content: object | string) {
  const path = join(scratchFolder(), 'task.clew.json');
  writeFileSync(path, typeof content === 'string' ? content : JSON.stringify(content));
  return path;
}

describe('clew solve', () => {
  it('ignores the listed solutions', () => {
    const { status, stdout } = clew(
      'solve',
      saved(exampleFile('hour-of-code/06', { solutions: ['turn left'] })),
      '--json',
    );
    expect(status).toBe(0);
    expect(JSON.parse(stdout)).toEqual({ solutions: ['repeat 5 { move }'], provedShortest: true });
  });

  it('fails with the reason when there is no solution', () => {
    const { status, stdout, stderr } = clew(
      'solve',
      saved(exampleFile('hour-of-code/04', { blockLimit: 4 })),
      '--json',
    );
    expect(status).toBe(1);
    expect(JSON.parse(stdout)).toMatchObject({ solutions: [], obstacle: { proved: true } });
    expect(stderr).toContain('The shortest solution has 5 blocks');
  });

  it('takes a time that is no number for a wrong call', () => {
    expect(clew('solve', examplePath('hour-of-code/04'), '--seconds', 'soon').status).toBe(2);
  });
});

describe('clew check', () => {
  it('passes warnings unless it is strict', () => {
    const path = examplePath('blockly-games/10');
    expect(clew('check', path)).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('warning: A shorter'),
    });
    expect(clew('check', path, '--strict').status).toBe(1);
  });

  it('goes on after a file that cannot be read, and fails', () => {
    const failing = saved(exampleFile('hour-of-code/04', { solutions: ['move'] }));
    const { status, stdout } = clew('check', saved('{'), failing, examplePath('hour-of-code/18'), '--json');
    expect(status).toBe(1);
    expect(JSON.parse(stdout)).toMatchObject({
      errors: 2,
      tasks: [
        { findings: [{ code: 'unreadable' }] },
        { file: failing, findings: [{ code: 'solution-fails' }] },
        { findings: [] },
      ],
    });
  });
});

describe('clew run', () => {
  const task = {
    format: 'clew-task/2',
    world: 'bee',
    maze: ['S.'],
    facing: 'east',
    items: [{ row: 1, column: 2, kind: ['flower', 'nothing'] }],
    toolbox: ['move', 'get nectar', 'if at flower'],
    idealBlocks: 3,
  };
  const run = (program: string) => clew('run', saved(task), saved(program), '--json');

  it('says that a program wins, whatever its size', () => {
    const { status, stdout } = run('turn left; turn right; move; if at flower { get nectar }');
    expect([status, JSON.parse(stdout)]).toMatchObject([0, { wins: true, solved: false }]);
  });

  it('names the grid and the fault of one that loses', () => {
    const { status, stdout } = run('move; get nectar');
    expect([status, JSON.parse(stdout)]).toMatchObject([
      0,
      { wins: false, outcome: 'crashed', fault: 'noFlower', grid: 1, cell: { x: 1, y: 0 } },
    ]);
  });

  it('refuses a block of another world', () => {
    expect(run('pick corn')).toMatchObject({ status: 1, stderr: expect.stringContaining('pick corn') });
  });
});
