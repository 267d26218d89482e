import { basename } from 'node:path';
import { renderBundles, type ExportForm } from '../export/bundles';
import type { ExportedTask } from '../export/for-learners';

export interface ExportRequest {
  readonly bundles: readonly ExportedTask[];
  readonly as: ExportForm;
  readonly title: string;
}

/** The files that `clew export` would write, by name. Where they go is settled afterwards. */
export async function renderExport({
  bundles,
  as,
  title,
}: ExportRequest): Promise<Record<string, Uint8Array>> {
  const files = await renderBundles(bundles, as, 'export', title);
  return Object.fromEntries([...files].map(([path, data]) => [basename(path), Buffer.from(data)]));
}
