import type { Bundle } from '../../shared/hints/bundle';
import { writeWhole } from '../files/write';
import { renderModule } from './module';
import { renderPage } from './page';
import { packScorm } from './scorm';

export type ExportForm = 'esm' | 'html' | 'scorm';

/** Exports one task, or several as a lesson in this order. Gives the paths that it wrote. */
export async function exportBundles(
  bundles: readonly Bundle[],
  as: ExportForm,
  path: string,
  { title = defaultTitle(bundles) }: { title?: string } = {},
): Promise<string[]> {
  const files: Map<string, string | Uint8Array> =
    as === 'esm'
      ? renderModule(bundles, path)
      : new Map([[path, await (as === 'html' ? renderPage : packScorm)(bundles, title)]]);
  for (const [place, data] of files) await writeWhole(place, data);
  return [...files.keys()];
}

function defaultTitle(bundles: readonly Bundle[]): string {
  return (bundles.length === 1 && bundles[0].task.title) || 'Maze lesson';
}
