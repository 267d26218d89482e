import { sizeOf } from '../../../shared/language/program';
import type { Task } from '../../../shared/task/task';
import type { Settings } from '../settings';

export const HIDDEN_LAYERS = [16];

const MOST_STARTS = 32;
const FEWEST_STARTS = 2;
/** Long programs cost more to observe, so a task's starting programs add up to about this many blocks. */
const BLOCKS_IN_STARTS = 256;
const UPDATES = { fewest: 6, most: 10 };

/** The shipped network has practised on other tasks, so a task needs little of its own. */
export function settingsFor(task: Task): Settings {
  const size = Math.max(...task.solutions.map(sizeOf));
  const starts = Math.max(FEWEST_STARTS, Math.min(MOST_STARTS, Math.round(BLOCKS_IN_STARTS / size)));
  return {
    learningRate: 0.006,
    // Each update plays once from each starting program, so the points of the curve can be compared.
    episodesPerUpdate: starts,
    window: starts,
    horizon: 20,
    patience: 2,
    tolerance: 0.02,
    fewestEpisodes: UPDATES.fewest * starts,
    mostEpisodes: UPDATES.most * starts,
    mostObserved: 2_000,
  };
}
