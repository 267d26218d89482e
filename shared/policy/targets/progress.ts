import { EDIT_KINDS, touchedBlocks, type EditResult } from '../../language/edit';
import { listEdits } from '../../edits/enumerate';
import { distinctHeads, legalEditorFor } from '../../edits/legal';
import { isSolved, type Task } from '../../task/task';
import { isBranch } from '../../language/blocks';
import { hasMarks } from '../../language/locks';
import { printProgram } from '../../language/print';
import { sizeOf, type Program } from '../../language/program';
import type { Targets } from './targets';

/**
 * How much work is left; every chain of hints brings it down. An edit that lowers the distance lowers
 * it, and so does taking out a block that would have had to change, which teachers often prefer.
 */
export function workLeft(distance: number, size: number): number {
  return 2 * distance + size;
}

export function workLeftIn(task: Task, targets: Targets, program: Program): number {
  return isSolved(task, program) ? -1 : workLeft(targets.nearest(program).weighedDistance, sizeOf(program));
}

/** A legal edit that lowers the distance to the nearest target. `Aligner` says why there always is one. */
export function findWayForward(task: Task, targets: Targets, program: Program): EditResult {
  const { target, weighedDistance } = targets.nearest(program);
  const editIfLegal = legalEditorFor(task, program);
  // An `if` gains or loses its `else` with its test unchanged, so any of their tests may be needed on the way.
  const tests = distinctHeads([program, target.program]).filter(isBranch);
  const heads = [
    ...target.heads,
    ...target.heads.filter(isBranch).flatMap(({ type }) => tests.map(({ field }) => ({ type, field }))),
  ];
  for (const kind of EDIT_KINDS) {
    for (const edit of listEdits(program, kind, heads)) {
      const next = editIfLegal(edit);
      if (next && targets.nearest(next).weighedDistance < weighedDistance) return { edit, next };
    }
  }
  // Once a workspace has lost its last mark it reads as text, which may make it seem further away.
  for (const edit of listEdits(program, 'remove', [])) {
    const next = hasMarks(touchedBlocks(program, edit)) ? editIfLegal(edit) : undefined;
    if (next) return { edit, next };
  }
  throw new Error(
    `No edit brings “${printProgram(program, true)}” nearer to “${printProgram(target.program)}”.`,
  );
}
