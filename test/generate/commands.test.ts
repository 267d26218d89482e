import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { readTaskFile } from '../../main/files/read';
import { printTaskFile } from '../../shared/task/task-file';
import { CLI, clew, scratchFolder } from '../support/cli';
import { exampleFile, examplePath } from '../support/tasks';

describe('clew generate', () => {
  const source = examplePath('hour-of-code/18');

  it('writes tasks, and replaces none unasked', () => {
    const folder = join(scratchFolder(), 'new');
    expect(clew('generate', source, '--count', '2', '-o', folder).status).toBe(0);
    expect(readdirSync(folder)).toEqual(['18-01.clew.json', '18-02.clew.json']);
    const second = join(folder, '18-02.clew.json');
    const text = readFileSync(second, 'utf8');
    writeFileSync(second, 'mine');
    expect(clew('generate', source, '--count', '2', '-o', folder)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('--force'),
    });
    expect(readFileSync(second, 'utf8')).toBe('mine');
    expect(clew('generate', source, '--count', '2', '-o', folder, '--force').status).toBe(0);
    expect(readFileSync(second, 'utf8')).toBe(text);
  });

  it('starts from a solution alone, and names a block that no grid can need', () => {
    const run = (solution: string) =>
      clew('generate', '--solution', solution, '--count', '1', '-o', scratchFolder(), '--json');
    const { tasks } = JSON.parse(run('repeat 3 { move; dig }').stdout);
    expect(readTaskFile(tasks[0].file).world).toBe('farmer');
    expect(run('move; turn left')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('“turn left” (block 2)'),
    });
    expect(clew('generate', '-o', scratchFolder()).status).toBe(2);
  });

  it('stops at Ctrl+C, and leaves whole tasks', async () => {
    const folder = scratchFolder();
    const child = spawn(process.execPath, [CLI, 'generate', source, '--count', '1000', '-o', folder]);
    await once(child.stdout, 'data');
    child.kill('SIGINT');
    await once(child, 'exit');
    const names = readdirSync(folder).filter((name) => name.endsWith('.json'));
    expect(names.length).toBeLessThan(1000);
    expect(readTaskFile(join(folder, names.at(-1)!)).solutions).toHaveLength(1);
  });
});

describe('clew harden', () => {
  it('writes nothing while a shortcut is open, unless it may require the concept', () => {
    const [path, output] = ['loose', 'hard'].map((name) => join(scratchFolder(), `${name}.clew.json`));
    writeFileSync(path, printTaskFile(exampleFile('hour-of-code/06', { idealBlocks: 5 })));
    expect(clew('harden', path, '-o', output)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('--require'),
    });
    expect(existsSync(output)).toBe(false);
    expect(clew('harden', path, '-o', output, '--require').status).toBe(0);
    expect(readTaskFile(output).requires).toEqual(['loop']);
    expect(clew('harden', path, '-o', path, '--require', '--force').status).toBe(1);
  });
});
