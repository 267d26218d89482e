import { describe, expect, it, onTestFinished } from 'vitest';
import type { Worker } from '../../main/jobs/protocol';
import { createJobRunner, forkWorker } from '../../main/jobs/run-job';
import { InputError } from '../../shared/errors';
import { exampleFile } from '../support/tasks';

const task = exampleFile('hour-of-code/01');
const SOLVED = { solutions: expect.arrayContaining(['move; move']) };
const LONG = { task: exampleFile('hour-of-code/18'), seed: 1, learners: 20_000 };

function watchWorkers() {
  const workers: Worker[] = [];
  onTestFinished(() => workers.forEach((worker) => worker.kill()));
  const run = createJobRunner((...args) => workers[workers.push(forkWorker(...args)) - 1]);
  return { run, workers };
}

describe('jobs', () => {
  it('share one warm worker, even after a refusal', async () => {
    const { run, workers } = watchWorkers();
    const broken = run('solve', { file: { ...task, maze: ['S.'] } });
    const next = run('solve', { file: task });
    await expect(broken).rejects.toBeInstanceOf(InputError);
    expect(await next).toMatchObject(SOLVED);
    expect(workers).toHaveLength(1);
  });

  it('train in the worker that was warmed up, and play-test there too', async () => {
    const { run, workers } = watchWorkers();
    const [, bundle] = await Promise.all([run('warmUp', {}), run('trainTask', { task, seed: 1 })]);
    await run('simulate', { task, seed: 1, learners: 5, bundle });
    expect(workers).toHaveLength(1);
  });

  it('do not wait for another kind, and can be cancelled while running or waiting', async () => {
    const { run } = watchWorkers();
    const controller = new AbortController();
    const { signal } = controller;
    const long = Promise.allSettled([run('simulate', LONG, { signal }), run('simulate', LONG, { signal })]);
    expect(await run('solve', { file: task })).toMatchObject(SOLVED);
    controller.abort();
    expect(await long).toMatchObject([
      { reason: { name: 'AbortError' } },
      { reason: { name: 'AbortError' } },
    ]);
  });

  it('report a worker that dies, and go on in a new one', async () => {
    const { run, workers } = watchWorkers();
    const doomed = run('simulate', LONG, { onProgress: () => workers[0].kill() });
    await expect(doomed).rejects.toThrow('stopped unexpectedly');
    expect((await run('simulate', { task, seed: 1, learners: 20 })).wrongPrograms).not.toEqual([]);
  });
});
