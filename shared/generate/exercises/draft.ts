import type { Block, Lock, Program } from '../../language/program';
import type { Random } from '../../random';
import type { Task } from '../../task/task';
import type { TaskFile } from '../../task/task-file';

/** One way to set an exercise: its start code, and the fields in which it differs from its source. */
export interface Draft {
  readonly start: Program;
  readonly fields?: Partial<TaskFile>;
  /** For the author: what was planted or left out. */
  readonly note: string;
}

export interface Source {
  readonly file: TaskFile;
  /** With no start code, and a toolbox that can build the solution. */
  readonly task: Task;
  readonly solution: Program;
}

/** Gives the ways to set one kind of exercise, best first. */
export type Drafter = (source: Source, random: Random) => Draft[];

export function withLocks(program: Program, locksOf: (block: Block) => readonly Lock[] | undefined): Program {
  return program.map((block) => ({
    ...block,
    locks: locksOf(block),
    bodies: block.bodies.map((body) => withLocks(body, locksOf)),
  }));
}

/** A random order in which the heavier tend to come first. */
export function inWeightedOrder<T>(items: readonly T[], weightOf: (item: T) => number, random: Random): T[] {
  return items
    .map((item) => ({ item, wait: -Math.log(1 - random.next()) / weightOf(item) }))
    .sort((a, b) => a.wait - b.wait)
    .map(({ item }) => item);
}
