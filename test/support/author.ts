import { bridges, wire } from './wire';
import { onTestFinished, vi } from 'vitest';
import { JOBS } from '../../main/jobs/jobs';
import { browserHost } from '../../main/server/browser-host';
import type { Host } from '../../main/studio/host';
import { Studio } from '../../main/studio/studio';
import { call, onEvent } from '../../renderer/studio/connection';
import { showLesson } from '../../renderer/studio/intents/open-lesson';
import { followDisk, saveOrThrow } from '../../renderer/studio/state/autosave';
import { useTraining } from '../../renderer/studio/state/training';
import { scratchFolder } from './cli';

// These tests ask what a policy was trained from, not how well, so it gets no practice.
vi.mock('../../main/training/train', async (original) => {
  const real = await original();
  const settings = { fewestEpisodes: 0, mostEpisodes: 0 };
  return {
    ...real,
    trainPolicy: (request, onProgress) => real.trainPolicy(request, onProgress, { settings }),
  };
});

// TensorFlow must not take this for a browser.
Reflect.deleteProperty(globalThis, 'window');
onEvent('changedOnDisk', followDisk);
onEvent('training', (status) => useTraining.setState(status, true));

/** Runs a job in this process, on a copy of its input as a worker would. */
export const runHere = async (kind, input, { onProgress = () => {} } = {}) =>
  JOBS[kind](structuredClone(input), onProgress);

/** The renderer's real store and intents, joined to the real services, with no window. */
export async function sitDown(folder: string, changes: Partial<Host> = {}) {
  const host = { ...browserHost(folder, false), stateFolder: scratchFolder(), runJob: runHere, ...changes };
  const studio = new Studio(host);
  wire.removeAllListeners('main');
  studio.connect(bridges.main);
  showLesson((await call('start', {})).lesson!);
  let isOpen = true;
  async function leave() {
    if (!isOpen) return;
    isOpen = false;
    await saveOrThrow().finally(() => studio.close());
  }
  onTestFinished(leave);
  return { studio, leave };
}
