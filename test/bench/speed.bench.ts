import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { program } from 'commander';
import { ROOT } from '../support/tasks';
import type { BenchOptions, Row } from './run';
import { Build } from './speed/build';
import { FULL_SIZES, SMALL_SIZES, type Part } from './speed/compare';
import { exportLesson, firstHintOnPage } from './speed/exports';
import { hintsOnLearnersPrograms, hintsOnRandomPrograms, moduleMemory } from './speed/hints';
import { studio } from './speed/studio';
import { trainLongSolution, trainPuzzle18 } from './speed/training';
import { otherWorlds } from './speed/worlds';

const PARTS: Record<string, Part> = {
  train: trainPuzzle18,
  studio,
  long: trainLongSolution,
  hints: hintsOnRandomPrograms,
  learners: hintsOnLearnersPrograms,
  worlds: otherWorlds,
  memory: moduleMemory,
  export: exportLesson,
  page: firstHintOnPage,
};

/** Times what users call: the command line, the window, the exported module and the exported page. */
export default async function ({ against, only = Object.keys(PARTS), small }: BenchOptions): Promise<Row[]> {
  const unknown = only.find((name) => !(name in PARTS));
  if (unknown) program.error(`There is no part “${unknown}”. There are: ${Object.keys(PARTS).join(', ')}.`);

  const scratch = mkdtempSync(join(tmpdir(), 'clew-bench-'));
  const roots = against ? [ROOT, resolve(against)] : [ROOT];
  const builds = roots.map((root) => new Build(root, mkdtempSync(join(scratch, 'build-'))));
  const rows: Row[] = [];
  for (const name of only) {
    const started = performance.now();
    try {
      rows.push(...(await PARTS[name](builds, small ? SMALL_SIZES : FULL_SIZES)));
    } catch (error) {
      // A run is long, so one failure must not lose the other figures.
      console.error(error);
      rows.push({ work: name, measured: 'failed' });
      process.exitCode = 1;
    }
    console.error(`${name} took ${Math.round((performance.now() - started) / 1000)} s`);
  }
  rmSync(scratch, { recursive: true });
  return rows;
}
