import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { callFrom } from '../../scripts/page-call';
import { exportLevel } from '../../shared/interop/level/export';
import { scratchFolder } from '../support/cli';
import { eventually, savedTask, taskPath, TINY } from '../support/studio';
import { answerDialogs, chooseMenuItem, describeInElectron, dropFiles, openDesktop } from '../support/window';

async function openWelcome(profile?: string) {
  const opened = await openDesktop(profile);
  await opened.page.getByText('Hour of Code 18').first().waitFor();
  return opened;
}

describeInElectron('the desktop window', () => {
  it('gives the page no Node, no network, no permission and no way to leave', async () => {
    let requests = 0;
    const server = createServer((_, response) => response.end(String(++requests))).listen(0, '127.0.0.1');
    onTestFinished(() => void server.close());
    await once(server, 'listening');
    const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
    const { app, page } = await openWelcome();

    const seen = await page.evaluate(async (url) => {
      document.head.appendChild(Object.assign(document.createElement('script'), { text: 'ran = true' }));
      return {
        globals: ['require', 'process', 'ran'].filter((name) => name in window),
        fetched: await fetch(url, { mode: 'no-cors' }).then(
          () => true,
          () => false,
        ),
        outside: (await fetch('..%2fmain/cli.js')).status,
        notifications: await Notification.requestPermission(),
        opened: window.open(url),
      };
    }, url);
    expect(seen).toEqual({
      globals: [],
      fetched: false,
      outside: 404,
      notifications: 'denied',
      opened: null,
    });

    const prevented = await app.evaluate(({ BrowserWindow }, url) => {
      const { webContents } = BrowserWindow.getAllWindows()[0];
      void webContents.executeJavaScript(`location.href = '${url}'`);
      return new Promise((resolve) =>
        webContents.once('will-frame-navigate', (event) => resolve(event.defaultPrevented)),
      );
    }, url);
    expect(prevented).toBe(true);
    await expect(app.evaluate(({ net }, url) => net.fetch(url), url)).rejects.toThrow(
      'ERR_BLOCKED_BY_CLIENT',
    );
    expect(requests).toBe(0);
  });

  it('adds the extension to “lesson”, and asks before replacing lesson.clew.json', async () => {
    const { app, page } = await openWelcome();
    const folder = scratchFolder();
    const existing = join(folder, 'lesson.clew.json');
    writeFileSync(existing, 'precious');
    const save = () => callFrom(page, 'exportTasks', { names: ['18'], as: 'task' });

    await answerDialogs(app, { path: join(folder, 'lesson'), button: 'Cancel' });
    expect(await save()).toMatchObject({ status: 'cancelled' });
    expect(readFileSync(existing, 'utf8')).toBe('precious');

    await answerDialogs(app, { path: join(folder, 'lesson'), button: 'Replace' });
    expect(await save()).toMatchObject({ status: 'saved', path: existing });
    expect(savedTask(folder, 'lesson').title).toBe('Hour of Code 18');
  });

  it('saves the very last edit when it is closed, and what it autosaved outlives a kill', async () => {
    const first = await openWelcome();
    const folder = join(first.profile, 'lessons/Hour of Code');
    // With its timer stopped, only closing can save the edit.
    await first.page.evaluate(() => void Object.assign(window, { setTimeout: () => 1 }));
    await first.page.getByLabel('Task title').fill('Hour of Code 18, closed');
    await first.app.close();
    expect(savedTask(folder, '18').title).toBe('Hour of Code 18, closed');

    const second = await openWelcome(first.profile);
    await second.page.getByLabel('Task title').fill('Hour of Code 18, killed');
    await eventually(() => savedTask(folder, '18').title).toContain('killed');
    await second.kill();
    const { page } = await openWelcome(first.profile);
    expect(await page.getByLabel('Task title').inputValue()).toBe('Hour of Code 18, killed');
  });

  it('offers to reopen a page that has crashed, on the same task', async () => {
    const { app } = await openWelcome();
    await answerDialogs(app, { button: 'Reopen' });
    const page = (script: string) =>
      app.evaluate(
        ({ BrowserWindow }, script) => BrowserWindow.getAllWindows()[0].webContents.executeJavaScript(script),
        script,
      );
    await app.evaluate(({ BrowserWindow }) => {
      const { webContents } = BrowserWindow.getAllWindows()[0];
      webContents.forcefullyCrashRenderer();
      return new Promise<void>((resolve) => webContents.once('did-finish-load', () => resolve()));
    });
    await eventually(() => page('document.querySelector(".task-title")?.value')).toBe('Hour of Code 18');
  });

  it('imports levels chosen from the native menu or dropped as a folder, despite a bad one', async () => {
    const { app, page, errors, profile } = await openWelcome();
    const levels = scratchFolder();
    const put = (name: string, text: string) => (writeFileSync(join(levels, name), text), join(levels, name));
    const imported = (name: string) => () =>
      existsSync(taskPath(join(profile, 'lessons/Hour of Code'), name));
    const chosen = [put('bad.level', '<Maze>'), put('chosen.level', exportLevel(TINY))];

    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), chooseMenuItem(app, 'import')]);
    await chooser.setFiles(chosen);
    await eventually(imported('chosen')).toBe(true);
    expect(await page.getByRole('dialog').innerText()).toContain('bad.level');
    await page.keyboard.press('Escape');
    await page.getByRole('dialog').waitFor({ state: 'detached' });

    put('dropped.level', exportLevel(TINY));
    await dropFiles(page, [levels]);
    await eventually(imported('dropped')).toBe(true);
    expect(errors).toEqual([]);
  });
});
