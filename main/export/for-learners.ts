import { within } from '../../shared/errors';
import { withListedFields } from '../../shared/task/listed-fields';
import type { Bundle } from '../../shared/bundle/bundle';
import { withSoundMessages } from '../../shared/wording/carry';
import { refusePins } from '../training/pins';

export interface ExportedTask extends Bundle {
  /** Tasks like this one, for practice. */
  readonly twins?: readonly Bundle[];
}

/** Only what gives hints. The author's notes, the paths of data and the data itself stay behind. */
export function forLearners(bundle: Bundle): Omit<Bundle, 'report'> {
  const { format, engine, taskHash, solutions, otherSolutions, grammar, policy } = bundle;
  const task = { ...withSoundMessages(withListedFields(bundle.task)), relatedTasks: undefined };
  return { format, engine, task, taskHash, solutions, otherSolutions, grammar, policy };
}

export function refusePinsOfAll(bundles: readonly Bundle[]): void {
  for (const [index, bundle] of bundles.entries())
    within(bundle.task.title || `Task ${index + 1}`, () => refusePins(bundle));
}
