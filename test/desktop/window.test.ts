import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { callFrom } from '../../scripts/page-call';
import { scratchFolder } from '../support/cli';
import { savedTask } from '../support/studio';
import { answerDialogs, describeInElectron, openDesktop } from '../support/window';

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
});
