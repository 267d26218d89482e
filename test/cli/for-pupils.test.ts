import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { readBundle } from '../../main/files/bundle';
import { createHinter } from '../../shared/hints/hinter';
import { unpackBundle } from '../../shared/interop/packed-bundle';
import type { PageData } from '../../shared/interop/page-data';
import { clew, scratchFolder } from '../support/cli';
import { releasedLesson } from '../support/progress';
import { eventually, lessonWith, openStudio } from '../support/studio';

const [corner] = releasedLesson();
const dataIn = (page: string): PageData => JSON.parse(/id="clew-lesson">(.*?)<\/script>/.exec(page)![1]);

function lessonFolder() {
  const folder = scratchFolder();
  const at = (name: string) => join(folder, name);
  const put = (name: string, value: unknown) => writeFileSync(at(name), JSON.stringify(value));
  put('corner.clew.json', corner);
  return { at, put };
}

describe('clew export, for pupils', () => {
  it('takes the present help settings with no training, and adds twins or says why not', () => {
    const { at, put } = lessonFolder();
    clew('train', at('corner.clew.json'), '-o', at('corner.clewbundle'), '--no-reinforce');
    const exported = () => {
      const { stderr } = clew(
        'export',
        at('corner.clewbundle'),
        '--as',
        'html',
        '--twins',
        '1',
        '-o',
        at('page.html'),
      );
      return { stderr, tasks: dataIn(readFileSync(at('page.html'), 'utf8')).tasks };
    };

    put('clew-lesson.json', { hintsAllowed: ' None', scoring: { hinted: 80 } });
    const test = exported();
    expect(test.tasks).toMatchObject([{ bundle: { task: { hintsAllowed: 'none' } } }]);
    expect(test.stderr).toContain('“The corner” has no twin. Its pupils never see the exact edit');

    put('corner.clew.json', { ...corner, hintsAllowed: 2, scoring: { doneFor: 10 } });
    const { tasks, stderr } = exported();
    const task = { hintsAllowed: 2, scoring: { hinted: 80, doneFor: 10 } };
    expect([stderr, tasks]).toMatchObject(['', [{ bundle: { task } }, { bundle: { task }, twinOf: 0 }]]);
    expect(tasks[1].bundle.task.maze).not.toEqual(corner.maze);
    expect(createHinter(unpackBundle(tasks[1].bundle)).chain([]).length).toBeGreaterThan(0);
  });

  it('refuses twins where they cannot go', () => {
    expect(clew('export', 'a.clewbundle', '--as', 'esm', '--twins', '1', '-o', 'a.mjs').status).toBe(2);
    expect(clew('export', 'a.clewbundle', '--as', 'html', '--twins', '4', '-o', 'a.html').status).toBe(2);
  });

  it('lets nothing of a log that it was trained on tell who made it', () => {
    const { at, put } = lessonFolder();
    const [id, label] = ['5be0c1d97a3f2e48', 'Zenobia'];
    const programs = ['move', 'move; move', 'move; move; turn left', corner.solutions![0]];
    const attempts = programs.map((program, index) => ({ kind: 'run', program, solved: index === 3 }));
    const tasks = [{ id: corner.id, taskHash: '', title: '', attempts }];
    put(`${label}.attempts.json`, { format: 'clew-attempts/2', id, saves: 1, label, tasks });
    const bundle = at('corner.clewbundle');
    clew(
      'train',
      at('corner.clew.json'),
      '-o',
      bundle,
      '--no-reinforce',
      '--data',
      at(`${label}.attempts.json`),
    );
    expect(readBundle(bundle).report.demonstrations).toBeGreaterThan(0);

    const outputs = { html: at('page.html'), scorm: at('package.zip'), esm: at('hints.mjs') };
    for (const [as, output] of Object.entries(outputs)) clew('export', bundle, '--as', as, '-o', output);
    const page = dataIn(readFileSync(outputs.html, 'utf8'));
    const texts = [
      JSON.stringify(unpackBundle(page.tasks[0].bundle)),
      JSON.stringify(readBundle(bundle)),
      ...[outputs.html, outputs.esm, at('hints.vectors.json')].map((path) => readFileSync(path, 'utf8')),
      ...Object.values(unzipSync(readFileSync(outputs.scorm))).map((bytes) => strFromU8(bytes)),
    ];
    const signs = [id, label, '"attempts":'];
    expect(texts.flatMap((text) => signs.filter((sign) => text.includes(sign)))).toEqual([]);
  });
});

describe('the studio’s export, for pupils', () => {
  it('takes the lesson’s help settings with no training, and can be cancelled while it makes twins', async () => {
    const { call, cancelLastCall, studio, lesson } = await openStudio(lessonWith({ corner }));
    const names = ['corner'];
    await call('train', { names });
    await eventually(() => studio.session.queue.status.policies.corner.state).toBe('trained');
    await call('saveManifest', { manifest: { ...lesson.manifest, hintsAllowed: 2, askForLabel: true } });

    const cancelled = call('exportTasks', { names, as: 'html', twins: 3 });
    cancelLastCall();
    await expect(cancelled).rejects.toMatchObject({ name: 'AbortError' });

    const { base64, notes } = await call('exportTasks', { names, as: 'html', twins: 1 });
    expect([notes, dataIn(Buffer.from(base64, 'base64').toString()).tasks]).toMatchObject([
      [],
      [{ bundle: { task: { hintsAllowed: 2, askForLabel: true } } }, { twinOf: 0 }],
    ]);
  });
});
