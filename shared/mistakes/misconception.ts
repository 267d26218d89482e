import { roleOf, type Role } from '../language/blocks';
import type { Concept } from '../language/concepts';
import type { Block, Path, Program } from '../language/program';
import type { Task } from '../task/task';
import type { Reason } from './reasons';

/** One block of a program that a learner means, among the blocks around it. */
export interface MistakeSite {
  readonly task: Task;
  readonly program: Program;
  readonly path: Path;
  readonly block: Block;
  readonly previous?: Block;
  readonly parent?: Block;
  /** The rest of its sequence. */
  readonly following: Program;
}

/** What is written in place of a site's block. */
export interface Rewrite {
  readonly blocks: Program;
  /** How many of the following blocks it also replaces. */
  readonly takes?: number;
  /** Against the site's other rewrites; 1 if missing. Where they add up to less than 1, the mistake is rarer. */
  readonly weight?: number;
}

/** A known mistake about what blocks do. */
export interface KnownMisconception {
  readonly id: string;
  /** For an author, with the learner as its subject. */
  readonly name: string;
  readonly reason: Reason;
  /** The idea that a learner who holds it has not grasped. */
  readonly concept?: Concept;
  /** The share of learners who hold it. */
  readonly prevalence: number;
  /** The chance that it shows at each site, or else that it shows at all of them together. */
  readonly strength: number | 'everywhere';
  /** The ways in which it can show at one site, if any. */
  rewrite(site: MistakeSite): Rewrite[];
}

export function hasRole(block: Block | undefined, ...roles: Role[]): boolean {
  return block !== undefined && roles.includes(roleOf(block));
}

/** A rewrite to just these blocks. */
export function becomes(...blocks: Block[]): Rewrite {
  return { blocks };
}
