// Installs Clew outside the checkout, from `npm pack` and from the last commit’s git URL, and trains with each.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { name, version } from '../package.json';
import { APP_ROOT } from '../main/files/app-root';

const scratch = mkdtempSync(join(tmpdir(), 'clew-install-'));

async function run(cwd: string, command: string, ...args: string[]): Promise<string> {
  return (await promisify(execFile)(command, args, { cwd })).stdout.trim();
}

async function checkInstall(label: string, source: string): Promise<void> {
  const folder = join(scratch, label);
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{}');
  writeFileSync(join(folder, 'program.txt'), 'move');
  await run(
    folder,
    'npm',
    'install',
    '--no-audit',
    '--no-fund',
    '--prefer-offline',
    '--loglevel=error',
    source,
  );

  const clew = (...args: string[]): Promise<string> => run(folder, 'node_modules/.bin/clew', ...args);
  const task = `node_modules/${name}/examples/hour-of-code/01.clew.json`;
  const { backend } = JSON.parse(await clew('train', task, '-o', 'task.clewbundle', '--json'));
  const { next } = JSON.parse(await clew('hint', 'task.clewbundle', 'program.txt', '--json'));
  assert.equal(next, 'move; move');
  await clew('export', 'task.clewbundle', '--as', 'html', '-o', 'task.html');
  console.log(`Installed from ${label}, clew trains on the ${backend} backend, hints and exports.`);
}

async function checkTarball(): Promise<void> {
  await run(APP_ROOT, 'npm', 'pack', '--loglevel=error', '--pack-destination', scratch);
  await checkInstall('a tarball', join(scratch, `${name}-${version}.tgz`));
}

async function checkGitUrl(): Promise<void> {
  const commit = await run(APP_ROOT, 'git', 'rev-parse', 'HEAD');
  await checkInstall('a git URL', `git+${pathToFileURL(APP_ROOT)}#${commit}`);
}

const results = await Promise.allSettled([checkTarball(), checkGitUrl()]);
rmSync(scratch, { recursive: true, force: true });
for (const result of results) if (result.status === 'rejected') throw result.reason;
