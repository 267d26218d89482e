import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { ROOT } from './tasks';

export const CLI = join(ROOT, 'out/main/cli.js');

/** Runs the built command line. */
export const clew = (...args: string[]) =>
  spawnSync(process.execPath, [CLI, ...args], { encoding: 'utf8', maxBuffer: 2 ** 28 });

/** A folder that is removed when the current test ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'clew-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
