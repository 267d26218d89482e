import {
  countLocksKept,
  hasMarks,
  holdsLock,
  lockReader,
  locksOf,
  marksUndeletable,
  shortfalls,
  type LockReader,
} from '../language/locks';
import type { Block, Program } from '../language/program';
import { splice, touchedBlocks, touchedCount, type Edit } from '../language/edit';

/** Says whether a learner could make an edit of this program, for all that the locks forbid. */
export function lockGuard(start: Program, program: Program): (edit: Edit, next: Program) => boolean {
  if (!hasMarks(start) && !hasMarks(program)) return () => true;
  const locks = locksOf(start);
  const has = lockReader(locks, program);
  if (marksUndeletable(program)) return (edit) => sparesMarks(edit, touchedBlocks(program, edit), has);

  // Text does not say which of two like blocks must stay, so one is free while the other can be that block.
  const kept = countLocksKept(program, locks.skeleton);
  const lacking = shortfalls(program, locks.quotas);
  return (edit, next) => {
    if (edit.kind === 'add') return true;
    if (!sparesMarks(edit, touchedBlocks(program, edit), has)) return false;
    if (shortfalls(next, locks.quotas).some((count, index) => count > lacking[index])) return false;
    const rest = edit.kind === 'change' ? next : splice(program, edit.at, touchedCount(edit), []);
    return countLocksKept(rest, locks.skeleton) >= kept;
  };
}

function sparesMarks(edit: Edit, touched: Program, has: LockReader): boolean {
  const [block] = touched;
  const isStuck = (other: Block): boolean => holdsLock(other, 'unmovable', has);
  const canGiveWay = (): boolean =>
    !has(block, 'undeletable') && !block.bodies.some((body) => body.some(isStuck));
  switch (edit.kind) {
    case 'add':
      return true;
    case 'remove':
      return !holdsLock(block, 'undeletable', has);
    case 'reuse':
      return !touched.some((other) => holdsLock(other, 'undeletable', has));
    case 'unwrap':
    case 'inline':
      return canGiveWay();
    case 'change':
      return edit.head.type === block.type ? !has(block, 'uneditable') : canGiveWay();
    case 'wrap':
    case 'extract':
    case 'move':
      return !touched.some(isStuck);
  }
}
