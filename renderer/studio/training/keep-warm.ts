import { call } from '../connection';
import { useLesson } from '../state/lesson';
import { showFailure } from '../state/messages';

/** Half the time for which an idle worker is kept. */
const EVERY_MS = 5 * 60_000;

/** From the opening of a lesson, and for as long as the author edits, training need not wait for its worker to start. */
export function keepTrainingWarm(): void {
  let last = -Infinity;
  useLesson.subscribe(() => {
    if (performance.now() - last < EVERY_MS) return;
    last = performance.now();
    call('warmUp', {}).catch(showFailure);
  });
}
