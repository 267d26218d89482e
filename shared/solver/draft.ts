import { limitOf, type Task } from '../task/task';
import {
  BLOCKS,
  BLOCK_TYPES,
  UNSET,
  headingOf,
  headsOf,
  sideOf,
  type Behaviour,
  type BlockType,
  type Head,
} from '../language/blocks';
import { findMissingLock, locksOf } from '../language/locks';
import { countOf, hasLock, makeBlock, type Block, type Program } from '../language/program';
import type { Rules } from '../language/run';

/** A block that the search is still writing. A `repeat` has no count until a run first leaves it. */
export interface DraftBlock {
  readonly choice: Choice;
  readonly isLock: boolean;
  readonly bodies: readonly DraftBody[];
  count: number | undefined;
}

export interface DraftBody {
  readonly blocks: DraftBlock[];
  /** The blocks of the lock skeleton that belong here. Those from `locksPlaced` on are yet to come. */
  readonly locks: Program;
  /** It may not stay empty, and its first block has been paid for. */
  readonly needsBlock: boolean;
  locksPlaced: number;
  isClosed: boolean;
}

/** A head, with what the search needs to know about it at every step. */
export interface Choice extends Head {
  readonly typeIndex: number;
  readonly does: Behaviour['does'];
  readonly bodyCount: number;
  readonly isFinal: boolean;
  readonly untilGoal: boolean;
  /** Quarter turns to the right; for a compass block, its heading. */
  readonly side: number;
}

export function choicesOf(type: BlockType): Choice[] {
  const { behaviour, bodyCount, isFinal = false } = BLOCKS[type];
  return headsOf(type, [UNSET]).map(({ field }) => ({
    type,
    field,
    typeIndex: BLOCK_TYPES.indexOf(type),
    does: behaviour.does,
    bodyCount,
    isFinal,
    untilGoal: behaviour.does === 'loop' && behaviour.until === 'goal',
    side:
      behaviour.does === 'step'
        ? behaviour.side
        : behaviour.does === 'face and step'
          ? headingOf(field)
          : sideOf(field),
  }));
}

export function draftBody(locks: Program, mayBeEmpty: boolean): DraftBody {
  return {
    blocks: [],
    locks,
    needsBlock: !mayBeEmpty && locks.length === 0,
    locksPlaced: 0,
    isClosed: false,
  };
}

export function draftBlock(choice: Choice, rules: Rules, lock?: Block): DraftBlock {
  const { bodyCount } = choice;
  // Where the rules allow an empty body, it is of use only in a locked block or beside another body.
  const mayBeEmpty = rules !== 'code.org' && (lock !== undefined || bodyCount > 1);
  const bodies: DraftBody[] = [];
  for (let index = 0; index < bodyCount; index++)
    bodies.push(draftBody(lock?.bodies[index] ?? [], mayBeEmpty));
  const isCountFixed = lock && hasLock(lock, 'uneditable') && choice.does === 'count';
  return {
    choice,
    isLock: lock !== undefined,
    bodies,
    count: isCountFixed ? Number(lock.field) || 0 : undefined,
  };
}

export function toBlock({ choice, bodies, count }: DraftBlock): Block {
  const written = bodies.map((body) => [
    ...body.blocks.map(toBlock),
    ...unlock(body.locks.slice(body.locksPlaced)),
  ]);
  return makeBlock(choice.type, count ?? choice.field, ...written);
}

/** Blocks of the lock skeleton that no run gets to, as plain blocks. */
export function unlock(locks: Program): Program {
  return locks.map((lock) => {
    const mayChoose = lock.field === UNSET && !hasLock(lock, 'uneditable');
    return makeBlock(
      lock.type,
      mayChoose ? headsOf(lock.type, [2])[0].field : lock.field,
      ...lock.bodies.map(unlock),
    );
  });
}

/** The fewest blocks in a program that keeps this skeleton and may be run. */
export function smallestSize(skeleton: Program, rules: Rules): number {
  const smallestBody = (body: Program): number => smallestSize(body, rules) || Number(rules === 'code.org');
  return skeleton
    .flatMap((lock) => lock.bodies)
    .reduce((sum, body) => sum + smallestBody(body), skeleton.length);
}

/** Code.org refuses an empty body even if no run gets to it, so each gets a block that the limits allow. */
export function fillEmptyBodies(task: Task, program: Program): Program {
  if (task.rules !== 'code.org') return program;
  const spare = BLOCK_TYPES.filter((type) => BLOCKS[type].bodyCount === 0).map((type) => ({
    head: headsOf(type, [])[0],
    left: limitOf(task, type) - countOf(program, type),
  }));
  const fill = (blocks: Program): Program => {
    if (blocks.length > 0) return blocks.map((block) => ({ ...block, bodies: block.bodies.map(fill) }));
    const filler = spare.find(({ left }) => left > 0);
    if (filler) filler.left--;
    return filler ? [makeBlock(filler.head.type, filler.head.field)] : [];
  };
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
  const [plain] = unlock([{ ...missing, bodies: missing.bodies.map(() => []) }]);
  return addUndeletable(task, append(program, plain));
}
