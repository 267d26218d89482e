import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { printTaskFile } from '../../shared/task/task-file';
import { MANIFEST_FILE } from '../../shared/lesson/manifest';
import { lessonWith, openStudio, savedTask, taskPath, TINY } from '../support/studio';

const namesOf = ({ tasks }: { tasks: readonly { name: string }[] }) => tasks.map(({ name }) => name);

describe('opening a lesson', () => {
  it('lists tasks in name order, with numbers by value, and changes none of them', async () => {
    const folder = lessonWith({ '10': TINY, '9': TINY, b: TINY, A: TINY, '._A': TINY });
    const { lesson } = await openStudio(folder);
    expect(namesOf(lesson)).toEqual(['9', '10', 'A', 'b']);
    expect(savedTask(folder, 'A')).toEqual(TINY);
    expect(readdirSync(folder)).not.toContain(MANIFEST_FILE);
  });

  it('follows a manifest written by hand, and puts unlisted tasks last', async () => {
    const folder = lessonWith({ a: TINY, b: TINY, c: TINY });
    writeFileSync(
      join(folder, MANIFEST_FILE),
      '\ufeff{\r\n"title": null,\r\n"order": ["c", "gone", "b", "c"]\r\n}\r\n',
    );
    const { lesson } = await openStudio(folder);
    expect(namesOf(lesson)).toEqual(['c', 'b', 'a']);
    expect(lesson.notices).toEqual([]);
  });

  it('names each file that it cannot read, and shows the rest', async () => {
    const folder = lessonWith({ good: TINY });
    writeFileSync(taskPath(folder, 'cut'), printTaskFile(TINY).slice(0, 60));
    writeFileSync(taskPath(folder, 'huge'), ' '.repeat(6 * 2 ** 20));
    mkdirSync(taskPath(folder, 'inner'));
    const { lesson } = await openStudio(folder);
    expect(lesson.tasks).toMatchObject([
      { name: 'cut', error: expect.stringContaining('cut.clew.json: This is not valid JSON') },
      { name: 'good', file: TINY },
      { name: 'huge', error: expect.stringContaining('limit of 5 MB') },
      { name: 'inner', error: expect.stringContaining('is a folder') },
    ]);
  });

  it.each([
    ['{"title": "Loops", "taught": ', 'not valid JSON'],
    ['{"format": "clew-lesson/2", "title": "Loops"}', 'needs a newer version'],
  ])('opens despite the manifest %s, and keeps that file when it is replaced', async (text, cause) => {
    const folder = lessonWith({ a: TINY });
    writeFileSync(join(folder, MANIFEST_FILE), text);
    const { lesson, call } = await openStudio(folder);
    expect(lesson.notices).toEqual([expect.stringContaining(cause)]);
    expect(namesOf(lesson)).toEqual(['a']);

    expect(await call('saveManifest', lesson)).toMatchObject({ status: 'saved' });
    const [slot] = readdirSync(join(folder, '.clew/trash'));
    expect(readFileSync(join(folder, '.clew/trash', slot, MANIFEST_FILE), 'utf8')).toBe(text);
  });
});

describe('saving', () => {
  it('gives a task an id at its first save, and keeps it through a new title', async () => {
    const folder = lessonWith({ a: TINY });
    const { save } = await openStudio(folder);
    await save('a', TINY);
    const { id } = savedTask(folder, 'a');
    await save('a', { ...TINY, title: 'Renamed' });
    expect(id).toMatch(/^[\da-f-]{36}$/);
    expect(savedTask(folder, 'a')).toMatchObject({ id, title: 'Renamed' });
  });

  it('gives a copy made by another program an id of its own', async () => {
    const folder = lessonWith({ a: { ...TINY, id: 'same' }, 'a copy': { ...TINY, id: 'same' } });
    const { lesson, save } = await openStudio(folder);
    for (const { name, file } of lesson.tasks) await save(name, file!);
    expect(savedTask(folder, 'a').id).toBe('same');
    expect(savedTask(folder, 'a copy').id).not.toBe('same');
  });

  it('keeps fields that it does not know, in a task and in the manifest', async () => {
    const extra = { 'x-school': { unit: [4, null] }, pinnedHints: [{ program: '', next: 'move', by: 'me' }] };
    const folder = lessonWith({ a: { ...TINY, ...extra } });
    writeFileSync(join(folder, MANIFEST_FILE), '{"term": 2}');
    const { lesson, save, call } = await openStudio(folder);
    await save('a', { ...lesson.tasks[0].file!, title: 'New' });
    await call('saveManifest', { version: lesson.version, manifest: { ...lesson.manifest, title: 'Loops' } });
    expect(savedTask(folder, 'a')).toMatchObject({ ...extra, title: 'New' });
    expect((await openStudio(folder)).lesson.manifest).toMatchObject({ term: 2, title: 'Loops' });
  });

  it('saves and reopens a task that makes no sense yet', async () => {
    const folder = lessonWith({});
    const draft = { ...TINY, id: 'draft', maze: ['##', '#'], toolbox: [], solutions: ['repeat { jump'] };
    await (await openStudio(folder)).save('draft', draft);
    expect((await openStudio(folder)).lesson.tasks).toMatchObject([{ name: 'draft', file: draft }]);
  });

  it('refuses a task that would be too large to open again, and keeps the earlier one', async () => {
    const folder = lessonWith({ a: TINY });
    const { save } = await openStudio(folder);
    await expect(save('a', { ...TINY, instructions: 'é'.repeat(3 * 2 ** 20) })).rejects.toThrow(
      'limit of 5 MB',
    );
    expect(savedTask(folder, 'a')).toEqual(TINY);
  });
});

describe('deleting', () => {
  it('keeps the task in the trash across a restart, until it is restored', async () => {
    const task = { ...TINY, id: 'one' };
    const folder = lessonWith({ a: task });
    await (await openStudio(folder)).call('deleteTask', { name: 'a' });

    const { lesson, call, save } = await openStudio(folder);
    const trash = await call('listTrash', {});
    expect(lesson.tasks).toEqual([]);
    expect(trash).toMatchObject([{ name: 'a', file: task, reason: 'deleted' }]);
    await save('a', trash[0].file);
    expect(savedTask(folder, 'a')).toEqual(task);
    expect(await call('listTrash', {})).toEqual([]);
  });

  it('keeps both of two tasks that had the same name', async () => {
    const { call, save } = await openStudio(lessonWith({}));
    for (const title of ['First', 'Second']) {
      await save('a', { ...TINY, title });
      await call('deleteTask', { name: 'a' });
    }
    const titles = (await call('listTrash', {})).map(({ file }) => file.title);
    expect(titles.sort()).toEqual(['First', 'Second']);
  });
});
