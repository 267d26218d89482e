// Builds the Linux folder, and trains a policy in the packaged app. Run `npm run build` first.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { build, Platform } from 'electron-builder';
import { chromium, type Page } from 'playwright-core';
import type { Bundle } from '../shared/bundle/bundle';
import { createHinter } from '../shared/hints/hinter';
import { findElectron } from './find-electron';
import { callFrom } from './page-call';
import { windowArguments, windowEnvironment } from './windows';

const GIVE_UP_MS = 10 * 60_000;

/** Outside the checkout, so that the app cannot borrow from its node_modules. */
const scratch = mkdtempSync(join(tmpdir(), 'clew-package-'));

async function packageApp(): Promise<string> {
  const electron = findElectron();
  assert(electron, 'Electron’s binary is not installed. Run “npx install-electron”.');
  const electronDist = dirname(electron);
  const electronVersion = readFileSync(join(electronDist, 'version'), 'utf8').trim();
  const config = {
    extends: './electron-builder.yml',
    electronDist,
    electronVersion,
    directories: { output: scratch },
  };
  await build({ targets: Platform.LINUX.createTarget('dir'), config });
  return join(scratch, 'linux-unpacked/clew-studio');
}

/** Playwright hangs if it attaches while the window is still on its way to its first page. */
async function untilPageIsLoaded(host: string): Promise<void> {
  for (;;) {
    const targets = (await (await fetch(`http://${host}/json/list`)).json()) as { title: string }[];
    if (targets.some(({ title }) => title.includes('Hour of Code'))) return;
    await sleep(200);
  }
}

/** The fuses turn off Node's inspector, so the window is reached through Chromium's. */
async function findWindow(messages: NodeJS.ReadableStream): Promise<Page> {
  for await (const line of createInterface(messages)) {
    const address = /^DevTools listening on (\S+)/.exec(line)?.[1];
    if (!address) continue;
    messages.pipe(process.stderr);
    await untilPageIsLoaded(new URL(address).host);
    return (await chromium.connectOverCDP(address)).contexts()[0].pages()[0];
  }
  assert.fail('The packaged app did not start.');
}

async function trainFirstTask(page: Page): Promise<Bundle> {
  await page.getByText('Hour of Code 18').first().waitFor({ timeout: GIVE_UP_MS });
  await callFrom(page, 'train', { names: ['18'] });
  for (;;) {
    const { state, error } = (await callFrom(page, 'start', {})).lesson!.training.policies['18'];
    assert.ifError(error);
    if (state === 'trained') return (await callFrom(page, 'loadBundle', { name: '18' }))!;
    await sleep(500);
  }
}

try {
  const app = spawn(await packageApp(), [...windowArguments(scratch), '--remote-debugging-port=0'], {
    // If the fuse were not set, the app would run as plain Node and open no window.
    env: { ...(await windowEnvironment(scratch)), ELECTRON_RUN_AS_NODE: '1' },
    stdio: ['ignore', 'inherit', 'pipe'],
    timeout: GIVE_UP_MS,
    killSignal: 'SIGKILL',
  });
  const exited = once(app, 'exit');
  try {
    const bundle = await trainFirstTask(await findWindow(app.stderr));
    assert.equal(createHinter(bundle).chain([]).at(-1)?.step.to, bundle.solutions[0]);
    console.log(`The packaged app trained “${bundle.task.title}” on the ${bundle.report.backend} backend.`);
  } finally {
    app.kill('SIGKILL');
    await exited;
  }
} finally {
  rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
}
