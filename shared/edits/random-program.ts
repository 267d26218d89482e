import { listEdits } from './enumerate';
import { applyEdit } from '../language/edit';
import type { Random } from '../random';
import { BLOCKS, type Head } from '../language/blocks';
import { depthOf, findFollowedFinal, sizeOf, type Program } from '../language/program';

const DEEPEST = 6;

/** Adds random blocks at random places to `from`, until it has `size` blocks or none fits. */
export function randomProgram(
  heads: readonly Head[],
  size: number,
  random: Random,
  from: Program = [],
): Program {
  const types = [...new Set(heads.map((head) => head.type))];
  // Types are drawn first, or the many repeat counts would crowd out the rest. Actions count double.
  const weighted = types.flatMap((type) => (BLOCKS[type].bodyCount === 0 ? [type, type] : [type]));
  let program = from;
  for (let tries = 0; sizeOf(program) < size && tries < 20 * size; tries++) {
    const type = random.pick(weighted);
    const head = random.pick(heads.filter((other) => other.type === type));
    const edits = listEdits(program, 'add', [head]);
    if (edits.length === 0) continue;
    const next = applyEdit(program, random.pick(edits));
    if (!findFollowedFinal(next) && depthOf(next) <= Math.max(DEEPEST, depthOf(from))) program = next;
  }
  return program;
}
