import { statSync } from 'node:fs';
import { compare, type Part } from './compare';
import { PUZZLE_18, withoutLoops } from './tasks';

export const trainPuzzle18: Part = (builds, { rounds }) =>
  compare(builds, 2 * rounds - 1, async (build) => {
    const { seconds, megabytes, bundle } = await build.train(PUZZLE_18);
    return [
      ['Train puzzle 18, whole command', seconds, 's'],
      ['… its peak memory', megabytes, 'MB'],
      ['… its bundle', statSync(bundle).size / 1024, 'KB'],
    ];
  });

/** Stairs of single steps, as many as a 50 × 50 maze holds. */
export const trainLongSolution: Part = (builds, { longSolutionBlocks }) =>
  compare(builds, 1, async (build) => {
    const { seconds, megabytes } = await build.train(
      withoutLoops(Array((longSolutionBlocks + 1) / 2).fill(1)),
    );
    return [
      [`Train a ${longSolutionBlocks}-block solution, whole command`, seconds, 's'],
      ['… its peak memory', megabytes, 'MB'],
    ];
  });
