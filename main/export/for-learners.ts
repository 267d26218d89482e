import { within } from '../../shared/errors';
import { packBundle, type PackedBundle } from '../../shared/interop/packed-bundle';
import { withListedFields } from '../../shared/task/listed-fields';
import type { Bundle } from '../../shared/bundle/bundle';
import { withSoundMessages } from '../../shared/wording/carry';
import { refusePins } from '../../shared/hints/refuse-pins';

export interface ExportedTask extends Bundle {
  /** Tasks like this one, for practice. */
  readonly twins?: readonly Bundle[];
}

/** Only what gives hints. The author's notes, the paths of data and the data itself stay behind. */
export function packForLearners(bundle: Bundle): PackedBundle {
  const task = { ...withSoundMessages(withListedFields(bundle.task)), relatedTasks: undefined };
  return packBundle({ ...bundle, task });
}

export function refusePinsOfAll(bundles: readonly Bundle[]): void {
  for (const [index, bundle] of bundles.entries())
    within(bundle.task.title || `Task ${index + 1}`, () => refusePins(bundle));
}
