import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { APP_ROOT } from '../main/files/app-root';
import { findElectron, hasDisplay, SANDBOX_ARGUMENTS } from './find-electron';

const DOWNLOAD_MS = 5 * 60_000;
const STOP_SIGNALS: readonly NodeJS.Signals[] = ['SIGINT', 'SIGTERM', 'SIGHUP'];

/** Gives the exit status, which is 0 if the user stopped it. */
async function run(command: string, args: string[], errors: 'inherit' | 'ignore'): Promise<number> {
  // Editors that are themselves Electron apps leave this set in their terminals.
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined };
  const child = spawn(command, args, { env, stdio: ['ignore', 'inherit', errors] });
  for (const signal of STOP_SIGNALS) process.on(signal, () => child.kill(signal));
  const [status] = await once(child, 'exit').catch(() => [1]);
  return child.killed ? 0 : (status ?? 1);
}

/** Gives the reason if there can be no window. */
async function openWindow(): Promise<string | undefined> {
  if (!hasDisplay) return 'There is no display';
  if (!findElectron()) {
    if (process.stderr.isTTY) console.error('Downloading Electron…');
    const installer = join(APP_ROOT, 'node_modules/electron/install.js');
    spawnSync(process.execPath, [installer], { stdio: 'ignore', timeout: DOWNLOAD_MS });
  }
  const electron = findElectron();
  if (!electron) return 'Electron could not be downloaded';
  const status = await run(electron, [...SANDBOX_ARGUMENTS, APP_ROOT, ...process.argv.slice(2)], 'ignore');
  return status === 0 ? undefined : 'Electron cannot run here (“npx electron .” says why)';
}

const reason = await openWindow();
if (reason) {
  console.error(`${reason}, so the studio is served to your browser instead.`);
  const library = process.env.CLEW_LIBRARY ?? join(homedir(), 'Documents', 'Clew');
  const cli = join(APP_ROOT, 'out/main/cli.js');
  process.exitCode = await run(process.execPath, [cli, 'studio', library, '--library'], 'inherit');
}
