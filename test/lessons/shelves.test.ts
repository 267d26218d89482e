import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { anywhere } from '../../main/lessons/reach';
import { scratchFolder } from '../support/cli';
import { lessonWith, openStudio, putTask, savedTask, TINY } from '../support/studio';

function libraryWith(...paths: string[]) {
  const library = scratchFolder();
  for (const path of paths) {
    mkdirSync(join(library, path), { recursive: true });
    putTask(join(library, path), 'a', TINY);
  }
  return library;
}

async function openLibrary(folder: string, changes = {}) {
  const opened = await openStudio(folder, { lessonFolder: undefined, ...changes });
  const titles = async (shelf = 'lessons') =>
    (await opened.call('listLessons', {}))[shelf].map(({ title }) => title);
  return { ...opened, titles };
}

describe('the list of lessons', () => {
  it('has those that the library already held, and adds no example to them', async () => {
    const library = libraryWith('Unit 10', 'Unit 9', 'Year 7/Loops', '.git/hidden');
    const { start, call, titles } = await openLibrary(library);
    expect([start.firstLaunch, start.lesson]).toEqual([false, undefined]);
    expect(await titles()).toEqual(['Unit 9', 'Unit 10', 'Loops']);
    expect((await call('openLesson', { folder: join(library, 'Year 7/Loops') })).tasks).toHaveLength(1);
    expect(await titles()).toEqual(['Loops', 'Unit 9', 'Unit 10']);
  });

  it('has the first lesson that was opened after 21 more, wherever they lie', async () => {
    const desktop = { chooseFolder: async () => lessonWith({ a: TINY }) };
    const { call, titles } = await openLibrary(libraryWith('Own'), { desktop, reach: anywhere });
    for (let count = 0; count < 22; count++) await call('openLesson', {});
    expect(await titles()).toHaveLength(23);
  });
});

describe('removing a lesson', () => {
  it('closes it, and restores it whole after a restart, beside a later one of its name', async () => {
    const library = libraryWith('Loops');
    const folder = join(library, 'Loops');
    writeFileSync(join(folder, 'plan.txt'), 'Not Clew’s');
    const first = await openLibrary(library);
    await first.call('openLesson', { folder });
    const { deleted } = await first.call('removeLesson', { folder });
    expect([existsSync(folder), await first.titles()]).toEqual([false, []]);
    await expect(first.save('a', TINY)).rejects.toThrow('No lesson is open.');
    await first.call('newLesson', { title: 'Loops' });
    await first.studio.close();

    const { call, titles } = await openLibrary(library);
    expect(await titles('deleted')).toEqual(['Loops']);
    await call('restoreLesson', { folder: deleted });
    expect([await titles(), await titles('deleted')]).toEqual([['Loops', 'Loops 2'], []]);
    expect(readFileSync(join(library, 'Loops 2/plan.txt'), 'utf8')).toBe('Not Clew’s');
  });

  it('moves nothing outside the library, and no folder that holds another lesson', async () => {
    const [library, elsewhere] = [libraryWith('Unit', 'Unit/Extra'), lessonWith({ a: TINY })];
    const desktop = { chooseFolder: async () => elsewhere };
    const { call, titles } = await openLibrary(library, { desktop, reach: anywhere });
    await call('openLesson', {});
    expect(await call('removeLesson', { folder: elsewhere })).toEqual({});
    expect(savedTask(elsewhere, 'a').maze).toEqual(TINY.maze);
    await expect(call('removeLesson', { folder: elsewhere })).rejects.toThrow('not one of your lessons');
    await expect(call('removeLesson', { folder: join(library, 'Unit') })).rejects.toThrow(
      'holds other lessons',
    );
    await expect(call('restoreLesson', { folder: elsewhere })).rejects.toThrow('not one of the deleted');
    expect(await titles()).toEqual(['Unit', 'Extra']);
  });
});

it('names a file in a refusal, and not its folders', async () => {
  const folder = lessonWith({ a: TINY });
  const { call } = await openStudio(folder);
  await expect(call('restoreFile', { name: 'b', version: '0' })).rejects.toThrow(/^b\.clew\.json: /);
});

it('copies all that a lesson uses, and neither its trash nor data that it does not list', async () => {
  const folder = lessonWith({ a: { ...TINY, id: 'a' }, gone: TINY });
  mkdirSync(join(folder, 'logs/monday'), { recursive: true });
  for (const name of ['logs/monday/class.jsonl', 'logs/unlisted.jsonl', 'broken.clew.json'])
    writeFileSync(join(folder, name), '{');
  const { call, lesson } = await openStudio(folder);
  await call('saveManifest', {
    manifest: { ...lesson.manifest, learnerData: { a: ['logs/monday', 'missing'] } },
  });
  await call('deleteTask', { name: 'gone' });
  const { base64 } = await call('saveLessonAs', {});
  expect(Object.keys(unzipSync(Buffer.from(base64, 'base64'))).sort()).toEqual([
    'a.clew.json',
    'broken.clew.json',
    'clew-lesson.json',
    'logs/monday/class.jsonl',
  ]);
});
