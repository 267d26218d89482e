import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { withExtension } from '../../main/lessons/names';
import { checkTask } from '../../shared/checks/check-task';
import { toFileName } from '../../shared/file-name';
import { scratchFolder } from '../support/cli';
import { openStudio, TINY } from '../support/studio';
import { examplePath } from '../support/tasks';

const openLibrary = (folder = scratchFolder()) => openStudio(folder, { lessonFolder: undefined });

describe('the library', () => {
  it('starts on a copy of Hour of Code 18, and offers the examples with credit', async () => {
    const { start, call } = await openLibrary();
    expect(start).toMatchObject({
      firstLaunch: true,
      lesson: { lastTask: '18', manifest: { title: 'Hour of Code' } },
    });
    const { examples } = await call('listLessons', {});
    expect(examples.filter(({ firstTask }) => !firstTask?.world)).toMatchObject([
      { taskCount: 10, credit: expect.stringContaining('Google') },
      { taskCount: 20, credit: expect.stringContaining('Code.org') },
      { title: 'Into the labyrinth', firstTask: { title: 'First steps' } },
    ]);
    expect(examples).toHaveLength(8);
  });

  it('edits the copy and not the example, and comes back to the same copy', async () => {
    const before = readFileSync(examplePath('hour-of-code/01'), 'utf8');
    const { save, call } = await openLibrary();
    await save('01', { ...TINY, title: 'Mine' });
    await call('newLesson', { title: 'Other' });
    expect((await call('openExample', { folder: 'hour-of-code' })).tasks[0].file?.title).toBe('Mine');
    expect(readFileSync(examplePath('hour-of-code/01'), 'utf8')).toBe(before);
  });

  it('has a lesson of its own that passes every check', async () => {
    const { tasks } = await (await openLibrary()).call('openExample', { folder: 'labyrinth' });
    expect(tasks.map(({ file }) => checkTask(file!))).toEqual([[], [], [], [], []]);
  });

  it('reopens the last lesson and task, and passes over a lesson that has gone', async () => {
    const folder = scratchFolder();
    const { call, studio } = await openLibrary(folder);
    await call('rememberTask', { name: '04' });
    const gone = await call('newLesson', { title: 'Gone' });
    await studio.close();
    rmSync(gone.folder, { recursive: true });
    expect((await openLibrary(folder)).start).toMatchObject({
      firstLaunch: false,
      lesson: { lastTask: '04' },
    });
  });

  it('starts when its history is damaged', async () => {
    const folder = scratchFolder();
    await (await openLibrary(folder)).studio.close();
    writeFileSync(join(folder, '.clew/history.json'), '{"recent": [');
    const { call } = await openLibrary(folder);
    expect((await call('listLessons', {})).lessons).toMatchObject([{ taskCount: 20 }]);
  });

  it('gives each new lesson its own folder in the library, whatever its title', async () => {
    const folder = scratchFolder();
    const { call } = await openLibrary(folder);
    const made = [];
    for (const title of ['Loops', 'loops', '../<img src=x>', ''])
      made.push(await call('newLesson', { title }));
    expect(made.map((lesson) => basename(lesson.folder))).toEqual([
      'Loops',
      'loops 2',
      'img src=x',
      'Untitled',
    ]);
    expect(made.every((lesson) => dirname(lesson.folder) === folder)).toBe(true);
    expect(made[2].manifest.title).toBe('../<img src=x>');
  });
});

describe('file names', () => {
  it('are usable on every system', () => {
    fc.assert(
      fc.property(
        fc.oneof(fc.string({ size: 'large' }), fc.string({ unit: 'binary', size: 'large' })),
        (title) => {
          expect(toFileName(title)).not.toMatch(/^$|^[. ]|[. ]$|[<>:"/\\|?*\p{Cc}]/u);
          expect(Buffer.byteLength(toFileName(title))).toBeLessThanOrEqual(200);
        },
      ),
    );
    expect(['con', 'NUL.txt', 'control'].map(toFileName)).toEqual(['con_', 'NUL_.txt', 'control']);
  });

  it.each([
    ['lesson', 'lesson.clew.json'],
    ['lesson.', 'lesson.clew.json'],
    ['lesson.json', 'lesson.clew.json'],
    ['lesson.clew', 'lesson.clew.json'],
    ['Lesson.CLEW.JSON', 'Lesson.CLEW.JSON'],
    ['unit 1.2', 'unit 1.2.clew.json'],
  ])('complete %s to %s', (typed, whole) => {
    expect(withExtension(typed, '.clew.json')).toBe(whole);
  });
});
