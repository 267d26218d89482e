import type { Bundle } from '../../shared/bundle/bundle';
import { withLessonMisconceptions } from '../../shared/hints/lesson-misconceptions';
import { messagesOfFile } from '../../shared/task/messages';
import { say } from '../../shared/wording/catalogue';
import { refuseToDestroy, type Replacing } from '../files/outputs';
import { writeWhole } from '../files/write';
import { refusePinsOfAll, type ExportedTask } from './for-learners';
import { EXPORT_KINDS } from './kinds';
import { renderModule } from './module';
import { renderPage } from './page';
import { packScorm } from './scorm';

export type ExportForm = 'esm' | 'html' | 'scorm';

type Files = Map<string, string | Uint8Array>;

/** The files, by path, for one task or for several as a lesson in this order. */
export async function renderBundles(
  bundles: readonly ExportedTask[],
  as: ExportForm,
  path: string,
  title = defaultTitle(bundles),
): Promise<Files> {
  refusePinsOfAll(bundles);
  const lesson = bundles.map((bundle) => {
    const others = bundles.filter((other) => other !== bundle).map(({ task }) => task);
    return { ...bundle, task: withLessonMisconceptions(bundle.task, others) };
  });
  if (as === 'esm') return renderModule(lesson, path);
  return new Map([[path, await (as === 'html' ? renderPage : packScorm)(lesson, title)]]);
}

/** Gives the paths that it wrote. If one of them may not be replaced, nothing is written. */
export async function exportBundles(
  bundles: readonly ExportedTask[],
  as: ExportForm,
  path: string,
  { title, ...replacing }: Replacing & { title?: string } = {},
): Promise<string[]> {
  const files = await renderBundles(bundles, as, path, title);
  for (const place of files.keys()) refuseToDestroy(place, EXPORT_KINDS[as], replacing);
  for (const [place, data] of files) await writeWhole(place, data);
  return [...files.keys()];
}

function defaultTitle(bundles: readonly Bundle[]): string {
  return (
    (bundles.length === 1 && bundles[0].task.title) ||
    say(messagesOfFile(bundles[0]?.task ?? {}), 'player.lesson')
  );
}
