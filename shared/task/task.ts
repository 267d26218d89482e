import type { EditKind } from '../edits/edit';
import { BLOCK_TYPES, headsOf, type BlockType, type Head } from '../language/blocks';
import { findMissingLock } from '../language/locks';
import { countOf, listBlocks, sizeOf, type Program } from '../language/program';
import { runProgram, type World } from '../language/run';

/** “From this program, say this.” */
export interface Pin {
  readonly program: Program;
  readonly next: Program;
  readonly message?: string;
}

/** A named mistake, whose message is shown to a learner whose program is one of these. */
export interface Misconception {
  readonly name: string;
  readonly message: string;
  readonly programs: readonly Program[];
}

export interface Task extends World {
  readonly id?: string;
  readonly title: string;
  readonly instructions: string;
  readonly toolbox: readonly BlockType[];
  /** Empty when the author listed none. */
  readonly solutions: readonly Program[];
  readonly start: Program;
  readonly blockLimit?: number;
  readonly limits: Readonly<Partial<Record<BlockType, number>>>;
  /** The counts that the repeat block offers, where it is a dropdown. */
  readonly counts?: readonly number[];
  readonly idealBlocks?: number;
  readonly milestones: readonly Program[];
  readonly preferredEdits: readonly EditKind[];
  readonly preferLastLine: boolean;
  readonly pins: readonly Pin[];
  /** Hints that the author approved for the puzzle as it stands. They hold like pins, which come first. */
  readonly approvals: readonly Pin[];
  /** The checker rejects an edit whose probability is no more than this. */
  readonly reflectionThreshold: number;
  /** Rewordings of the message catalogue, by key. */
  readonly messages: Readonly<Record<string, string>>;
  readonly misconceptions: readonly Misconception[];
  /** General tips that do not look at the learner's program. */
  readonly tips: readonly string[];
}

/** Infinite while nothing says how short a solution should be. */
export function idealSize(task: Task): number {
  const largest = task.solutions.length > 0 ? Math.max(...task.solutions.map(sizeOf)) : Infinity;
  return task.idealBlocks ?? task.blockLimit ?? largest;
}

/** A type that the toolbox lacks can be used as often as the start program has it. */
export function limitOf(task: Task, type: BlockType): number {
  return task.limits[type] ?? (task.toolbox.includes(type) ? Infinity : countOf(task.start, type));
}

/** The first limit that the program exceeds: a type's, or the total. */
export function findBrokenLimit(task: Task, program: Program): BlockType | 'total' | undefined {
  if (sizeOf(program) > (task.blockLimit ?? Infinity)) return 'total';
  return BLOCK_TYPES.find((type) => countOf(program, type) > limitOf(task, type));
}

export function keepsLocks(task: Task, program: Program): boolean {
  return findMissingLock(program, task.start) === undefined;
}

export function wins(world: World, program: Program): boolean {
  return runProgram(world, program).outcome === 'won';
}

export function isSolved(task: Task, program: Program): boolean {
  return (
    sizeOf(program) <= idealSize(task) &&
    wins(task, program) &&
    !findBrokenLimit(task, program) &&
    keepsLocks(task, program)
  );
}

/** The repeat counts that hints and the solver propose. */
export function proposedCounts(task: Task): number[] {
  if (task.counts) return [...new Set(task.counts)].sort((a, b) => a - b);
  const longerSide = Math.max(task.maze.width, task.maze.height);
  const own = [task.start, ...task.solutions, ...task.milestones]
    .flatMap((program) => listBlocks(program))
    .flatMap(({ block }) => (typeof block.field === 'number' ? [block.field] : []));
  const usual = Array.from({ length: longerSide - 1 }, (_, index) => index + 2);
  return [...new Set([...usual, ...own])].sort((a, b) => a - b);
}

/** Every head that a hint or the solver may place. */
export function placeableHeads(task: Task): Head[] {
  const counts = proposedCounts(task);
  return BLOCK_TYPES.filter((type) => limitOf(task, type) > 0).flatMap((type) => headsOf(type, counts));
}
