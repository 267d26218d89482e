import { comparePaths, countBefore, type Path } from '../../language/program';
import { sharedPrefix } from '../targets/shape';
import type { MeasuredProgram } from '../targets/measured-program';

/** Measuring one edit takes the program's size times the target's, and a program has edits in proportion to its size. */
const MOST_WORK = 20_000;
const ALWAYS_WHOLE = 20;
const BLOCKS_BEFORE = 2;
const BLOCKS_AFTER = 5;

/**
 * Says where edits are worth measuring. In a small program that is everywhere. A long one is mended from the
 * top, so it is near its first difference from the target, near where its run goes wrong, and at its end.
 */
export function focusOf({ program, blocks, size, target, run }: MeasuredProgram): (at: Path) => boolean {
  if (size <= ALWAYS_WHOLE || size * size * target.size <= MOST_WORK) return () => true;
  const wrongAt = [run.departure, run.culprit].filter((path) => path !== undefined);
  const centres = [
    sharedPrefix(program, target.program),
    ...wrongAt.map((at) => countBefore(blocks, at)),
    size,
  ];
  const ranges = centres.map((centre) => ({
    first: blocks[Math.max(0, centre - BLOCKS_BEFORE)].path,
    last: blocks.at(centre + BLOCKS_AFTER)?.path,
  }));
  return (at) =>
    ranges.some(({ first, last }) => comparePaths(at, first) >= 0 && (!last || comparePaths(at, last) <= 0));
}
