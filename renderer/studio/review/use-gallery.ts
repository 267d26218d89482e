import { hashOf } from '../../../shared/bundle/task-hash';
import { useJob, type Job } from '../state/use-job';
import type { HintedMistake } from './hinted-mistakes';
import type { GalleryRequest } from './gallery.worker';

/** Following every chain of hints takes a while, so a worker does it. */
export function useGallery(request: GalleryRequest): Job<readonly HintedMistake[]> {
  const { bundle, taught, mistakes } = request;
  // An approval keeps a hint as it is, so the chains stay as they were.
  const task = { ...bundle.task, title: '', approvedHints: undefined };
  const key = hashOf(['gallery', bundle.report, task, taught, mistakes]);
  return useJob(key, (signal) => {
    const worker = new Worker(new URL('./gallery.worker.ts', import.meta.url), { type: 'module' });
    worker.postMessage(request);
    return new Promise<HintedMistake[]>((resolve, reject) => {
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = ({ message }) => reject(new Error(message));
      signal.onabort = () => reject(signal.reason);
    }).finally(() => worker.terminate());
  });
}
