import { EDIT_KINDS, touchedBlocks, type EditResult } from '../language/edit';
import { listEdits } from '../edits/enumerate';
import { distinctHeads, refereeFor } from '../edits/legal';
import { isSolved, type Task } from '../task/task';
import { isBranch } from '../language/blocks';
import { hasMarks } from '../language/locks';
import { printProgram } from '../language/print';
import { sizeOf, type Program } from '../language/program';
import type { Targets } from './targets';

/**
 * How much work is left; every chain of hints brings it down. An edit that lowers the distance lowers
 * it, and so does taking out a block that would have had to change, which teachers often prefer.
 */
export function workLeft(distance: number, size: number): number {
  return 2 * distance + size;
}

export function workLeftIn(task: Task, targets: Targets, program: Program): number {
  return isSolved(task, program) ? -1 : workLeft(targets.nearest(program).toGo, sizeOf(program));
}

/** A legal edit that lowers the distance to the nearest target. `Aligner` says why there always is one. */
export function findWayForward(task: Task, targets: Targets, program: Program): EditResult {
  const { target, toGo } = targets.nearest(program);
  const referee = refereeFor(task, program);
  // An `if` gains or loses its `else` with its test unchanged, so any of their tests may be needed on the way.
  const tests = distinctHeads([program, target.program]).filter(isBranch);
  const heads = [
    ...target.heads,
    ...target.heads.filter(isBranch).flatMap(({ type }) => tests.map(({ field }) => ({ type, field }))),
  ];
  for (const kind of EDIT_KINDS) {
    for (const edit of listEdits(program, kind, heads)) {
      const next = referee(edit);
      if (next && targets.nearest(next).toGo < toGo) return { edit, next };
    }
  }
  // Once a workspace has lost its last mark it reads as text, which may make it seem further away.
  for (const edit of listEdits(program, 'remove', [])) {
    const next = hasMarks(touchedBlocks(program, edit)) ? referee(edit) : undefined;
    if (next) return { edit, next };
  }
  throw new Error(
    `No edit brings “${printProgram(program, true)}” nearer to “${printProgram(target.program)}”.`,
  );
}
