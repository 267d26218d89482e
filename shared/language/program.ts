import { InputError } from '../errors';
import { LIMITS } from '../limits';
import { BLOCKS, headText, isSameHead, type BlockType, type Field, type Head } from './blocks';

/** Blockly's three attributes. They are separate: an undeletable block can still be moved, and so on. */
export const LOCKS = ['undeletable', 'unmovable', 'uneditable'] as const;
export type Lock = (typeof LOCKS)[number];

export interface Block extends Head {
  readonly bodies: readonly Program[];
  /** In the order of `LOCKS`, and missing where there is none. */
  readonly locks?: readonly Lock[];
  /** The block's id in the workspace that it came from. */
  readonly id?: string;
}

export type Program = readonly Block[];

/**
 * A place in a program: block index, body index, block index, and so on, ending with a block index.
 * `[1, 0, 2]` is the third block in the first body of the second block, or the gap in front of it.
 */
export type Path = readonly number[];

export interface PlacedBlock {
  readonly block: Block;
  readonly path: Path;
}

export function hasLock(block: Block, lock: Lock): boolean {
  return block.locks !== undefined && block.locks.includes(lock);
}

/** A block whose missing bodies are empty. */
export function makeBlock(type: BlockType, field: Field = null, ...bodies: Program[]): Block {
  while (bodies.length < BLOCKS[type].bodyCount) bodies.push([]);
  return { type, field, bodies };
}

export function withBodies(block: Block, bodies: readonly Program[]): Block {
  // Plain blocks all get one shape, which keeps everything that reads them fast.
  const isPlain = block.id === undefined && block.locks === undefined;
  return isPlain ? { type: block.type, field: block.field, bodies } : { ...block, bodies };
}

export function sizeOf(program: Program): number {
  let size = program.length;
  for (const block of program) for (const body of block.bodies) size += sizeOf(body);
  return size;
}

/** The most bodies that lie inside one another. */
export function depthOf(program: Program): number {
  let depth = 0;
  for (const block of program) for (const body of block.bodies) depth = Math.max(depth, 1 + depthOf(body));
  return depth;
}

export function countOf(program: Program, type: BlockType): number {
  let count = 0;
  for (const block of program) {
    if (block.type === type) count++;
    for (const body of block.bodies) count += countOf(body, type);
  }
  return count;
}

/** Every block in reading order. */
export function listBlocks(program: Program, prefix: Path = [], found: PlacedBlock[] = []): PlacedBlock[] {
  for (let index = 0; index < program.length; index++) {
    const block = program[index];
    const path = [...prefix, index];
    found.push({ block, path });
    for (let body = 0; body < block.bodies.length; body++)
      listBlocks(block.bodies[body], [...path, body], found);
  }
  return found;
}

/** Every block in reading order, for callers that need no paths. */
export function allBlocks(program: Program, found: Block[] = []): Block[] {
  for (const block of program) {
    found.push(block);
    for (const body of block.bodies) allBlocks(body, found);
  }
  return found;
}

/** The sequence that `path`, or the first `length` numbers of it, points into. */
export function sequenceAt(program: Program, path: Path, length = path.length): Program {
  let sequence = program;
  for (let level = 0; level + 1 < length; level += 2) {
    sequence = sequence[path[level]].bodies[path[level + 1]];
  }
  return sequence;
}

export function indexOf(path: Path): number {
  return path[path.length - 1];
}

/** Undefined for the gap at the end of a sequence. */
export function blockAt(program: Program, path: Path): Block | undefined {
  return sequenceAt(program, path)[indexOf(path)];
}

/** The block in whose body `path` lies. */
export function parentAt(program: Program, path: Path): Block | undefined {
  return path.length > 1 ? sequenceAt(program, path, path.length - 2)[path[path.length - 3]] : undefined;
}

/** Negative when `a` comes first in reading order. */
export function comparePaths(a: Path, b: Path): number {
  for (let level = 0; level < a.length && level < b.length; level++) {
    if (a[level] !== b[level]) return a[level] - b[level];
  }
  return a.length - b.length;
}

/** How many of these blocks, which are in reading order, come before a place. */
export function countBefore(blocks: readonly PlacedBlock[], at: Path): number {
  return blocks.findLastIndex(({ path }) => comparePaths(path, at) < 0) + 1;
}

export function isSamePath(a: Path, b: Path): boolean {
  return a.length === b.length && comparePaths(a, b) === 0;
}

/** Whether two paths point into the same sequence. */
export function areSiblings(a: Path, b: Path): boolean {
  return a.length === b.length && a.every((part, level) => level === a.length - 1 || part === b[level]);
}

/** Ignores ids and locks. */
export function isSameProgram(a: Program, b: Program): boolean {
  if (a.length !== b.length) return false;
  for (let index = 0; index < a.length; index++) if (!isSameBlock(a[index], b[index])) return false;
  return true;
}

export function isSameBlock(a: Block, b: Block): boolean {
  if (!isSameHead(a, b)) return false;
  for (let body = 0; body < a.bodies.length; body++)
    if (!isSameProgram(a.bodies[body], b.bodies[body])) return false;
  return true;
}

/** The first block that has another after it, though nothing can follow it. */
export function findFollowedFinal(program: Program): Block | undefined {
  for (let index = 0; index < program.length; index++) {
    const block = program[index];
    if (block.bodies.length === 0) continue;
    if (index + 1 < program.length && BLOCKS[block.type].isFinal) return block;
    for (const body of block.bodies) {
      const found = findFollowedFinal(body);
      if (found) return found;
    }
  }
  return undefined;
}

/** For readers to call as they go, so that a huge input is refused before it is read whole. */
export function refuseOversized(blocks: number, depth: number): void {
  if (blocks > LIMITS.programBlocks) {
    throw new InputError(`The program has more than the limit of ${LIMITS.programBlocks} blocks.`);
  }
  if (depth > LIMITS.programDepth) {
    throw new InputError(`The program is nested more than the limit of ${LIMITS.programDepth} levels deep.`);
  }
}

export function refuseMalformed(program: Program): void {
  refuseOversized(sizeOf(program), depthOf(program));
  const final = findFollowedFinal(program);
  if (final) throw new InputError(`Nothing can follow “${headText(final)}”.`);
}
