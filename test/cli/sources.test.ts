import { cpSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { readBundle } from '../../main/files/bundle';
import type { Host } from '../../main/studio/host';
import { printTaskFile, type TaskFile } from '../../shared/task/task-file';
import { clew, scratchFolder } from '../support/cli';
import { fileWith, folderWith, jsonLines } from '../support/files';
import { eventually, openStudio, putTask } from '../support/studio';

const HALL: TaskFile = {
  format: 'clew-task/1',
  id: 'hall',
  title: 'Hall',
  maze: ['S..G'],
  facing: 'east',
  toolbox: ['move', 'turn'],
  relatedTasks: [{ task: 'earlier/near.json', data: 'earlier/near.jsonl' }],
};
const LOG = jsonLines({ trajectory: ['move', 'move; move', 'move; move; move'], count: 3 });
const MANIFEST = {
  format: 'clew-lesson/1',
  title: 'Lesson',
  order: [],
  learnerData: { hall: ['logs'] },
  approved: { hall: { move: 'move; move' } },
  taught: {
    tasks: [HALL],
    moments: [{ kind: 'demonstration', task: 0, program: '', cursor: [0], action: 'move', input: '' }],
    confirmed: [],
  },
};
const NEAR = { ...HALL, id: 'near', maze: ['S.G'], relatedTasks: undefined };

const project = () =>
  folderWith({
    'lesson/hall.clew.json': printTaskFile(HALL),
    'lesson/clew-lesson.json': JSON.stringify(MANIFEST),
    'lesson/logs/log.jsonl': LOG,
    'lesson/earlier/near.json': printTaskFile(NEAR),
    'lesson/earlier/near.jsonl': jsonLines({ trajectory: ['move', 'move; move'] }),
  });

function exportPage(bundle: string) {
  const page = join(scratchFolder(), 'page.html');
  const { status, stderr } = clew('export', bundle, '--as', 'html', '-o', page);
  return { stderr, page: status === 0 ? readFileSync(page, 'utf8') : undefined };
}

describe('a lesson’s bundles', () => {
  it('are the same from the command line as from the studio, whatever the task has been through', async () => {
    const folder = project();
    const lesson = join(folder, 'lesson');
    const saved = join(scratchFolder(), 'saved.clewbundle');
    const deliver: Host['deliver'] = async ({ data }) => (
      writeFileSync(saved, data),
      { status: 'saved', path: saved }
    );
    const { call, save, studio } = await openStudio(lesson, { deliver });
    const hall = studio.lesson.fileOf('hall');
    const state = () => studio.session.policies.status('hall').state;
    await save('hall', { ...hall, idealBlocks: 4 });
    await call('train', { names: ['hall'] });
    await eventually(state).toBe('trained');
    await save('hall', hall);
    await eventually(state).toBe('trained');
    await save('hall', { ...hall, pinnedHints: [{ program: 'turn left', next: '' }] });
    await call('exportTasks', { names: ['hall'], as: 'bundle' });

    expect(clew('train', lesson, '-o', join(folder, 'bundles'))).toMatchObject({ status: 0, stderr: '' });
    const path = join(folder, 'bundles/hall.clewbundle');
    const { demonstrations, related } = readBundle(path).report.inputs;
    expect(demonstrations.map(({ program }) => program)).toEqual(expect.arrayContaining(['', 'move']));
    expect(related[0].demonstrations).not.toEqual([]);
    expect(readBundle(saved)).toEqual(readBundle(path));
    expect(readFileSync(saved).equals(readFileSync(path))).toBe(true);
    expect(gunzipSync(readFileSync(path)).includes(folder)).toBe(false);

    putTask(lesson, 'hall', { ...HALL, maze: ['S...G'] });
    expect(exportPage(saved).stderr).toContain('has changed since');
  });

  it('are never exported stale, wherever they lie, and work when parted from their sources', () => {
    const original = project();
    clew('train', join(original, 'lesson'), '-o', join(original, 'out/bundles'));
    /** Exports from a copy of the project, after a change to it. */
    const after = (change: (lesson: string, bundle: string) => void) => {
      const copy = scratchFolder();
      cpSync(original, copy, { recursive: true });
      const bundle = join(copy, 'out/bundles/hall.clewbundle');
      change(join(copy, 'lesson'), bundle);
      return { bundle, ...exportPage(bundle) };
    };
    const writing = (name: string, text: string) => (lesson: string) =>
      writeFileSync(join(lesson, name), text);
    const refused = { page: undefined, stderr: expect.stringContaining('changed since this was trained') };
    const longer = printTaskFile({ ...HALL, maze: ['S...G'] });

    const changed = after(writing('hall.clew.json', longer));
    expect(changed).toMatchObject(refused);
    expect(clew('hint', changed.bundle, fileWith('program', 'move'))).toMatchObject({
      status: 0,
      stderr: expect.stringContaining('out of date'),
    });
    expect(after(writing('hall.clew.json', printTaskFile({ ...HALL, maze: ['S#G'] })))).toMatchObject(
      refused,
    );
    expect(after(writing('logs/log.jsonl', LOG + LOG))).toMatchObject(refused);
    expect(after(writing('earlier/near.json', printTaskFile({ ...NEAR, idealBlocks: 3 })))).toMatchObject(
      refused,
    );
    expect(
      after(writing('clew-lesson.json', JSON.stringify({ ...MANIFEST, taught: undefined }))),
    ).toMatchObject(refused);
    const renamed = after((lesson) => {
      renameSync(join(lesson, 'hall.clew.json'), join(lesson, 'renamed.clew.json'));
      writeFileSync(join(lesson, 'renamed.clew.json'), longer);
    });
    expect(renamed).toMatchObject(refused);

    const pinnedHints = [{ program: 'turn left', next: '', message: 'Pinned since.' }];
    const { page, bundle } = after((lesson) => putTask(lesson, 'hall', { ...HALL, pinnedHints }));
    const warningFor = (path: string) => clew('hint', path, fileWith('program', 'move')).stderr;
    expect([bundle, join(original, 'out/bundles/hall.clewbundle')].map(warningFor)).toEqual([
      expect.stringContaining('wording have changed'),
      '',
    ]);
    expect(['Pinned since.', 'approvedHints', 'earlier/near'].map((text) => page?.includes(text))).toEqual([
      true,
      true,
      false,
    ]);

    const parted = after((lesson) => rmSync(lesson, { recursive: true }));
    expect(parted).toMatchObject({ stderr: '', page: expect.stringContaining('Hall') });

    const ofAnotherEngine = after((lesson, bundle) => {
      rmSync(lesson, { recursive: true });
      writeFileSync(
        bundle,
        gzipSync(JSON.stringify({ ...readBundle(bundle), engine: 'other', policy: null })),
      );
    });
    expect(ofAnotherEngine.stderr).toMatch(/^[^\n]*training it again[^\n]*\n$/);
    const dataOf = (text = '') => JSON.parse(/id="clew-lesson">(.*?)<\/script>/.exec(text)![1]);
    expect(dataOf(ofAnotherEngine.page)).toEqual(dataOf(parted.page));
  });
});
