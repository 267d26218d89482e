import { mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { runJob, type JobOptions, type RunJob } from '../../main/jobs/run-job';
import type { TrainingOrder } from '../../main/jobs/train-task';
import { digest } from '../../main/lessons/names';
import { InputError } from '../../shared/errors';
import { printTaskFile } from '../../shared/task/task-file';
import type { Bundle } from '../../shared/bundle/bundle';
import type { TrainingProgress } from '../../shared/bundle/training-types';
import { folderWith, jsonLines } from '../support/files';
import { eventually, lessonWith, openStudio, putTask, taskPath, TINY } from '../support/studio';
import { ROOT } from '../support/tasks';

let trained: Bundle;
beforeAll(async () => {
  trained = await runJob('train', { task: TINY, seed: 1 });
});

const task = (id: string, idealBlocks = 2) => ({ ...TINY, id, idealBlocks });

/** A studio whose training runs end when the test says so. */
async function openQueue(folder = lessonWith({ a: task('a'), b: task('b'), c: task('c') })) {
  type Run = JobOptions<TrainingProgress> & {
    sources: TrainingOrder;
    finish(changes?: Partial<Bundle>): void;
    fail(error: Error): void;
  };
  const runs: Run[] = [];
  const hold = (_: string, sources: TrainingOrder, options: JobOptions<TrainingProgress>) =>
    new Promise((resolve, fail) => {
      const finish = (changes = {}) => resolve({ ...trained, task: sources.task, ...changes });
      options.signal?.addEventListener('abort', fail);
      runs.push({ ...options, sources, finish, fail });
    });
  const opened = await openStudio(folder, { runJob: hold as RunJob });
  const status = () => opened.studio.session.queue.status;
  let taken = 0;
  const nextRun = async () => (await eventually(() => runs.length).toBeGreaterThan(taken), runs[taken++]);
  async function train(name: string) {
    await opened.call('train', { names: [name] });
    (await nextRun()).finish();
    await eventually(() => status().policies[name].state).toBe('trained');
  }
  return { ...opened, folder, status, nextRun, train };
}

describe('the training queue', () => {
  it('trains a lesson in order, with a curve and the time left, and goes on after a failure', async () => {
    const { call, nextRun, last } = await openQueue();
    await call('train', { names: ['a', 'b', 'c'] });
    const first = await nextRun();
    const point = { episodes: 64, reward: 1, solveRate: 0.5 };
    first.onProgress?.({ stage: 'practising', fraction: 0.5, point });
    await eventually(() => last('training')).toMatchObject({
      running: { name: 'a', curve: [point] },
      waiting: ['b', 'c'],
    });
    const { running, secondsLeft } = last('training')!;
    expect(secondsLeft! / running!.secondsLeft!).toBeCloseTo(5);

    first.fail(new InputError('The goal cannot be reached.'));
    (await nextRun()).finish();
    (await nextRun()).finish();
    await eventually(() => last('training')?.policies).toMatchObject({
      a: { state: 'untrained', error: 'The goal cannot be reached.' },
      b: { state: 'trained' },
      c: { state: 'trained' },
    });
  });

  it('tells of a run however soon it fails, so that the window can say why', async () => {
    const runJob = () => Promise.reject(new InputError('No solution.'));
    const { call, events } = await openStudio(lessonWith({ a: task('a') }), { runJob });
    await call('train', { names: ['a'] });
    await eventually(() => events.training?.slice(-2)).toMatchObject([
      { running: { name: 'a' } },
      { policies: { a: { error: 'No solution.' } } },
    ]);
  });

  it('cancels one task or all, and keeps the earlier bundle', async () => {
    const { call, nextRun, status, train } = await openQueue();
    await train('a');
    await call('train', { names: ['a', 'b', 'c'], seed: 2 });
    await nextRun();
    await call('cancelTraining', { names: ['a'] });
    expect((await nextRun()).sources.task.id).toBe('b');
    await call('cancelTraining', {});
    await eventually(() => status().running).toBeUndefined();
    expect(status()).toMatchObject({
      waiting: [],
      policies: { a: { state: 'trained' }, b: { state: 'untrained' } },
    });
  });

  it('retrains a changed task, and leaves reworded, corrected and untrained ones alone', async () => {
    const { save, nextRun, status, train } = await openQueue();
    await train('a');
    await train('b');
    await save('a', { ...task('a'), title: 'Reworded', pinnedHints: [{ program: '', next: 'move' }] });
    await save('b', task('b', 3));
    await save('c', task('c', 3));
    expect(Object.values(status().policies).map(({ state }) => state)).toEqual([
      'trained',
      'stale',
      'untrained',
    ]);

    const run = await nextRun();
    expect(run.sources).toMatchObject({ task: task('b', 3), seed: 1 });
    expect(status()).toMatchObject({ running: { background: true }, waiting: [] });
    run.finish();
    await eventually(() => status().policies.b.state).toBe('trained');
  });

  it('starts again when the task is edited during its run, and keeps one bundle for it', async () => {
    const { call, save, nextRun, status, train, folder } = await openQueue();
    await train('a');
    await call('train', { names: ['a'] });
    const overtaken = await nextRun();
    await save('a', task('a', 3));
    const run = await nextRun();
    expect([overtaken.signal?.aborted, run.sources.task.idealBlocks]).toEqual([true, 3]);
    run.finish();
    await eventually(() => status().running).toBeUndefined();
    expect(readdirSync(join(folder, '.clew/bundles'))).toHaveLength(1);
  });

  it('lets the author’s request go before background work, which then resumes', async () => {
    const { call, save, nextRun, train } = await openQueue();
    await train('a');
    await save('a', task('a', 3));
    await nextRun();
    await call('train', { names: ['b'] });
    const asked = await nextRun();
    asked.finish();
    expect([asked.sources.task.id, (await nextRun()).sources.task.id]).toEqual(['b', 'a']);
  });

  it('does not retry a failed task until it changes', async () => {
    const { save, nextRun, status, train } = await openQueue();
    await train('a');
    await save('a', task('a', 3));
    (await nextRun()).fail(new InputError('No.'));
    await eventually(() => status().policies.a).toMatchObject({ state: 'stale', error: 'No.' });
    await save('a', task('a', 4));
    expect(status().policies.a.error).toBeUndefined();
    expect((await nextRun()).sources.task.idealBlocks).toBe(4);
  });

  it('retrains when learner data is added, and when its contents change', async () => {
    const { call, lesson, nextRun, status, train, folder } = await openQueue();
    await train('a');
    mkdirSync(join(folder, 'logs'));
    writeFileSync(join(folder, 'logs/log.jsonl'), jsonLines({ program: 'move' }));
    await call('saveManifest', { manifest: { ...lesson.manifest, learnerData: { a: ['logs'] } } });
    const run = await nextRun();
    expect(run.sources.loaded).toEqual([{ path: join(folder, 'logs') }]);
    run.finish();
    await eventually(() => status().policies.a.state).toBe('trained');

    writeFileSync(join(folder, 'logs/log.jsonl'), jsonLines({ program: 'MOVE' }));
    await expect(call('exportTasks', { names: ['a'], as: 'bundle' })).rejects.toThrow('has changed');
    expect((await nextRun()).sources.task.id).toBe('a');
  });

  it('notices by itself that a related task or its data has changed', async () => {
    const relatedTasks = [{ task: 'old/b.clew.json', data: 'old/b.jsonl' }];
    const folder = folderWith({
      'a.clew.json': printTaskFile({ ...task('a'), relatedTasks }),
      'old/b.clew.json': printTaskFile(task('b')),
      'old/b.jsonl': '',
    });
    const { nextRun, status, train } = await openQueue(folder);
    await train('a');
    putTask(folder, 'old/b', task('b', 3));
    (await nextRun()).finish();
    await eventually(() => status().policies.a.state).toBe('trained');
    writeFileSync(join(folder, 'old/b.jsonl'), jsonLines({ program: 'move' }));
    await eventually(() => status().policies.a.state).toBe('stale');
  });

  it('retrains only the task on which the simulated learner was answered', async () => {
    const other = { ...TINY, id: 'b', maze: ['S..G'], facing: 'east' as const, solutions: [] };
    const { call, lesson, status, train, nextRun } = await openQueue(lessonWith({ a: task('a'), b: other }));
    await train('a');
    await call('train', { names: ['b'] });
    (await nextRun()).finish({ solutions: ['move; move; move'] });
    await eventually(() => status().policies.b.state).toBe('trained');
    const moment = {
      kind: 'yes' as const,
      task: 0,
      program: '',
      cursor: [0],
      action: 'move' as const,
      input: '',
    };
    const taught = { tasks: [task('a')], moments: [moment], confirmed: [] };
    await call('saveManifest', { manifest: { ...lesson.manifest, taught } });
    expect(status().policies).toMatchObject({ a: { state: 'stale' }, b: { state: 'trained' } });
  });
});

describe('stored bundles', () => {
  it('outlive a restart, a renamed file and a first save, and go stale when another program edits', async () => {
    const first = await openQueue(lessonWith({ a: task('a'), b: TINY, c: task('c') }));
    for (const name of ['a', 'b', 'c']) await first.train(name);
    await first.save('b', TINY);
    await first.studio.close();
    renameSync(taskPath(first.folder, 'a'), taskPath(first.folder, 'renamed'));
    putTask(first.folder, 'c', task('c', 3));
    expect((await openQueue(first.folder)).lesson.training.policies).toMatchObject({
      renamed: { state: 'trained' },
      b: { state: 'trained' },
      c: { state: 'stale' },
    });
  });

  it('are given with the task’s present wording', async () => {
    const { call, save, train } = await openQueue();
    await train('a');
    await save('a', { ...task('a'), title: 'Reworded' });
    expect((await call('loadBundle', { name: 'a' }))?.task.title).toBe('Reworded');
  });

  it('are reported when damaged, and can be trained again', async () => {
    const { call, folder, status, train } = await openQueue();
    await train('a');
    const bundles = join(folder, '.clew/bundles');
    writeFileSync(join(bundles, readdirSync(bundles)[0]), 'rubbish');
    expect(await call('loadBundle', { name: 'a' })).toBeUndefined();
    expect(status().policies.a).toMatchObject({
      state: 'untrained',
      error: expect.stringContaining('damaged'),
    });
    expect(status().policies.a.error).not.toMatch(/clewbundle/);
    await train('a');
    expect(await call('loadBundle', { name: 'a' })).toBeDefined();
  });

  it('of another engine are trained again, and the author is told', async () => {
    const released = join(ROOT, 'test/fixtures/released');
    const folder = folderWith({
      'bend.clew.json': readFileSync(join(released, 'tasks/bend.clew.json')),
      [`.clew/bundles/${digest('bend')}.0123456789abcdef.clewbundle`]: readFileSync(
        join(released, 'bundles/plain.clewbundle'),
      ),
    });
    const { call, lesson, nextRun, status } = await openQueue(folder);
    expect(lesson.notices).toEqual([expect.stringContaining('Another version of Clew')]);
    expect(await call('loadBundle', { name: 'bend' })).toBeUndefined();
    await expect(call('exportTasks', { names: ['bend'], as: 'html' })).rejects.toThrow('another version');
    (await nextRun()).finish();
    await eventually(() => status().policies.bend).toEqual({
      state: 'trained',
      bundleVersion: expect.any(String),
    });
    expect(readdirSync(join(folder, '.clew/bundles'))).toHaveLength(1);
  });

  it('stay usable when the folder refuses them', async () => {
    const { call, folder, train } = await openQueue();
    writeFileSync(join(folder, '.clew/bundles'), 'a file in the way');
    await train('a');
    expect(await call('loadBundle', { name: 'a' })).toMatchObject({ task: task('a') });
  });
});
