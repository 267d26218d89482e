import { withoutLocks } from '../language/locks';
import { printProgram } from '../language/print';
import { findFollowedFinal, type Program } from '../language/program';
import { Aligner } from './alignment';
import { EDIT_KINDS, applyEdit } from '../language/edit';
import { listEdits } from './enumerate';
import { distinctHeads, headKeys } from './legal';
import { outlineOf } from './outline';

const PROGRAMS_TO_TRY = 20_000;

/**
 * The fewest edits from one program to another. An alignment gives a first answer, and a search then
 * looks for a shorter way through moves. That search is complete for small programs; where it runs out
 * of `budget`, the result is the shortest way that it found.
 */
export function editDistance(from: Program, to: Program, budget: number = PROGRAMS_TO_TRY): number {
  const distanceOf = distanceTo(to);
  const heads = distinctHeads([to]);
  const wanted = headKeys(to);
  const seen = new Set([printProgram(from)]);
  let best = distanceOf(from);
  let frontier = [from];
  for (let depth = 1; depth < best && frontier.length > 0 && budget > 0; depth++) {
    const promising = frontier.filter((program) => depth - 1 + fewestEdits(headKeys(program), wanted) < best);
    frontier = [];
    for (const program of promising) {
      for (const edit of EDIT_KINDS.flatMap((kind) => listEdits(program, kind, heads))) {
        if (budget-- <= 0) return best;
        const next = applyEdit(program, edit);
        const text = printProgram(next);
        if (findFollowedFinal(next) || seen.has(text)) continue;
        seen.add(text);
        best = Math.min(best, depth + distanceOf(next));
        frontier.push(next);
      }
    }
  }
  return best;
}

/** As `editDistance` by the alignment alone, without the slow search for a shorter way. */
export function alignedDistance(from: Program, to: Program): number {
  return distanceTo(to)(from);
}

/** For measuring many programs against one, whatever their locks. */
export function distanceTo(target: Program): (program: Program) => number {
  const aligner = new Aligner(withoutLocks(target));
  return (program) => aligner.distanceFrom(outlineOf(program));
}

/** An edit supplies at most one missing block, and one that shrinks a program supplies none. */
function fewestEdits(present: string[], wanted: readonly string[]): number {
  const mustShrink = present.length > wanted.length;
  let missing = 0;
  for (const key of wanted) {
    const index = present.indexOf(key);
    if (index < 0) missing++;
    else present.splice(index, 1);
  }
  return missing + Number(mustShrink);
}
