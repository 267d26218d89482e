import type { Bundle } from '../../../shared/bundle/bundle';
import { createHinter } from '../../../shared/hints/hinter';
import { likelyWrongPrograms } from '../../../shared/playtest/simulate';
import type { Taught } from '../../../shared/simstudent/taught';
import { withHints, type HintedMistake, type Mistake } from './hinted-mistakes';

export interface GalleryRequest {
  readonly bundle: Bundle;
  readonly taught?: Taught;
  /** With none, simulated learners make them. */
  readonly mistakes?: readonly Mistake[];
}

export interface GalleryReply {
  readonly hinted: readonly HintedMistake[];
  readonly isDone: true;
}

const MOST_MISTAKES = 48;
const SEED = 1;

addEventListener('message', ({ data: { bundle, taught, mistakes } }: MessageEvent<GalleryRequest>) => {
  const file = { ...bundle.task, solutions: [...bundle.solutions] };
  const common = mistakes ?? likelyWrongPrograms(file, SEED, taught);
  const hinted = withHints(createHinter(bundle), common.slice(0, MOST_MISTAKES));
  postMessage({ hinted, isDone: true } satisfies GalleryReply);
});
