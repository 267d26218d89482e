import { printProgram } from './print';
import { sizeOf, type Block, type Program } from './program';

/**
 * The locked blocks of a start program, in their nesting. An unlocked block that holds a locked one is
 * kept too, unmarked: removing it would take the locked block along, but its field may change.
 */
export function lockSkeleton(start: Program): Program {
  return start.flatMap((block) => {
    const bodies = block.bodies.map(lockSkeleton);
    return block.locks || bodies.some((body) => body.length > 0) ? [{ ...block, bodies }] : [];
  });
}

/** Whether the block is locked, or has a locked one inside. */
export function holdsLock(block: Block): boolean {
  return block.locks !== undefined || block.bodies.some((body) => body.some(holdsLock));
}

/** Drops ids too. */
export function withoutLocks(program: Program): Program {
  return program.map(({ type, field, bodies }) => ({ type, field, bodies: bodies.map(withoutLocks) }));
}

/**
 * A workspace knows which of two like blocks is the locked one. Its marks are kept when they are just
 * the task's locks; otherwise the program is treated as plain text would be.
 */
export function trustedLocks(program: Program, skeleton: Program): Program {
  const isTrusted =
    skeleton.length > 0 && printProgram(lockSkeleton(program), true) === printProgram(skeleton, true);
  return isTrusted ? program : withoutLocks(program);
}

function fitsLock(block: Block, lock: Block): boolean {
  return block.type === lock.type && (!lock.locks || block.field === lock.field);
}

/** The most blocks of the skeleton that the program has, in order and at the same nesting. */
export function countLocksKept(program: Program, skeleton: Program): number {
  return skeleton.length === 0 ? 0 : keptTable(program, skeleton)[0][0];
}

/** The program with `locked` on just those blocks that stand for the skeleton's, taking the earliest. */
export function markLocks(program: Program, skeleton: Program): Program {
  const kept = keptTable(program, skeleton);
  let next = 0;
  return program.map((block, index): Block => {
    const best = kept[index][next];
    const match = skeleton.findIndex(
      (lock, at) =>
        at >= next && fitsLock(block, lock) && keptWithin(block, lock) + kept[index + 1][at + 1] === best,
    );
    if (match >= 0) next = match + 1;
    const lock = skeleton[match] as Block | undefined;
    const bodies = block.bodies.map((body, bodyIndex) => markLocks(body, lock?.bodies[bodyIndex] ?? []));
    return { ...block, bodies, locks: lock?.locks };
  });
}

/** Every way in which a program that keeps the whole skeleton can be marked, the earliest first. */
export function* lockMarkings(program: Program, skeleton: Program): Generator<Program> {
  if (skeleton.length === 0) return yield withoutLocks(program);
  const [lock, ...later] = skeleton;
  for (const [index, block] of program.entries()) {
    const rest = program.slice(index + 1);
    if (!fitsLock(block, lock) || keptWithin(block, lock) + countLocksKept(rest, later) < sizeOf(skeleton))
      continue;
    const before = withoutLocks(program.slice(0, index));
    const bodyMarkings = (at: number): Generator<Program> =>
      lockMarkings(block.bodies[at] ?? [], lock.bodies[at] ?? []);
    for (const first of bodyMarkings(0)) {
      for (const second of bodyMarkings(1)) {
        const marked = {
          ...block,
          locks: lock.locks,
          bodies: [first, second].slice(0, block.bodies.length),
        };
        for (const after of lockMarkings(rest, later)) yield [...before, marked, ...after];
      }
    }
  }
}

function keptWithin(block: Block, lock: Block): number {
  return lock.bodies.reduce((sum, body, index) => sum + countLocksKept(block.bodies[index], body), 1);
}

/** `table[i][j]`: the most that `program` from `i` on keeps of `skeleton` from `j` on. */
function keptTable(program: Program, skeleton: Program): number[][] {
  const table = Array.from({ length: program.length + 1 }, () =>
    new Array<number>(skeleton.length + 1).fill(0),
  );
  for (let i = program.length - 1; i >= 0; i--) {
    for (let j = skeleton.length - 1; j >= 0; j--) {
      const matched = fitsLock(program[i], skeleton[j])
        ? keptWithin(program[i], skeleton[j]) + table[i + 1][j + 1]
        : 0;
      table[i][j] = Math.max(matched, table[i + 1][j], table[i][j + 1]);
    }
  }
  return table;
}
