import { readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { anywhere } from '../../main/lessons/reach';
import { scratchFolder } from '../support/cli';
import {
  connectTo,
  eventually,
  lessonWith,
  openStudio,
  putTask,
  savedTask,
  taskPath,
  TINY,
} from '../support/studio';
import { startServer } from '../support/window';

/** Permissions do not stop root and a test cannot fill a disk, so the system's refusal is played here. */
const refusal = vi.hoisted(() => ({ under: '', code: '' }));
vi.mock('../../main/files/replace', async (original) => {
  const { replaceFile } = await original<typeof import('../../main/files/replace')>();
  return {
    replaceFile: (path: string, data: string) =>
      refusal.code && path.startsWith(refusal.under)
        ? Promise.reject(Object.assign(new Error(), { code: refusal.code }))
        : replaceFile(path, data),
  };
});
const refuse = (under: string, code: string) => Object.assign(refusal, { under, code });
const allow = () => refuse('', '');
afterEach(allow);

const titled = (title: string) => ({ ...TINY, id: 'one', title });
const trashTitles = async ({ call }: Awaited<ReturnType<typeof openStudio>>) =>
  (await call('listTrash', {})).map(({ file }) => file.title);

/** As on the desktop, where Clew has a folder of its own. */
const withStateFolder = () => ({ stateFolder: scratchFolder(), reach: anywhere });

describe('a folder that refuses a save', () => {
  it.each([
    ['ENOSPC', 'The disk is full.'],
    ['EROFS', 'The folder is read-only.'],
    ['EACCES', 'You do not have permission'],
  ])('explains %s, and saves by itself once the cause is gone', async (code, cause) => {
    const folder = lessonWith({ a: titled('Old') });
    const { save, last } = await openStudio(folder);
    refuse(folder, code);
    await save('a', titled('New'));
    await save('a', titled('Newer'));
    expect(last('storageProblem')?.message).toContain(cause);
    expect(savedTask(folder, 'a').title).toBe('Old');

    allow();
    await eventually(() => last('storageProblem')).toEqual({});
    expect(savedTask(folder, 'a').title).toBe('Newer');
    expect(await save('a', titled('Newest'))).toMatchObject({ status: 'saved' });
  });

  it('has the edits again after a restart, whether or not the folder takes them yet', async () => {
    const [folder, host] = [lessonWith({ a: titled('Old') }), withStateFolder()];
    refuse(folder, 'EROFS');
    const first = await openStudio(folder, host);
    await first.save('a', titled('New'));
    expect(await first.studio.saveEverything()).toBe(true);
    await first.studio.close();

    const second = await openStudio(folder, host);
    expect(second.lesson.tasks[0].file?.title).toBe('New');
    expect(second.lesson.storageProblem).toContain('read-only');
    await second.studio.close();

    allow();
    expect((await openStudio(folder, host)).lesson.notices).toEqual([expect.stringContaining('recovered')]);
    expect(savedTask(folder, 'a').title).toBe('New');
    expect(readdirSync(join(host.stateFolder, 'recovery'))).toEqual([]);
  });

  it('does not put recovered edits over a later change', async () => {
    const [folder, host] = [lessonWith({ a: titled('Old') }), withStateFolder()];
    refuse(folder, 'ENOSPC');
    const first = await openStudio(folder, host);
    await first.save('a', titled('Mine'));
    await first.studio.close();
    allow();
    putTask(folder, 'a', titled('Theirs'));

    const second = await openStudio(folder, host);
    expect(second.lesson.notices.at(-1)).toContain('Another program has changed a.clew.json');
    expect(savedTask(folder, 'a').title).toBe('Theirs');
    expect(await trashTitles(second)).toEqual(['Mine']);
  });

  it('holds on to edits that have nowhere to go, and offers them as a download', async () => {
    const folder = lessonWith({ a: titled('Old') });
    const { save, call, studio } = await openStudio(folder);
    refuse('/', 'ENOSPC');
    await save('a', titled('New'));
    expect(await studio.saveEverything()).toBe(false);
    await expect(studio.open(scratchFolder())).rejects.toThrow('could not be saved');

    const { base64 } = (await call('saveLessonAs', {})) as { base64: string };
    const files = unzipSync(Buffer.from(base64, 'base64'));
    expect(JSON.parse(strFromU8(files['a.clew.json'])).title).toBe('New');
  });

  it('saves the whole lesson elsewhere after its folder has gone', async () => {
    const [folder, elsewhere] = [lessonWith({ a: titled('Old'), b: TINY }), scratchFolder()];
    const desktop = { chooseFolder: async () => elsewhere, setMenu() {}, setTheme() {} };
    const { save, call, last } = await openStudio(folder, { ...withStateFolder(), desktop });
    rmSync(folder, { recursive: true });
    await save('a', titled('New'));
    expect(last('storageProblem')?.message).toContain('moved or removed');

    const { lesson } = await call('saveLessonAs', {});
    expect(lesson?.storageProblem).toBeUndefined();
    expect(savedTask(lesson!.folder, 'a').title).toBe('New');
    expect(savedTask(lesson!.folder, 'b')).toEqual(TINY);
  });
});

describe('a file changed by another program', () => {
  it('is reported when added, changed or removed, and the studio’s own saves are not', async () => {
    const folder = lessonWith({ a: titled('Old'), b: TINY });
    const { save, events, studio } = await openStudio(folder);
    await save('a', titled('Mine'));
    await studio.lesson.refresh();
    putTask(folder, 'a', titled('Theirs'));
    renameSync(taskPath(folder, 'b'), taskPath(folder, 'c'));
    await eventually(() => events.changedOnDisk).toMatchObject([
      { tasks: [{ name: 'a', file: { title: 'Theirs' } }, { name: 'c' }], removed: ['b'] },
    ]);
  });

  it('is never overwritten unasked, and both versions outlive either choice', async () => {
    const folder = lessonWith({ a: titled('Old') });
    const opened = await openStudio(folder);
    putTask(folder, 'a', titled('Theirs'));
    const result = await opened.save('a', titled('Mine'));
    expect(result).toMatchObject({ status: 'conflict', theirs: { file: { title: 'Theirs' } } });
    expect(savedTask(folder, 'a').title).toBe('Theirs');
    expect(await trashTitles(opened)).toContain('Mine');

    await opened.save('a', titled('Mine'), true);
    expect(savedTask(folder, 'a').title).toBe('Mine');
    expect(await trashTitles(opened)).toContain('Theirs');
  });

  it('is not replaced by a new task of the same name', async () => {
    const folder = lessonWith({});
    const { save } = await openStudio(folder);
    putTask(folder, 'a', titled('Theirs'));
    expect(await save('a', titled('Mine'))).toMatchObject({ status: 'conflict' });
  });

  it('can be restored when the other program ruins it', async () => {
    const folder = lessonWith({ a: titled('Good') });
    const opened = await openStudio(folder);
    for (const ruin of [JSON.stringify(titled('Older')), '<<<<<<< HEAD', '']) {
      writeFileSync(taskPath(folder, 'a'), ruin);
      await opened.studio.lesson.refresh();
    }
    expect(opened.last('changedOnDisk')?.tasks[0].error).toContain('not valid JSON');
    expect((await trashTitles(opened)).sort()).toEqual(['Good', 'Older']);
  });
});

describe('killing Clew', () => {
  it.each([1, 7, 25])(
    'during save %i of many leaves the file whole and no older than the last confirmed',
    async (last) => {
      const folder = lessonWith({ a: titled('0') });
      const { address, stop } = await startServer(folder);
      const { call } = await connectTo(address);
      await call('start', {});
      const saves = Array.from({ length: 40 }, (_, index) => {
        const file = { ...titled(String(index + 1)), instructions: 'long '.repeat(20_000) };
        return call('saveTask', { name: 'a', file, force: true });
      });
      await saves[last - 1];
      await stop('SIGKILL');

      const { lesson } = await openStudio(folder);
      expect(lesson.tasks).toHaveLength(1);
      expect(Number(lesson.tasks[0].file?.title)).toBeGreaterThanOrEqual(last);
    },
  );
});
