import { hashOf } from '../../../shared/bundle/task-hash';
import { useJob, type Job } from '../state/use-job';
import { workerRunner } from '../web-worker';
import type { HintedMistake } from './hinted-mistakes';
import type { GalleryReply, GalleryRequest } from './gallery.worker';

const runInWorker = workerRunner<GalleryRequest, GalleryReply>(
  () => new Worker(new URL('./gallery.worker.ts', import.meta.url), { type: 'module' }),
);

/** Following every chain of hints takes a while, so a worker does it. */
export function useGallery(request: GalleryRequest): Job<readonly HintedMistake[]> {
  const { bundle, taught, mistakes } = request;
  // An approval keeps a hint as it is, so the chains stay as they were.
  const task = { ...bundle.task, title: '', approvedHints: undefined };
  const key = hashOf(['gallery', bundle.report, task, taught, mistakes]);
  return useJob(key, async (signal) => (await runInWorker(request, signal)).hinted);
}
