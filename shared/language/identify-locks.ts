import { isSameHead } from './blocks';
import { fitsLock, hasMarks, holdsLock, locksOf, markLocks, withLocks, withoutLocks } from './locks';
import { allBlocks, hasLock, type Block, type Lock, type Program } from './program';

/**
 * A workspace's marks say which of its blocks came from the start code, and those get the locks that the
 * start code gives them. Any other block can be deleted whatever its marks, since a solution may have no
 * place for it. A program with no marks stays plain.
 */
export function trustedLocks(program: Program, start: Program): Program {
  if (!hasMarks(program)) return withoutLocks(program);
  const marksUnmovable = program.some((block) => holdsLock(block, 'unmovable'));
  return withStartLocks(
    program,
    start,
    (block) => hasLock(block, 'undeletable'),
    (block) => !marksUnmovable || hasLock(block, 'unmovable'),
  );
}

/** Locks for a program that has come as text, for a workspace to show: the earliest like blocks get them. */
export function guessLocks(program: Program, start: Program): Program {
  const unplaced = [...locksOf(start).deletable];
  const any = (): boolean => true;
  return mapBlocks(withStartLocks(withoutLocks(program), start, any, any), (block) => {
    const index = block.locks ? -1 : unplaced.findIndex((other) => isSameHead(other, block));
    return index < 0 ? block.locks : unplaced.splice(index, 1)[0].locks;
  });
}

function withStartLocks(
  program: Program,
  start: Program,
  mayBeUndeletable: (block: Block) => boolean,
  mayBeUnmovable: (block: Block) => boolean,
): Program {
  const { skeleton, movable } = locksOf(start);
  const fits = (block: Block, lock: Block): boolean =>
    fitsLock(block, lock) &&
    (lock.bodies.some((body) => body.length > 0) || (mayBeUndeletable(block) && mayBeUnmovable(block)));
  const blocks = allBlocks(program);
  const locks = allBlocks(markLocks(program, skeleton, fits)).map((block) => block.locks);

  const isFrozen = (block: Block): number => Number(hasLock(block, 'uneditable'));
  for (const lock of movable.toSorted((a, b) => isFrozen(b) - isFrozen(a))) {
    const isFree = (block: Block, index: number): boolean =>
      !locks[index] && mayBeUndeletable(block) && fitsLock(block, lock);
    const exact = blocks.findIndex(
      (block, index) => isFree(block, index) && isFrozen(block) === isFrozen(lock),
    );
    const index = exact < 0 ? blocks.findIndex(isFree) : exact;
    if (index >= 0) locks[index] = lock.locks;
  }
  let index = 0;
  return mapBlocks(
    program,
    (block) => locks[index++] ?? block.locks?.filter((lock) => lock !== 'undeletable'),
  );
}

/** Visits blocks in reading order. */
function mapBlocks(program: Program, locksFor: (block: Block) => readonly Lock[] | undefined): Program {
  return program.map((block) => {
    const locks = locksFor(block);
    const bodies = block.bodies.map((body) => mapBlocks(body, locksFor));
    return withLocks(block, bodies, locks?.length ? locks : undefined);
  });
}
