import { EDIT_KINDS, touchedBlocks, type Step } from '../edits/edit';
import { listEdits } from '../edits/enumerate';
import { refereeFor } from '../edits/legal';
import { isSolved, type Task } from '../maze/task';
import { headsOf } from '../program/blocks';
import { hasMarks } from '../program/locks';
import { printProgram } from '../program/print';
import { sizeOf, type Program } from '../program/program';
import type { Goals } from './goals';

/**
 * How much work is left; every chain of hints brings it down. An edit that lowers the distance lowers
 * it, and so does taking out a block that would have had to change, which teachers often prefer.
 */
export function workLeft(distance: number, size: number): number {
  return 2 * distance + size;
}

export function workLeftIn(task: Task, goals: Goals, program: Program): number {
  return isSolved(task, program) ? -1 : workLeft(goals.nearest(program).distance, sizeOf(program));
}

/** A legal edit that lowers the distance to the nearest goal. `Aligner` says why there always is one. */
export function findWayForward(task: Task, goals: Goals, program: Program): Step {
  const { goal, distance } = goals.nearest(program);
  const referee = refereeFor(task, program);
  // An `if` gains or loses its `else` with its test unchanged, so every test may be needed on the way.
  const heads = goal.heads.flatMap(({ type, field }) => headsOf(type, [field]));
  for (const kind of EDIT_KINDS) {
    for (const edit of listEdits(program, kind, heads)) {
      const next = referee(edit);
      if (next && goals.nearest(next).distance < distance) return { edit, next };
    }
  }
  // Once a workspace has lost its last mark it reads as text, which may make it seem further away.
  for (const edit of listEdits(program, 'remove', [])) {
    const next = hasMarks(touchedBlocks(program, edit)) ? referee(edit) : undefined;
    if (next) return { edit, next };
  }
  throw new Error(
    `No edit brings “${printProgram(program, true)}” nearer to “${printProgram(goal.program)}”.`,
  );
}
