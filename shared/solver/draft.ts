import { BLOCKS } from '../language/blocks';
import { hasLock, makeBlock, type Block, type Program } from '../language/program';
import type { Rules } from '../language/run';
import type { Task } from '../task/task';
import { proposedCounts } from '../task/toolbox';
import type { Choice, Choices } from './choices';
import { unlock } from './skeleton';

/** A block that the search is still writing. A `repeat` has no count until a run depends on it. */
export interface DraftBlock {
  readonly choice: Choice;
  /** A lock or a need asks for it, so it stays even where a program would be shorter without it. */
  readonly isKept: boolean;
  readonly bodies: readonly DraftBody[];
  count: number | undefined;
  /** While there is no count: the least that agrees with the runs so far. */
  leastCount: number;
  /** A bit for each test of the choice that agrees with the runs so far. */
  tests: number;
}

export interface DraftBody {
  readonly blocks: DraftBlock[];
  /** The blocks of the lock skeleton that belong here. Those from `locksPlaced` on are yet to come. */
  readonly locks: Program;
  /** It may not stay empty, and its first block has been paid for. */
  readonly needsBlock: boolean;
  /** Only turns may be added to it. */
  readonly isSteering: boolean;
  locksPlaced: number;
  isClosed: boolean;
}

export function draftBody(locks: Program, mayBeEmpty: boolean): DraftBody {
  return {
    blocks: [],
    locks,
    needsBlock: !mayBeEmpty && locks.length === 0,
    isSteering: false,
    locksPlaced: 0,
    isClosed: false,
  };
}

export function draftBlock(choice: Choice, rules: Rules, isKept: boolean, lock?: Block): DraftBlock {
  const { bodyCount, role, operations } = choice;
  // Where the rules allow an empty body, it is of use only in a block that must be there or beside another body.
  const mayBeEmpty = role === 'function' || (rules !== 'code.org' && (isKept || bodyCount > 1));
  const bodies: DraftBody[] = [];
  for (let index = 0; index < bodyCount; index++)
    bodies.push(draftBody(lock?.bodies[index] ?? [], mayBeEmpty));
  const isCountFixed = lock && hasLock(lock, 'uneditable') && role === 'count';
  const count = isCountFixed ? Number(lock.field) || 0 : undefined;
  return { choice, isKept, bodies, count, leastCount: 0, tests: (1 << operations.length) - 1 };
}

/** A block that the search may run and not change. With `isOpen`, it may add turns to the end of each body with a test. */
export function givenDraft(choices: Choices, block: Block, isOpen: boolean): DraftBlock {
  return {
    choice: choices.of(block),
    isKept: true,
    bodies: block.bodies.map((body) => ({
      ...draftBody([], true),
      blocks: body.map((inner) => givenDraft(choices, inner, isOpen)),
      isSteering: true,
      isClosed: !isOpen || BLOCKS[block.type].fields !== 'test',
    })),
    count: typeof block.field === 'number' ? block.field : undefined,
    leastCount: 0,
    tests: 1,
  };
}

export function copyDraft(block: DraftBlock): DraftBlock {
  return { ...block, bodies: block.bodies.map((body) => ({ ...body, blocks: body.blocks.map(copyDraft) })) };
}

/** The same for two drafts only if they can be finished in the same ways. */
export function draftKey({ choice, bodies, count, leastCount, tests }: DraftBlock): string {
  let key = `${choice.type}${choice.operations[0]} ${count ?? -leastCount} ${tests}`;
  for (const { blocks, locksPlaced, isClosed } of bodies)
    key += `{${blocks.map(draftKey).join()}${isClosed ? '}' : locksPlaced}`;
  return key;
}

export function firstTest({ choice, tests }: DraftBlock): number {
  return choice.operations[31 - Math.clz32(tests & -tests)];
}

/** Gives a function that settles whatever a draft leaves open, apart from its empty bodies. */
export function blockWriter(task: Task, choices: Choices): (draft: DraftBlock) => Block {
  const counts = proposedCounts(task);
  const fieldOf = (draft: DraftBlock): Block['field'] => {
    const { type, field, role, operations } = draft.choice;
    if (role === 'count') return draft.count ?? counts.find((count) => count >= draft.leastCount) ?? field;
    const isTest = BLOCKS[type].fields === 'test' && operations.length > 0;
    return isTest ? choices.operations[firstTest(draft)].field : field;
  };
  const write = (draft: DraftBlock): Block =>
    makeBlock(
      draft.choice.type,
      fieldOf(draft),
      ...draft.bodies.map(({ blocks, locks, locksPlaced }) => [
        ...blocks.map(write),
        ...unlock(task, locks.slice(locksPlaced)),
      ]),
    );
  return write;
}
