import { within } from '../../shared/errors';
import { packBundles, type PackedBundles } from '../../shared/interop/packed-bundles';
import { withListedFields } from '../../shared/task/listed-fields';
import type { Bundle } from '../../shared/bundle/bundle';
import { withSoundMessages } from '../../shared/wording/carry';
import { refusePins } from '../training/pins';

export interface ExportedTask extends Bundle {
  /** Tasks like this one, for practice. */
  readonly twins?: readonly Bundle[];
}

/** Only what gives hints. The author's notes, the paths of data and the data itself stay behind. */
export function packForLearners(bundles: readonly Bundle[]): PackedBundles {
  return packBundles(
    bundles.map((bundle) => ({
      ...bundle,
      task: { ...withSoundMessages(withListedFields(bundle.task)), relatedTasks: undefined },
    })),
  );
}

export function refusePinsOfAll(bundles: readonly Bundle[]): void {
  for (const [index, bundle] of bundles.entries())
    within(bundle.task.title || `Task ${index + 1}`, () => refusePins(bundle));
}
