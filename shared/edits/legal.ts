import { LIMITS } from '../limits';
import { limitOf, placeableHeads, type Task } from '../task/task';
import type { Head } from '../language/blocks';
import { printProgram } from '../language/print';
import {
  blockAt,
  countOf,
  depthOf,
  findFollowedFinal,
  isSameProgram,
  listBlocks,
  sizeOf,
  type Program,
} from '../language/program';
import { EDIT_KINDS, applyEdit, type Edit, type EditKind, type EditResult } from './edit';
import { listEdits } from './enumerate';
import { lockGuard } from './lock-guard';

/** Gives the edit's result, or undefined if the task's toolbox, locks or limits forbid the edit. */
export type Referee = (edit: Edit) => Program | undefined;

export function refereeFor(task: Task, program: Program): Referee {
  const sparesLocks = lockGuard(task.start, program);
  const hasRoom = sizeOf(program) < Math.min(task.blockLimit ?? Infinity, LIMITS.programBlocks);
  const mayNestTooDeep = 2 * depthOf(program) + 1 > LIMITS.programDepth;

  const mayPlace = (edit: Edit): boolean => {
    if (!('head' in edit)) return true;
    const { type } = edit.head;
    if (edit.kind === 'change' ? blockAt(program, edit.at)?.type === type : !hasRoom)
      return edit.kind === 'change';
    const limit = limitOf(task, type);
    return limit === Infinity || countOf(program, type) < limit;
  };
  return (edit) => {
    if (!mayPlace(edit)) return undefined;
    const next = applyEdit(program, edit);
    if (findFollowedFinal(next) || (mayNestTooDeep && depthOf(next) > LIMITS.programDepth)) return undefined;
    return sparesLocks(edit, next) ? next : undefined;
  };
}

/** One legal edit for each program that is one edit away, the simplest kinds first. */
export function legalEdits(
  task: Task,
  program: Program,
  kinds: readonly EditKind[] = EDIT_KINDS,
  heads: readonly Head[] = placeableHeads(task),
  longestMove = Infinity,
): EditResult[] {
  const referee = refereeFor(task, program);
  const seen = new Set([printProgram(program)]);
  const steps: EditResult[] = [];
  for (const kind of kinds) {
    for (const edit of listEdits(program, kind, heads, kind === 'move' ? longestMove : Infinity)) {
      const next = referee(edit);
      if (next && seen.size < seen.add(printProgram(next)).size) steps.push({ edit, next });
    }
  }
  return steps;
}

/** The simplest edit from one program to the other, legal in `task` if one is given. */
export function findEdit(from: Program, to: Program, task?: Task): Edit | undefined {
  if (isSameProgram(from, to)) return undefined;
  const growth = sizeOf(to) - sizeOf(from);
  const kinds: EditKind[] =
    growth < 0
      ? ['remove', 'unwrap']
      : growth === 0
        ? ['change', 'move']
        : growth === 1
          ? ['add', 'wrap']
          : [];
  const heads = distinctHeads([to]);
  const apply = task ? refereeFor(task, from) : (edit: Edit): Program => applyEdit(from, edit);
  for (const kind of kinds) {
    // A large program has millions of moves, and none of them changes which blocks it holds.
    if (kind === 'move' && headKeys(from).sort().join() !== headKeys(to).sort().join()) break;
    const edit = listEdits(from, kind, heads).find((candidate) => {
      const next = apply(candidate);
      return next !== undefined && isSameProgram(next, to);
    });
    if (edit) return edit;
  }
  return undefined;
}

export function headKeys(program: Program): string[] {
  return listBlocks(program).map(({ block }) => `${block.type} ${block.field}`);
}

export function distinctHeads(programs: readonly Program[]): Head[] {
  const heads = new Map<string, Head>();
  for (const { block } of programs.flatMap((program) => listBlocks(program))) {
    heads.set(`${block.type} ${block.field}`, { type: block.type, field: block.field });
  }
  return [...heads.values()];
}
