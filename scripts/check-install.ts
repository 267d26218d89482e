// Installs Clew outside the checkout, from `npm pack` and from the last commit’s git URL, and trains with each.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { name, version } from '../package.json';
import { APP_ROOT } from '../main/files/app-root';

const scratch = mkdtempSync(join(tmpdir(), 'clew-install-'));

function run(cwd: string, command: string, ...args: string[]): string {
  return execFileSync(command, args, { cwd, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });
}

function checkInstall(label: string, source: string): void {
  const folder = join(scratch, label);
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{}');
  writeFileSync(join(folder, 'program.txt'), 'move');
  run(folder, 'npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', '--loglevel=error', source);

  const clew = (...args: string[]): string => run(folder, 'node_modules/.bin/clew', ...args);
  const task = `node_modules/${name}/examples/hour-of-code/01.clew.json`;
  const { backend } = JSON.parse(clew('train', task, '-o', 'task.clewbundle', '--json'));
  assert.equal(JSON.parse(clew('hint', 'task.clewbundle', 'program.txt', '--json')).next, 'move; move');
  clew('export', 'task.clewbundle', '--as', 'html', '-o', 'task.html');
  console.log(`Installed from ${label}, clew trains on the ${backend} backend, hints and exports.`);
}

try {
  run(APP_ROOT, 'npm', 'pack', '--loglevel=error', '--pack-destination', scratch);
  checkInstall('a tarball', join(scratch, `${name}-${version}.tgz`));
  checkInstall(
    'a git URL',
    `git+${pathToFileURL(APP_ROOT)}#${run(APP_ROOT, 'git', 'rev-parse', 'HEAD').trim()}`,
  );
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
