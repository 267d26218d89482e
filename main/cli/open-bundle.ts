import { isDeepStrictEqual } from 'node:util';
import { InputError, withinAsync } from '../../shared/errors';
import { withWording } from '../../shared/bundle/task-hash';
import { isOutdated, type Bundle, type SavedBundle } from '../../shared/bundle/bundle';
import { withListedFields } from '../../shared/task/listed-fields';
import { messagesOfFile } from '../../shared/task/messages';
import type { TaskFile } from '../../shared/task/task-file';
import { readSavedBundle } from '../files/bundle';
import type { LessonCache } from '../jobs/sources';
import { findCurrentSources, type FoundSources } from './find-sources';

export const LACKS_DATA =
  'It learned from data that it does not hold. To learn from that again, give it to “clew train” with --data or --teach.';

/** For trying hints out: the bundle as it was trained, with a warning if its sources have changed since. */
export function openBundle(path: string): Promise<Bundle> {
  const saved = readSavedBundle(path);
  try {
    const found = findCurrentSources(path, saved);
    if (found && !isOutdated(saved) && !isDeepStrictEqual(wordsOf(saved.task), wordsOf(found.sources.task)))
      console.error(
        `${path}: Its task’s pins, approvals, language or wording have changed. Train it again to see them here.`,
      );
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    console.error(`These hints may be out of date. ${error.message}`);
  }
  return withThisEngine(path, saved);
}

function wordsOf(task: TaskFile): unknown[] {
  const {
    pinnedHints = [],
    approvedHints = [],
    misconceptions = [],
    lessonMisconceptions,
  } = withListedFields(task);
  return [pinnedHints, approvedHints, messagesOfFile(task), misconceptions, lessonMisconceptions];
}

/** For handing hints out: refuses a stale bundle, and takes the task's present wording and corrections. */
export async function openCurrentBundles(paths: readonly string[]): Promise<Bundle[]> {
  const lessons: LessonCache = new Map();
  const bundles: Bundle[] = [];
  for (const path of paths) {
    const saved = readSavedBundle(path);
    const found = findCurrentSources(path, saved, lessons);
    const bundle = await withThisEngine(path, saved, found);
    bundles.push(found ? withWording(bundle, found.sources.task) : bundle);
  }
  return bundles;
}

/** The file is left as it is, since the version that made it may still need it. */
async function withThisEngine(path: string, saved: SavedBundle, found?: FoundSources): Promise<Bundle> {
  if (!isOutdated(saved)) return saved;
  console.error(
    `${path}: Another version of Clew trained this bundle, so Clew is training it again. To do that only once, run: clew train ${path} -o ${path}`,
  );
  const { runJob } = await import('../jobs/run-job');
  const { seed, method, reflection } = saved.request;
  if (found?.isWhole)
    return withinAsync(path, runJob('trainTask', { ...found.sources, seed, method, reflection }));
  if (saved.lacksData) console.error(`${path}: ${LACKS_DATA}`);
  return withinAsync(path, runJob('train', saved.request));
}
