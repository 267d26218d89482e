import { randomStarts } from '../../main/training/starts';
import { trainPolicy } from '../../main/training/train';
import { createHinter } from '../../shared/hints/hinter';
import { seededRandom } from '../../shared/random';
import { follow } from '../support/bundles';
import { REFERENCE, realLevels, skipped } from './reference';
import type { Row } from './run';

const RANDOM_PROGRAMS = 40;
const MOST_BLOCKS = 12;
const MOST_HINTS = 60;

async function countArrivals(kind: string, folders: string[]): Promise<Row> {
  const levels = realLevels(...folders);
  let arrivals = 0;
  for (const { name, file } of levels) {
    const hinter = createHinter(await trainPolicy({ task: file, seed: 1 }));
    const draw = randomStarts(hinter.task, seededRandom(1), MOST_BLOCKS);
    const starts = [hinter.task.start, ...Array.from({ length: RANDOM_PROGRAMS }, draw)];
    if (starts.every((start) => follow(hinter, start, MOST_HINTS).isSolved)) arrivals++;
    else console.error(`${name}: the hints do not arrive`);
  }
  return {
    work: `Real ${kind} whose hints lead to solved, from the start code and ${RANDOM_PROGRAMS} random programs`,
    measured: `${arrivals} of ${levels.length}`,
  };
}

/** Imports and trains every real level that Clew can import, and follows its hints. */
export default async function (): Promise<Row[]> {
  if (!REFERENCE) return skipped('Real levels whose hints lead to solved');
  return [
    await countArrivals('mazes', ['maze']),
    await countArrivals('levels in other worlds', ['worlds', 'other']),
  ];
}
