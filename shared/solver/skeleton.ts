import { BLOCKS, headsOf, isUnset } from '../language/blocks';
import {
  countCalls,
  definitionsOf,
  findDefinition,
  gatherFunctions,
  isDefinition,
} from '../language/functions';
import { findMissingLock, locksOf } from '../language/locks';
import { hasLock, makeBlock, type Block, type Program } from '../language/program';
import type { Rules } from '../language/run';
import type { Task } from '../task/task';
import { placeableHeads, countMatching, limitsOf } from '../task/toolbox';
import { needsLeft } from './needs';

/** The blocks whose place is settled: the locked ones, and the definitions that cannot be deleted. */
export function skeletonOf({ start }: Task): Program {
  const { skeleton } = locksOf(start);
  const loose = definitionsOf(start).filter(
    (block) => hasLock(block, 'undeletable') && findDefinition(skeleton, block.field) < 0,
  );
  return gatherFunctions([...loose.map((block) => ({ ...block, bodies: [[]] })), ...skeleton]);
}

/** Blocks of the skeleton that no run gets to, as plain blocks. */
export function unlock(task: Task, locks: Program): Program {
  return locks.map((lock) => {
    const mayChoose = isUnset(lock) && !hasLock(lock, 'uneditable');
    return makeBlock(
      lock.type,
      mayChoose ? headsOf(task.world, lock.type, [task.counts?.[0] ?? 2])[0].field : lock.field,
      ...lock.bodies.map((body) => unlock(task, body)),
    );
  });
}

/** The fewest blocks in a program that keeps this skeleton and may be run. */
export function smallestSize(skeleton: Program, rules: Rules): number {
  let size = skeleton.length;
  for (const lock of skeleton) {
    const least = Number(rules === 'code.org' && !isDefinition(lock));
    for (const body of lock.bodies) size += smallestSize(body, rules) || least;
  }
  return size;
}

export function hasEmptyBody(program: Program): boolean {
  return program.some(({ bodies }) => bodies.some((body) => body.length === 0 || hasEmptyBody(body)));
}

/** Code.org refuses an empty body even if no run gets to it, so each gets a block: one that is needed, or else allowed. */
export function fillEmptyBodies(task: Task, program: Program): Program {
  if (task.rules !== 'code.org' || !hasEmptyBody(program)) return program;
  const actions = placeableHeads(task).filter(({ type }) => BLOCKS[type].action);
  const used = [...program];
  const fits = (filler: Block): boolean =>
    limitsOf(task).every((limit) => !limit.matches(filler) || countMatching(used, limit) < limit.most);
  const fill = (blocks: Program): Program => {
    if (blocks.length > 0) return blocks.map(fillBlock);
    const fitting = actions.map(({ type, field }) => makeBlock(type, field)).filter(fits);
    const needs = needsLeft(task, used);
    const filler = fitting.find((block) => needs.some((need) => need.matches(block))) ?? fitting.at(0);
    if (filler) used.push(filler);
    return filler ? [filler] : [];
  };
  const fillBlock = (block: Block): Block =>
    isDefinition(block) && block.bodies[0].length === 0 && countCalls(program, block.field) === 0
      ? block
      : { ...block, bodies: block.bodies.map(fill) };
  return fill(program);
}

/** Undeletable blocks that the program has no use for wait at its end, or at the end of its last loop. */
export function addUndeletable(task: Task, program: Program): Program {
  const append = (blocks: Program, block: Block): Program => {
    const last = blocks.at(-1);
    return last && BLOCKS[last.type].isFinal
      ? blocks.with(-1, { ...last, bodies: [append(last.bodies[0], block)] })
      : [...blocks, block];
  };
  const missing = findMissingLock(program, task.start);
  if (!missing || !locksOf(task.start).movable.includes(missing)) return program;
  const [plain] = unlock(task, [{ ...missing, bodies: missing.bodies.map(() => []) }]);
  if (!isDefinition(plain)) return addUndeletable(task, append(program, plain));
  const absent = definitionsOf(task.start).find(({ field }) => findDefinition(program, field) < 0);
  if (!absent) return program;
  return addUndeletable(task, gatherFunctions([makeBlock('function', absent.field), ...program]));
}
