import { applyEdit, touchedBlocks } from '../language/edit';
import { listEdits } from '../edits/enumerate';
import { distinctHeads } from '../edits/legal';
import { printProgram } from '../language/print';
import type { Program } from '../language/program';

/**
 * For each of these distinct programs, the indices of those that one small edit turns into it. Moves, and
 * replacing a block by another kind, take a learner several steps. As one they would be short cuts to the most
 * popular programs, and the counts of the programs on the way would have no say.
 */
export function findPredecessors(programs: readonly Program[]): Set<number>[] {
  const indices = new Map(programs.map((program, index) => [printProgram(program), index]));
  const heads = distinctHeads(programs);
  const predecessors = programs.map(() => new Set<number>());
  programs.forEach((program, from) => {
    for (const kind of ['remove', 'unwrap', 'change'] as const) {
      for (const edit of listEdits(program, kind, heads)) {
        const [block] = touchedBlocks(program, edit);
        if (edit.kind === 'change' && edit.head.type !== block.type) continue;
        const to = indices.get(printProgram(applyEdit(program, edit)));
        if (to === undefined) continue;
        predecessors[to].add(from);
        // Adds and wraps are too many to try, so they are found as the reverse of an edit that lost nothing.
        const lost = block.bodies.slice(kind === 'remove' ? 0 : 1);
        if (kind !== 'change' && lost.every((body) => body.length === 0)) predecessors[from].add(to);
      }
    }
  });
  return predecessors;
}
