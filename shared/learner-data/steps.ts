import { Aligner } from '../edits/alignment';
import { outlineOf } from '../edits/outline';
import { EDIT_KINDS } from '../language/edit';
import { distinctHeads, legalEdits } from '../edits/legal';
import type { Task } from '../task/task';
import { printProgram } from '../language/print';
import { isSameProgram, sizeOf, type Program } from '../language/program';

/** The number of moves grows with the cube of a program's size. */
const LARGEST_TO_REARRANGE = 15;

/**
 * The programs after `from` on a short way of single edits to `to`, passing through those that learners ran
 * most where there is a choice. Empty if the task's rules leave no such way.
 */
export function stepsBetween(
  task: Task,
  from: Program,
  to: Program,
  counts: ReadonlyMap<string, number>,
): Program[] {
  const aligner = new Aligner(to);
  const heads = distinctHeads([to]);
  const way: Program[] = [];
  for (let program = from; !isSameProgram(program, to);) {
    const isLarge = sizeOf(program) > LARGEST_TO_REARRANGE;
    const kinds = EDIT_KINDS.filter((kind) => kind !== 'move' || !isLarge);
    let best: Program | undefined;
    let bestDistance = aligner.distanceFrom(outlineOf(program));
    let bestCount = Infinity;
    for (const { next } of legalEdits(task, program, kinds, heads)) {
      const distance = aligner.distanceFrom(outlineOf(next));
      if (distance > bestDistance) continue;
      const count = counts.get(printProgram(next)) ?? 0;
      if (distance < bestDistance || count > bestCount)
        [best, bestDistance, bestCount] = [next, distance, count];
    }
    if (!best) return [];
    way.push((program = best));
  }
  return way;
}
