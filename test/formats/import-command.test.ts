import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { readTaskFile } from '../../main/files/read';
import { clew } from '../support/cli';
import { folderWith } from '../support/files';
import { blocksXml, levelText, withStatedIdeal } from '../support/levels';

const LEVEL = levelText({}, { solution: blocksXml('move; move; move') });

it('imports a folder, and goes on past the files that it refuses', () => {
  const folder = folderWith({
    'in/a.level': levelText({ skin: 'bee' }, {}, 'Karel'),
    'in/b.level': LEVEL.slice(0, 90),
    'in/c (old).level': `\ufeff${LEVEL.replaceAll('\n', '\r\n')}`,
    'in/unit/C (old).level': LEVEL,
    'in/notes.txt': '',
  });
  const { status, stdout, stderr } = clew(
    'import',
    join(folder, 'missing.level'),
    join(folder, 'in'),
    '-o',
    join(folder, 'out'),
  );
  expect(status).toBe(1);
  expect(stderr).toMatch(
    /missing.level: There is no such.*\n.*a.level: .*Bee.*\n.*b.level: .*cut off.*\n.*same name.*\nImported 1 of 5/,
  );
  expect(stdout).toContain('assumed: The level has no toolbox');
  expect(readdirSync(join(folder, 'out'))).toEqual(['c (old).clew.json']);
});

it('replaces a task only when asked to, and exports it back', () => {
  const folder = folderWith({ 'a.level': LEVEL, 'a.clew.json': 'my work' });
  const [level, task, back] = ['a.level', 'a.clew.json', 'b.level'].map((name) => join(folder, name));
  expect(clew('import', level, '-o', folder)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('--force'),
  });
  expect(readFileSync(task, 'utf8')).toBe('my work');
  expect(JSON.parse(clew('import', level, '-o', folder, '--force', '--json').stdout).levels).toMatchObject([
    { status: 'imported', task },
  ]);
  expect(clew('export', task, '--as', 'level', '-o', back).status).toBe(0);
  expect(clew('import', back, '-o', folder).status).toBe(0);
  expect(readTaskFile(join(folder, 'b.clew.json'))).toEqual(withStatedIdeal(readTaskFile(task)));
});
