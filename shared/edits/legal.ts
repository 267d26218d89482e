import { LIMITS } from '../limits';
import type { Task } from '../task/task';
import { countMatching, limitsOf, placeableHeads } from '../task/toolbox';
import type { Head } from '../language/blocks';
import { countCalls, countDefinitions, isDefinition } from '../language/functions';
import { printProgram } from '../language/print';
import {
  allBlocks,
  blockAt,
  depthOf,
  findFollowedFinal,
  isSameProgram,
  sizeOf,
  type Program,
} from '../language/program';
import {
  EDIT_KINDS,
  FUNCTION_EDITS,
  applyEdit,
  type Edit,
  type EditKind,
  type EditResult,
} from '../language/edit';
import { listEdits } from './enumerate';
import { lockGuard } from './lock-guard';

/** Gives the edit's result, or undefined if the task's toolbox, locks or limits forbid the edit. */
export type LegalEditor = (edit: Edit) => Program | undefined;

export function legalEditorFor(task: Task, program: Program): LegalEditor {
  const sparesLocks = lockGuard(task.start, program);
  const mostBlocks = Math.min(task.blockLimit ?? Infinity, LIMITS.programBlocks);
  const size = sizeOf(program);
  // No edit more than doubles the depth, and a program is never deeper than it is large.
  const mayNestTooDeep = 2 * size + 1 > LIMITS.programDepth && 2 * depthOf(program) + 1 > LIMITS.programDepth;
  const limits = limitsOf(task);
  const used: number[] = [];
  const usedOf = (index: number): number => (used[index] ??= countMatching(program, limits[index]));

  const mayPlace = (head: Head, replaced?: Head): boolean =>
    limits.every(
      (limit, index) =>
        limit.type !== head.type ||
        !limit.matches(head) ||
        (replaced && limit.matches(replaced)) ||
        usedOf(index) < limit.most,
    );
  const mayMake = (edit: Edit): boolean => {
    if (edit.kind === 'change') return mayPlace(edit.head, blockAt(program, edit.at));
    if (edit.kind === 'add' || edit.kind === 'wrap') return size < mostBlocks && mayPlace(edit.head);
    // Blockly deletes a function's calls with it, so they go first.
    const block = edit.kind === 'remove' && edit.at.length === 1 ? program[edit.at[0]] : undefined;
    return (
      !block || !isDefinition(block) || countCalls(program, block.field) === countCalls([block], block.field)
    );
  };
  /** For the edits that bring in several blocks at once. */
  const keepsLimits = (next: Program): boolean =>
    sizeOf(next) <= Math.max(size, mostBlocks) &&
    limits.every((limit, index) => countMatching(next, limit) <= Math.max(limit.most, usedOf(index)));
  return (edit) => {
    if (!mayMake(edit)) return undefined;
    const next = applyEdit(program, edit);
    if (edit.kind !== 'remove' && findFollowedFinal(next)) return undefined;
    if (mayNestTooDeep && depthOf(next) > LIMITS.programDepth) return undefined;
    if (FUNCTION_EDITS.includes(edit.kind) && !keepsLimits(next)) return undefined;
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
  const editIfLegal = legalEditorFor(task, program);
  const seen = new Set([printProgram(program)]);
  const steps: EditResult[] = [];
  for (const kind of kinds) {
    for (const edit of listEdits(program, kind, heads, kind === 'move' ? longestMove : Infinity)) {
      const next = editIfLegal(edit);
      if (!next) continue;
      const text = printProgram(next);
      if (seen.has(text)) continue;
      seen.add(text);
      steps.push({ edit, next });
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
  const apply = task ? legalEditorFor(task, from) : (edit: Edit): Program => applyEdit(from, edit);
  for (const kind of countDefinitions(to) > 0 ? [...kinds, ...FUNCTION_EDITS] : kinds) {
    // A large program has millions of moves, and none of them changes which blocks it holds.
    if (kind === 'move' && headKeys(from).sort().join() !== headKeys(to).sort().join()) continue;
    const edit = listEdits(from, kind, heads).find((candidate) => {
      const next = apply(candidate);
      return next !== undefined && isSameProgram(next, to);
    });
    if (edit) return edit;
  }
  return undefined;
}

export function headKeys(program: Program): string[] {
  return allBlocks(program).map((block) => `${block.type} ${block.field}`);
}

export function distinctHeads(programs: readonly Program[]): Head[] {
  const heads = new Map<string, Head>();
  for (const block of allBlocks(programs.flat())) {
    heads.set(`${block.type} ${block.field}`, { type: block.type, field: block.field });
  }
  return [...heads.values()];
}
