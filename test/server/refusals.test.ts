import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { join, relative } from 'node:path';
import { describe, expect, it } from 'vitest';
import { clew, scratchFolder } from '../support/cli';
import { connectTo, eventually, lessonWith, openStudio, savedTask, taskPath, TINY } from '../support/studio';
import { startServer } from '../support/window';

const UPGRADE = {
  Connection: 'Upgrade',
  Upgrade: 'websocket',
  'Sec-WebSocket-Version': '13',
  'Sec-WebSocket-Key': Buffer.alloc(16).toString('base64'),
};

/** Unlike `fetch`, this sends the path and headers just as they are given. */
function statusOf(address: string, path: string, headers: Record<string, string> = {}) {
  const { hostname, port } = new URL(address);
  return new Promise((resolve, reject) => {
    get({ hostname, port, path, headers, agent: false }, (response) => resolve(response.resume().statusCode))
      .on('upgrade', (response, socket) => (socket.destroy(), resolve(response.statusCode)))
      .on('error', reject);
  });
}

describe('clew studio', () => {
  it('serves the page and the socket only with the token, to its own host and origin', async () => {
    const { address } = await startServer(lessonWith({ a: TINY }));
    const { pathname, origin, hostname, port } = new URL(address);
    expect(hostname).toBe('127.0.0.1');
    for (const [end, headers, success] of [
      ['', {}, 200],
      ['socket', UPGRADE, 101],
    ] as const) {
      const ask = (path: string, more = {}) => statusOf(address, path + end, { ...headers, ...more });
      expect(await ask(pathname, { Origin: origin })).toBe(success);
      expect(await ask('/')).toBe(403);
      expect(await ask(pathname.replace(/[^/]/g, 'x'))).toBe(403);
      expect(await ask(pathname, { Origin: 'http://elsewhere.example' })).toBe(403);
      expect(await ask(pathname, { Origin: 'http://127.0.0.1:1' })).toBe(403);
      expect(await ask(pathname, { Origin: 'null' })).toBe(403);
      expect(await ask(pathname, { Host: `elsewhere.example:${port}` })).toBe(403);
    }
  });

  it('serves only the studio’s own files, under a strict content policy', async () => {
    const { address } = await startServer(lessonWith({ a: TINY }));
    const { pathname } = new URL(address);
    expect((await fetch(address)).headers.get('Content-Security-Policy')).toContain("default-src 'none'");
    for (const path of [
      '../main/cli.js',
      '..%2fmain%2fcli.js',
      '%2e%2e/%2e%2e/package.json',
      'a.clew.json',
      '%',
    ]) {
      expect(await statusOf(address, pathname + path)).toBe(404);
    }
  });

  it('outlives messages that are not in the contract', async () => {
    const { address } = await startServer(lessonWith({ a: TINY }));
    const { call, socket } = await connectTo(address);
    for (const text of ['{', 'null', '[]', '{"t":"q","m":"constructor"}', '{"t":"q","i":"1","m":"call"}']) {
      socket.send(text);
    }
    await expect(call('toString' as never, {} as never)).rejects.toThrow('no call named');
    await expect(call('saveTask', { name: 'a' } as never)).rejects.toThrow('“file” is missing');
    expect((await call('start', {})).lesson?.tasks).toHaveLength(1);
  });

  it('takes a tab’s last edits when another tab opens, and when it is stopped', async () => {
    const folder = lessonWith({ a: TINY });
    const { address, stop } = await startServer(folder);
    async function openTab(title: string) {
      const tab = await connectTo(address, async () => {
        await tab.call('saveTask', { name: 'a', file: { ...TINY, title }, force: true });
      });
      return { closed: once(tab.socket, 'close'), ...(await tab.call('start', {})) };
    }
    const first = await openTab('First');
    const second = await openTab('Second');
    expect(second.lesson?.tasks[0].file?.title).toBe('First');
    expect(String((await first.closed)[1])).toContain('another tab');
    expect(await stop()).toEqual([0, null]);
    expect(savedTask(folder, 'a').title).toBe('Second');
  });

  it('stays up after one Ctrl+C while edits cannot be saved anywhere', async () => {
    const folder = lessonWith({ a: TINY });
    const { address, stop, messages } = await startServer(folder);
    const { call } = await connectTo(address);
    await call('start', {});
    rmSync(folder, { recursive: true });
    writeFileSync(folder, 'a file in the way');
    await call('saveTask', { name: 'a', file: { ...TINY, title: 'Mine' } });
    void stop();
    await eventually(messages).toContain('could not be saved');
    expect(await call('saveLessonAs', {})).toMatchObject({ status: 'download' });
  });

  it('names a folder that is missing, and a port that is taken', async () => {
    const folder = scratchFolder();
    const { port } = new URL((await startServer(folder)).address);
    expect(clew('studio', join(folder, 'typo'))).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('typo: There is no such'),
    });
    expect(clew('studio', folder, '--port', port)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(`Port ${port}`),
    });
  });
});

describe('a path outside the served folder', () => {
  const OUTSIDE = 'outside the folder';
  function makeFolders() {
    const [folder, outside] = [lessonWith({ a: TINY }), lessonWith({ secret: { ...TINY, title: 'Secret' } })];
    writeFileSync(join(outside, 'log.jsonl'), '{"program": "move", "count": 1}\n');
    return {
      folder,
      outside,
      untouched: () => expect(readdirSync(outside)).toEqual(['log.jsonl', 'secret.clew.json']),
    };
  }

  it('is refused as the name of a task, a lesson or an upload', async () => {
    const { folder, outside, untouched } = makeFolders();
    const { call } = await openStudio(folder);
    for (const name of [relative(folder, join(outside, 'secret')), join(outside, 'secret'), '..\\secret']) {
      await expect(call('saveTask', { name, file: TINY })).rejects.toThrow('cannot be the name');
      await expect(call('deleteTask', { name })).rejects.toThrow('cannot be the name');
    }
    await expect(call('openLesson', { folder: outside })).rejects.toThrow('not one of your lessons');
    await expect(call('upload', { folder: outside, path: ['x'], base64: '' })).rejects.toThrow('No upload');
    await expect(call('discardUpload', { path: relative(folder, outside) })).rejects.toThrow('No upload');
    const begun = await call('beginUpload', { name: '../..' });
    await expect(call('upload', { ...begun, path: ['..', 'x'], base64: '' })).rejects.toThrow(
      'cannot be the name',
    );
    untouched();
  });

  it('is refused as learner data or a related task, directly or through a link', async () => {
    const { folder, outside } = makeFolders();
    mkdirSync(join(folder, 'logs'));
    symlinkSync(outside, join(folder, 'logs/link'));
    const { call, save, last } = await openStudio(folder);
    for (const path of [
      join(outside, 'log.jsonl'),
      relative(folder, outside),
      'logs/link/log.jsonl',
      'logs',
    ]) {
      await expect(call('readLearnerData', { file: TINY, entries: [path] })).rejects.toThrow(OUTSIDE);
    }
    await save('a', { ...TINY, relatedTasks: [{ task: 'logs/link/secret.clew.json', data: 'a.clew.json' }] });
    await call('train', { names: ['a'] });
    await eventually(() => last('training')?.policies.a.error).toContain(OUTSIDE);
  });

  it('is neither read nor written through a linked task file', async () => {
    const { folder, outside } = makeFolders();
    symlinkSync(taskPath(outside, 'secret'), taskPath(folder, 'link'));
    const { lesson, save } = await openStudio(folder);
    expect(lesson.tasks[1].error).toContain(OUTSIDE);
    await save('link', TINY, true);
    expect(savedTask(outside, 'secret').title).toBe('Secret');
  });

  it('is not written through a link in place of Clew’s own folders', async () => {
    const { folder, outside, untouched } = makeFolders();
    for (const name of ['.clew', 'learner-data']) symlinkSync(outside, join(folder, name));
    const { call } = await openStudio(folder);
    await expect(call('deleteTask', { name: 'a' })).rejects.toThrow(OUTSIDE);
    await expect(call('beginUpload', { name: 'logs' })).rejects.toThrow(OUTSIDE);
    expect(existsSync(taskPath(folder, 'a'))).toBe(true);
    untouched();
  });
});
