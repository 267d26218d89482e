import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { ROOT } from '../support/tasks';

const read = (name: string) => readFileSync(join(ROOT, name), 'utf8');

it('asks for a Node that can run Clew and install Electron, in the package and in the README', () => {
  const range = '^20.19 || >=22.12';
  expect(JSON.parse(read('package.json')).engines.node).toBe(range);
  expect(read('README.md')).toContain(range);
});
