import { BLOCKS, isSameHead, type Head } from '../language/blocks';
import type { Block, Path, Program } from '../language/program';
import type { Edit, EditKind } from './edit';

interface Sequence {
  readonly prefix: Path;
  readonly blocks: Program;
}

/** A block can become another with the same bodies; an `if` can also gain or lose an empty `else`. */
export function canBecome(block: Block, head: Head): boolean {
  if (isSameHead(block, head)) return false;
  const from = BLOCKS[block.type];
  const to = BLOCKS[head.type];
  if (from.bodyCount === to.bodyCount) return true;
  const areBranches = from.behaviour.does === 'branch' && to.behaviour.does === 'branch';
  return areBranches && block.field === head.field && (from.bodyCount === 1 || block.bodies[1].length === 0);
}

/** Every edit of one kind that uses these heads, whatever a task's rules say. `longestRun` bounds wraps and moves. */
export function listEdits(
  program: Program,
  kind: EditKind,
  heads: readonly Head[],
  longestRun = Infinity,
): Edit[] {
  const sequences = listSequences(program, [], []);
  const containers = heads.filter((head) => BLOCKS[head.type].bodyCount > 0);
  const edits: Edit[] = [];
  for (const { prefix, blocks } of sequences) {
    for (let index = 0; index <= blocks.length; index++) {
      const at = [...prefix, index];
      if (kind === 'add') for (const head of heads) edits.push({ kind, at, head });
      if (index === blocks.length) break;
      const block = blocks[index];
      if (kind === 'remove') edits.push({ kind, at });
      if (kind === 'unwrap' && block.bodies.some((body) => body.length > 0)) edits.push({ kind, at });
      if (kind === 'change')
        for (const head of heads) if (canBecome(block, head)) edits.push({ kind, at, head });
      if (kind !== 'wrap' && kind !== 'move') continue;
      for (let count = 1; count <= longestRun && index + count <= blocks.length; count++) {
        if (kind === 'wrap') for (const head of containers) edits.push({ kind, at, count, head });
        else for (const to of gapsOutside(sequences, at, count)) edits.push({ kind, at, count, to });
      }
    }
  }
  return edits;
}

function listSequences(blocks: Program, prefix: Path, found: Sequence[]): Sequence[] {
  found.push({ prefix, blocks });
  blocks.forEach((block, index) => {
    block.bodies.forEach((body, bodyIndex) => listSequences(body, [...prefix, index, bodyIndex], found));
  });
  return found;
}

/** The gaps that are neither inside a run of blocks nor at its two ends. */
function gapsOutside(sequences: readonly Sequence[], at: Path, count: number): Path[] {
  const level = at.length - 1;
  const gaps: Path[] = [];
  for (const { prefix, blocks } of sequences) {
    const isUnderSameParent = at.every((part, index) => index === level || part === prefix[index]);
    const isSameSequence = isUnderSameParent && prefix.length === level;
    if (isUnderSameParent && prefix[level] >= at[level] && prefix[level] < at[level] + count) continue;
    for (let index = 0; index <= blocks.length; index++) {
      if (!isSameSequence || index < at[level] || index > at[level] + count) gaps.push([...prefix, index]);
    }
  }
  return gaps;
}
