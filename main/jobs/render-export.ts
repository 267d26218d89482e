import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import type { Bundle } from '../../shared/hints/bundle';
import { exportBundles, type ExportForm } from '../export/bundles';

export interface ExportRequest {
  readonly bundles: readonly Bundle[];
  readonly as: ExportForm;
  readonly title: string;
}

/** The files that `clew export` would write, by name. Where they go is settled afterwards. */
export async function renderExport({
  bundles,
  as,
  title,
}: ExportRequest): Promise<Record<string, Uint8Array>> {
  const scratch = await mkdtemp(join(tmpdir(), 'clew-'));
  try {
    const paths = await exportBundles(bundles, as, join(scratch, 'export'), { title });
    return Object.fromEntries(
      await Promise.all(paths.map(async (path) => [basename(path), await readFile(path)])),
    );
  } finally {
    await rm(scratch, { recursive: true });
  }
}
