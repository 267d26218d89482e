import { distanceTo } from '../edits/distance';
import { applyEdit, touchedBlocks, type Edit } from '../language/edit';
import type { PolicyContext } from '../policy/context';
import type { Head } from '../language/blocks';
import { lockReader, locksOf } from '../language/locks';
import type { Program } from '../language/program';

/** Where a block is taken out only because its choice is locked: what it would have been changed to. */
export function findReplacement(
  { task, targets }: PolicyContext,
  program: Program,
  edit: Edit,
): Head | undefined {
  if (edit.kind !== 'remove' && edit.kind !== 'unwrap') return undefined;
  const [block] = touchedBlocks(program, edit);
  if (!lockReader(locksOf(task.start), program)(block, 'uneditable')) return undefined;
  const { target } = targets.aimFor(program);
  const distanceOf = distanceTo(target.program);
  const best = Math.min(distanceOf(program), distanceOf(applyEdit(program, edit)));
  return target.heads.find(
    (head) =>
      head.type === block.type &&
      distanceOf(applyEdit(program, { kind: 'change', at: edit.at, head })) < best,
  );
}
