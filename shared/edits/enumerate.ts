import { BLOCKS, isBranch, isSameHead, type Head } from '../language/blocks';
import {
  countDefinitions,
  definitionsOf,
  findDefinition,
  isCall,
  isDefinition,
  placeForDefinition,
} from '../language/functions';
import { indexOf, isSameProgram, type Block, type Path, type Program } from '../language/program';
import type { Edit, EditKind } from '../language/edit';

interface Sequence {
  readonly prefix: Path;
  readonly blocks: Program;
  /** Where its statements begin: the top level has its functions first. */
  readonly first: number;
}

/** A block can become another with the same bodies; an `if` can also gain or lose an empty `else`. */
function canBecome(block: Block, head: Head): boolean {
  if (isSameHead(block, head) || isDefinition(block) || isDefinition(head)) return false;
  const { bodyCount } = BLOCKS[block.type];
  if (bodyCount === BLOCKS[head.type].bodyCount) return true;
  return (
    isBranch(block) &&
    isBranch(head) &&
    block.field === head.field &&
    (bodyCount === 1 || block.bodies[1].length === 0)
  );
}

/**
 * Every edit of one kind that uses these heads, whatever a task's rules say. `longestRun` bounds the neighbours
 * that one edit takes. No edit calls a function that is not there, or defines one twice.
 */
export function listEdits(
  program: Program,
  kind: EditKind,
  heads: readonly Head[],
  longestRun = Infinity,
): Edit[] {
  const isDefined = ({ field }: Head): boolean => findDefinition(program, field) >= 0;
  const newFunctions = heads.filter((head) => isDefinition(head) && !isDefined(head));
  const statements = heads.filter((head) => !isDefinition(head) && (!isCall(head) || isDefined(head)));
  const containers = statements.filter((head) => BLOCKS[head.type].bodyCount > 0);
  const definitions = definitionsOf(program);
  const sequences = listSequences(program, [], []);
  const edits: Edit[] = [];

  const listAt = (at: Path, blocks: Program): void => {
    const index = indexOf(at);
    const block = blocks[index];
    const mostTaken = Math.min(longestRun, blocks.length - index);
    switch (kind) {
      case 'add':
        for (const head of statements) edits.push({ kind, at, head });
        break;
      case 'remove':
        edits.push({ kind, at });
        break;
      case 'unwrap':
        if (block.bodies.some((body) => body.length > 0)) edits.push({ kind, at });
        break;
      case 'change':
        for (const head of statements) if (canBecome(block, head)) edits.push({ kind, at, head });
        break;
      case 'wrap':
        for (let count = 1; count <= mostTaken; count++)
          for (const head of containers) edits.push({ kind, at, count, head });
        break;
      case 'move':
        for (let count = 1; count <= mostTaken; count++)
          for (const to of gapsOutside(sequences, at, count)) edits.push({ kind, at, count, to });
        break;
      case 'extract':
        for (let count = 1; count <= mostTaken; count++)
          for (const { field } of newFunctions)
            edits.push({ kind, at, count, head: { type: 'call', field } });
        break;
      case 'reuse':
        definitions.forEach(({ field, bodies: [body] }, own) => {
          const isCopy =
            body.length > 0 && at[0] !== own && isSameProgram(blocks.slice(index, index + body.length), body);
          if (isCopy) edits.push({ kind, at, count: body.length, head: { type: 'call', field } });
        });
        break;
      case 'inline':
        if (isCall(block) && isDefined(block)) edits.push({ kind, at });
    }
  };

  if (kind === 'remove') definitions.forEach((_, index) => edits.push({ kind, at: [index] }));
  if (kind === 'add')
    for (const head of newFunctions)
      edits.push({ kind, at: [placeForDefinition(program, head.field)], head });
  for (const { prefix, blocks, first } of sequences) {
    // A block can also be added after the last.
    const end = kind === 'add' ? blocks.length + 1 : blocks.length;
    for (let index = first; index < end; index++) listAt([...prefix, index], blocks);
  }
  return edits;
}

function listSequences(blocks: Program, prefix: Path, found: Sequence[]): Sequence[] {
  found.push({ prefix, blocks, first: countDefinitions(blocks) });
  blocks.forEach((block, index) => {
    block.bodies.forEach((body, bodyIndex) => listSequences(body, [...prefix, index, bodyIndex], found));
  });
  return found;
}

/** The gaps that are neither inside a run of blocks nor at its two ends. */
function gapsOutside(sequences: readonly Sequence[], at: Path, count: number): Path[] {
  const level = at.length - 1;
  const gaps: Path[] = [];
  for (const { prefix, blocks, first } of sequences) {
    const isUnderSameParent = at.every((part, index) => index === level || part === prefix[index]);
    const isSameSequence = isUnderSameParent && prefix.length === level;
    if (isUnderSameParent && prefix[level] >= at[level] && prefix[level] < at[level] + count) continue;
    for (let index = first; index <= blocks.length; index++) {
      if (!isSameSequence || index < at[level] || index > at[level] + count) gaps.push([...prefix, index]);
    }
  }
  return gaps;
}
