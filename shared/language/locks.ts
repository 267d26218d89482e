import { getOrCreate } from '../collections';
import { isSameHead, type Head } from './blocks';
import { allBlocks, hasLock, sizeOf, type Block, type Lock, type Program } from './program';

/** Says whether a block has a lock. Program text has no marks, so there it is worked out from the start code. */
export type LockReader = (block: Block, lock: Lock) => boolean;

/** A program must have `count` blocks of this type, or, where the field is given, of this head. */
export interface Quota extends Partial<Head> {
  readonly type: Head['type'];
  readonly count: number;
}

/** What the locks of a start program ask of every other program. */
export interface StartLocks {
  readonly skeleton: Program;
  /** Undeletable blocks that may stand anywhere. */
  readonly movable: readonly Block[];
  /** For the kinds of block in `movable`, counting the skeleton's like blocks too. */
  readonly quotas: readonly Quota[];
  /** Blocks that may be deleted, but not moved or not edited. */
  readonly deletable: readonly Block[];
}

const isFixed = (block: Block): boolean => hasLock(block, 'undeletable') && hasLock(block, 'unmovable');
const known = new WeakMap<Program, StartLocks>();

export function locksOf(start: Program): StartLocks {
  return getOrCreate(known, start, () => readLocks(start));
}

function readLocks(start: Program): StartLocks {
  const skeleton = lockSkeleton(start);
  const outside = allBlocks(start).filter((block) => block.locks && lockSkeleton([block]).length === 0);
  const movable = outside.filter((block) => hasLock(block, 'undeletable'));
  const required = [...movable, ...allBlocks(skeleton)];
  const quotas = new Map<string, Quota>();
  for (const { type, field } of movable) {
    const alike = required.filter((block) => block.type === type);
    const frozen = alike.filter((block) => block.field === field && hasLock(block, 'uneditable'));
    if (frozen.length > 0 && field !== null)
      quotas.set(`${type} ${field}`, { type, field, count: frozen.length });
    quotas.set(type, { type, count: alike.length });
  }
  return {
    skeleton,
    movable,
    quotas: [...quotas.values()],
    deletable: outside.filter((block) => !movable.includes(block)),
  };
}

/**
 * The blocks that can be neither deleted nor moved, in their nesting. A block that holds one is kept too:
 * removing it would take the other along.
 */
export function lockSkeleton(start: Program): Program {
  return start.flatMap((block) => {
    const bodies = block.bodies.map(lockSkeleton);
    return isFixed(block) || bodies.some((body) => body.length > 0) ? [{ ...block, bodies }] : [];
  });
}

/** Whether the block has the lock, or holds a block that has it. */
export function holdsLock(block: Block, lock: Lock, has: LockReader = hasLock): boolean {
  return has(block, lock) || block.bodies.some((body) => body.some((inner) => holdsLock(inner, lock, has)));
}

export function hasMarks(program: Program): boolean {
  for (const block of program) {
    if (block.locks !== undefined) return true;
    for (const body of block.bodies) if (hasMarks(body)) return true;
  }
  return false;
}

/** Whether the program itself says which of its blocks must stay, as a workspace does. */
export function marksUndeletable(program: Program): boolean {
  return program.some((block) => holdsLock(block, 'undeletable'));
}

/** In text, any like block may be the start code's unmovable or uneditable one, so all are spared. */
export function lockReader({ deletable }: StartLocks, program: Program): LockReader {
  if (deletable.length === 0 || hasMarks(program)) return hasLock;
  return (block, lock) => deletable.some((other) => isSameHead(other, block) && hasLock(other, lock));
}

/** Drops ids too. */
export function withoutLocks(program: Program): Program {
  return program.map(({ type, field, bodies }) => ({ type, field, bodies: bodies.map(withoutLocks) }));
}

export function fillsQuota(head: Head, { type, field }: Quota): boolean {
  return head.type === type && (field === undefined || head.field === field);
}

/** For each quota, how many blocks the program lacks. */
export function shortfalls(program: Program, quotas: readonly Quota[]): number[] {
  const blocks = quotas.length === 0 ? [] : allBlocks(program);
  return quotas.map((quota) =>
    Math.max(0, quota.count - blocks.filter((block) => fillsQuota(block, quota)).length),
  );
}

/** The first block of the start code that must stay, and that the program lacks. */
export function findMissingLock(program: Program, start: Program): Block | undefined {
  const { skeleton, movable, quotas } = locksOf(start);
  if (countLocksKept(program, skeleton) < sizeOf(skeleton)) {
    // The block to name is the first that cannot be kept together with those before it.
    return allBlocks(skeleton).find(
      (_, index) => countLocksKept(program, firstBlocks(skeleton, index + 1)) <= index,
    );
  }
  const lacking = shortfalls(program, quotas);
  const unfilled = quotas.find((_, index) => lacking[index] > 0);
  return unfilled && movable.findLast((block) => fillsQuota(block, unfilled));
}

function firstBlocks(program: Program, count: number): Program {
  let left = count;
  const take = (blocks: Program): Block[] =>
    blocks.flatMap((block) => (left-- > 0 ? [{ ...block, bodies: block.bodies.map(take) }] : []));
  return take(program);
}

type Fit = (block: Block, lock: Block) => boolean;

/** Whether the block could be that block of the start code. */
export const fitsLock: Fit = (block, lock) =>
  block.type === lock.type && (block.field === lock.field || !hasLock(lock, 'uneditable'));

/** The most blocks of the skeleton that the program has, in order and at the same nesting. */
export function countLocksKept(program: Program, skeleton: Program, fits: Fit = fitsLock): number {
  return skeleton.length === 0 ? 0 : keptTable(program, skeleton, fits)[0][0];
}

/** The program with locks on just those blocks that stand for the skeleton's, taking the earliest. */
export function markLocks(program: Program, skeleton: Program, fits: Fit = fitsLock): Program {
  const kept = keptTable(program, skeleton, fits);
  let next = 0;
  return program.map((block, index): Block => {
    const best = kept[index][next];
    const match = skeleton.findIndex(
      (lock, at) =>
        at >= next && fits(block, lock) && keptWithin(block, lock, fits) + kept[index + 1][at + 1] === best,
    );
    if (match >= 0) next = match + 1;
    const lock = skeleton[match] as Block | undefined;
    const bodies = block.bodies.map((body, bodyIndex) =>
      markLocks(body, lock?.bodies[bodyIndex] ?? [], fits),
    );
    return withLocks(block, bodies, lock?.locks);
  });
}

export function withLocks({ type, field, id }: Block, bodies: Program[], locks: Block['locks']): Block {
  return { type, field, bodies, id, locks };
}

function keptWithin(block: Block, lock: Block, fits: Fit): number {
  return lock.bodies.reduce((sum, body, index) => sum + countLocksKept(block.bodies[index], body, fits), 1);
}

/** `table[i][j]`: the most that `program` from `i` on keeps of `skeleton` from `j` on. */
function keptTable(program: Program, skeleton: Program, fits: Fit): number[][] {
  const table: number[][] = [];
  for (let i = 0; i <= program.length; i++) table.push(new Array<number>(skeleton.length + 1).fill(0));
  for (let i = program.length - 1; i >= 0; i--) {
    for (let j = skeleton.length - 1; j >= 0; j--) {
      const matched = fits(program[i], skeleton[j])
        ? keptWithin(program[i], skeleton[j], fits) + table[i + 1][j + 1]
        : 0;
      table[i][j] = Math.max(matched, table[i + 1][j], table[i][j + 1]);
    }
  }
  return table;
}
