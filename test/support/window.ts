import { spawn } from 'node:child_process';
import { once } from 'node:events';
import type { ElectronApplication, Page } from 'playwright-core';
import { describe, it, onTestFinished } from 'vitest';
import { findElectron, hasDisplay } from '../../scripts/find-electron';
import {
  chromiumPath,
  firefoxPath,
  firstLine,
  launchChromium,
  launchElectron,
  xvfbPath,
} from '../../scripts/windows';
import { CLI, scratchFolder } from './cli';

/** `missing` says what the machine lacks, if anything. */
const describeUnless = (missing: string | false) => (name: string, suite: () => void) => {
  if (!missing) return describe(name, suite);
  if (process.env.CLEW_REQUIRE_WINDOWS) return it(name, () => Promise.reject(new Error(missing)));
  console.warn(`Skipped “${name}”: ${missing}`);
  return describe.skip(name, suite);
};

export const describeInElectron = describeUnless(
  (!findElectron() && 'Electron’s binary is not installed. Run “npx install-electron”.') ||
    (!hasDisplay && !xvfbPath && 'There is no display and no Xvfb.'),
);
export const describeInChromium = describeUnless(!chromiumPath && 'Chromium is not installed.');
export const describeInFirefox = describeUnless(!firefoxPath && 'Firefox is not installed.');

/** A list that fills with the page's console errors and uncaught exceptions. */
export function collectErrors(page: Page) {
  const errors: string[] = [];
  page.on('pageerror', (error) => errors.push(error.stack ?? error.message));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  return errors;
}

/** Starts the desktop app. Pass the same `profile` again to restart it. */
export async function openDesktop(profile = scratchFolder()) {
  const app = await launchElectron(profile);
  const child = app.process();
  const exited = once(child, 'exit');
  async function kill() {
    child.kill('SIGKILL');
    await exited;
  }
  onTestFinished(kill);
  const page = await app.firstWindow();
  const errors = collectErrors(page);
  // Playwright takes a moment to begin catching file choosers.
  page.on('filechooser', () => {});
  await page.waitForLoadState();
  return { app, page, errors, profile, kill };
}

/** Answers native dialogs from now on: `path` for save and open, `button` for a question. */
export function answerDialogs(app: ElectronApplication, answers: { path?: string; button?: string }) {
  return app.evaluate(({ dialog }, { path, button }) => {
    let declined = false;
    const shown = (globalThis.dialogsShown = []);
    Object.assign(dialog, {
      async showSaveDialog() {
        shown.push('save');
        // Declining to replace a file brings the dialog back, and it is then cancelled.
        return { canceled: !path || declined, filePath: path ?? '' };
      },
      async showOpenDialog() {
        shown.push('open');
        return { canceled: !path, filePaths: path ? [path] : [] };
      },
      async showMessageBox(_: unknown, { buttons }: { buttons: string[] }) {
        // A real dialog never answers within the event that raised it, and Electron relies on that.
        await new Promise((resolve) => setTimeout(resolve));
        const response = Math.max(0, buttons.indexOf(button ?? ''));
        declined = response === 0;
        shown.push('question');
        return { response };
      },
    });
  }, answers);
}

/** How many native dialogs have been answered since this was last asked. */
export function dialogsShown(app: ElectronApplication) {
  return app.evaluate(() => globalThis.dialogsShown.splice(0).length);
}

export function chooseMenuItem(app: ElectronApplication, id: string) {
  return app.evaluate(({ Menu }, id) => Menu.getApplicationMenu()!.getMenuItemById(id)!.click(), id);
}

/** Drags files or folders onto the page from outside it. */
export async function dropFiles(page: Page, files: string[]) {
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
    await session.send('Input.dispatchDragEvent', { type, x: 400, y: 300, data });
  }
}

/** Runs `clew studio` until the test ends. */
export async function startServer(...args: string[]) {
  const child = spawn(process.execPath, [CLI, 'studio', ...args]);
  let messages = '';
  child.stderr.on('data', (text) => (messages += text));
  const exited = once(child, 'exit');
  function stop(signal: NodeJS.Signals = 'SIGINT') {
    child.kill(signal);
    return exited;
  }
  onTestFinished(async () => void (await stop('SIGKILL')));
  return { address: await firstLine(child, child.stdout), stop, messages: () => messages };
}

/** A Chromium page, at 1280 × 720, that closes when the test ends. */
export async function openPage() {
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const page = await (await browser.newContext()).newPage();
  return { page, errors: collectErrors(page) };
}

/** Shows `clew studio` in Chromium. The arguments are the command's. */
export async function openInBrowser(...args: string[]) {
  const [server, { page, errors }] = await Promise.all([startServer(...args), openPage()]);
  await page.goto(server.address);
  return { ...server, page, errors };
}
