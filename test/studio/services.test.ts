import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { describe, expect, it, onTestFinished } from 'vitest';
import { decodeBundle } from '../../main/files/bundle';
import type { Worker } from '../../main/jobs/protocol';
import { createJobRunner, forkWorker } from '../../main/jobs/run-job';
import { gatherRequest } from '../../main/jobs/train-task';
import type { ExportKind } from '../../shared/contract';
import { createHinter } from '../../shared/hints/hinter';
import type { Taught } from '../../shared/simstudent/taught';
import { jsonLines } from '../support/files';
import { eventually, lessonWith, openStudio, putTask, savedTask, TINY } from '../support/studio';

const NEAR = {
  ...TINY,
  id: 'near',
  title: 'Near',
  maze: ['#####', '#S.G#', '#...#'],
  facing: 'east' as const,
  solutions: [],
};
const GOAL_MOVED = { ...NEAR, maze: ['#####', '#SG.#', '#...#'] };
const LOG =
  '{"program": "move", "count": 5}\n{"program": "turn left; turn left; move", "count": 9}\n{"program": "move; move", "count": 3}\n';

async function openTrained(tasks: Record<string, typeof NEAR>) {
  const folder = lessonWith(tasks);
  const opened = await openStudio(folder);
  const names = Object.keys(tasks);
  const trained = () =>
    eventually(() => names.map((name) => opened.studio.session.queue.status.policies[name])).toMatchObject(
      names.map(() => ({ state: 'trained' })),
    );
  await opened.call('train', { names });
  await trained();
  async function download(as: ExportKind, chosen = names) {
    const { fileName, base64 } = (await opened.call('exportTasks', { names: chosen, as })) as Record<
      string,
      unknown
    >;
    return { fileName, bytes: Buffer.from(base64 as string, 'base64') };
  }
  return { ...opened, folder, trained, download };
}

describe('export', () => {
  it('never hands out a policy from before the goal was moved, and does once it is retrained', async () => {
    const { folder, download, trained } = await openTrained({ near: NEAR });
    putTask(folder, 'near', GOAL_MOVED);
    for (const as of ['html', 'scorm', 'esm', 'bundle'] as const) {
      await expect(download(as)).rejects.toThrow('“Near” has changed since it was trained.');
    }
    await trained();
    const hinter = createHinter(decodeBundle((await download('bundle')).bytes));
    expect(hinter.hint([])).toMatchObject({ next: 'move' });
    expect(hinter.task.grids[0].rows).toEqual(GOAL_MOVED.maze);
  });

  it('names each form’s file, and zips several files', async () => {
    const { download, call, save } = await openTrained({ near: NEAR, far: { ...NEAR, id: 'far' } });
    const listed = async (as: ExportKind) => Object.keys(unzipSync((await download(as)).bytes));
    expect(await listed('scorm')).toContain('imsmanifest.xml');
    expect(await listed('esm')).toContain('clew-hints.mjs');
    expect(await listed('level')).toEqual(['near.level', 'far.level']);

    await save('near', { ...NEAR, title: 'Re/worded' });
    expect((await download('html', ['near'])).fileName).toBe('Re worded.html');
    const level = await download('level', ['near']);
    const { file } = await call('importLevel', { fileName: 'near.level', text: level.bytes.toString() });
    expect(file).toMatchObject({ title: 'Re/worded', facing: 'east' });
  });

  it('names the tasks that are not trained', async () => {
    const { call } = await openStudio(lessonWith({ near: NEAR }));
    await expect(call('exportTasks', { names: ['near'], as: 'html' })).rejects.toThrow(
      '“Near” has not been trained.',
    );
  });
});

describe('training', () => {
  it('reports a crashed worker, loses nothing, and works when asked again', async () => {
    const workers: Worker[] = [];
    onTestFinished(() => workers.forEach((worker) => worker.kill()));
    const runJob = createJobRunner((...args) => workers[workers.push(forkWorker(...args)) - 1]);
    const folder = lessonWith({ near: NEAR });
    const { call, last } = await openStudio(folder, { runJob });
    await call('train', { names: ['near'] });
    workers[0].kill();
    await eventually(() => last('training')?.policies.near.error).toContain('stopped unexpectedly');
    expect(savedTask(folder, 'near')).toEqual(NEAR);

    await call('train', { names: ['near'] });
    await eventually(() => last('training')?.policies.near).toEqual({
      state: 'trained',
      bundleVersion: expect.any(String),
    });
  });

  it('learns in the background from what the simulated learner is taught', async () => {
    const { call, lesson, trained } = await openTrained({ near: NEAR });
    const examples = async () => (await call('loadBundle', { name: 'near' }))?.report.demonstrations;
    expect(await examples()).toBe(0);
    const taught: Taught = {
      tasks: [NEAR],
      moments: [{ kind: 'demonstration', task: 0, program: '', cursor: [0], action: 'move', input: '' }],
      confirmed: [],
    };
    await call('saveManifest', { manifest: { ...lesson.manifest, taught } });
    await trained();
    expect(await examples()).toBe(1);
  });

  it('learns from the task’s learner data and from related tasks', async () => {
    const folder = lessonWith({ other: NEAR });
    const log = join(folder, 'log.jsonl');
    writeFileSync(log, jsonLines({ program: 'move', count: 5 }, { program: 'move; move', count: 3 }));
    const { request: bare } = await gatherRequest({ task: NEAR, seed: 1 });
    const { request: fed, problems } = await gatherRequest({
      task: NEAR,
      seed: 1,
      data: [log],
      related: [
        { task: join(folder, 'other.clew.json'), data: log },
        { task: join(folder, 'deleted.clew.json'), data: { path: log } },
      ],
    });
    expect(bare).toMatchObject({ demonstrations: [], related: [] });
    expect(problems).toEqual([expect.stringMatching(/deleted\.clew\.json.*left out/)]);
    for (const { demonstrations } of [fed, ...fed.related!]) {
      expect(demonstrations).toContainEqual(
        expect.objectContaining({ program: 'move', next: ['move; move'] }),
      );
    }
  });
});

describe('learner data', () => {
  it('is copied into the lesson piece by piece, summarised, and can be discarded', async () => {
    const lessonFolder = lessonWith({ near: NEAR });
    const { call } = await openStudio(lessonFolder);
    const { folder } = await call('beginUpload', { name: 'Year 7' });
    for (const piece of [LOG.slice(0, 20), LOG.slice(20)]) {
      await call('upload', { folder, path: ['log.jsonl'], base64: btoa(piece) });
    }
    expect(await call('readLearnerData', { file: NEAR, entries: [folder] })).toEqual({
      entries: [{ attempts: 17, isUsed: true, isSetAside: false }],
      attempts: 17,
      wrongPrograms: [
        { program: 'turn left; turn left; move', count: 9 },
        { program: 'move', count: 5 },
      ],
      problems: [],
    });
    await call('discardUpload', { path: `${folder}/log.jsonl` });
    expect(existsSync(join(lessonFolder, folder))).toBe(false);
  });
});

describe('a job', () => {
  it('is cancelled by the renderer', async () => {
    const { call, cancelLastCall } = await openStudio(lessonWith({ near: NEAR }));
    const job = call('simulate', { name: 'near', seed: 1, learners: 20_000 });
    await cancelLastCall();
    await expect(job).rejects.toMatchObject({ name: 'AbortError' });
  });
});
