import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { _electron, chromium, type Browser, type ElectronApplication } from 'playwright-core';
import { APP_ROOT } from '../main/files/app-root';
import { hasDisplay, SANDBOX_ARGUMENTS } from './find-electron';

function onPath(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export const xvfbPath = onPath('Xvfb');
export const chromiumPath = [
  chromium.executablePath(),
  onPath('chromium', 'chromium-browser', 'google-chrome'),
].find((path) => path && existsSync(path));
export const firefoxPath = onPath('firefox-esr', 'firefox');

export async function firstLine(child: ChildProcess, output: Readable): Promise<string> {
  const ended = once(child, 'exit').then(([code]) => {
    throw new Error(`${child.spawnargs.join(' ')} ended with status ${code}.`);
  });
  const [line] = await Promise.race([once(createInterface(output), 'line'), ended]);
  return line;
}

/** The environment for a window. With no display, it names an Xvfb that ends when its last client does. */
export async function windowEnvironment(profile: string): Promise<Record<string, string>> {
  const environment = { ...(process.env as Record<string, string>), CLEW_LIBRARY: join(profile, 'lessons') };
  if (hasDisplay) return environment;
  const options = ['-displayfd', '1', '-screen', '0', '1440x900x24', '-nolisten', 'tcp', '-terminate', '5'];
  const xvfb = spawn('Xvfb', options, { stdio: ['ignore', 'pipe', 'ignore'] });
  const display = await firstLine(xvfb, xvfb.stdout);
  xvfb.stdout.destroy();
  xvfb.unref();
  const stop = (): void => void xvfb.kill();
  process.once('exit', stop);
  xvfb.once('exit', () => process.off('exit', stop));
  return { ...environment, DISPLAY: `:${display}` };
}

export function windowArguments(profile: string): string[] {
  return [...SANDBOX_ARGUMENTS, '--disable-gpu', `--user-data-dir=${join(profile, 'state')}`];
}

/** Runs the built app. Its settings go in `profile`/state, and its new lessons in `profile`/lessons. */
export async function launchElectron(profile: string, root = APP_ROOT): Promise<ElectronApplication> {
  // Only when it is given no `executablePath` does Playwright hold the app back until it has attached.
  // Otherwise it may attach while the window is loading its first page, and hang.
  return _electron.launch({
    args: [...windowArguments(profile), root],
    env: await windowEnvironment(profile),
  });
}

export function launchChromium(): Promise<Browser> {
  return chromium.launch({ executablePath: chromiumPath });
}
