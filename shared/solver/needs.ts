import { nameOfHead, readBlockName } from '../language/block-names';
import { blockTypesOf, isBranch, isLoop, type BlockType, type Head } from '../language/blocks';
import { conceptsOf, type Concept } from '../language/concepts';
import { isCall } from '../language/functions';
import { fillsQuota, locksOf } from '../language/locks';
import { allBlocks, type Program } from '../language/program';
import type { Task } from '../task/task';
import { countMatching, limitOf, limitsOf, placeableHeads } from '../task/toolbox';

/** Blocks that a solved program must have: for a concept, a required block, or an undeletable one. */
export interface Need {
  readonly count: number;
  matches(head: Head): boolean;
  /** It counts only inside another block that matches. */
  readonly isNested?: boolean;
}

export const CONCEPT_NEEDS: Readonly<Record<Concept, Need>> = {
  loop: { count: 1, matches: isLoop },
  'nested loop': { count: 1, matches: isLoop, isNested: true },
  condition: { count: 1, matches: isBranch },
  'nested condition': { count: 1, matches: isBranch, isNested: true },
  function: { count: 1, matches: isCall },
};

const knownNeeds = new WeakMap<Task, Need[]>();

/** The needs for blocks, which can be counted without regard to where they stand. */
function blockNeedsOf(task: Task): Need[] {
  const needs = knownNeeds.get(task) ?? [
    ...task.requiredBlocks
      .map((names) => names.map(readBlockName))
      .map((names): Need => ({ count: 1, matches: (head) => names.some((name) => name.matches(head)) })),
    ...locksOf(task.start).quotas.map((quota): Need => ({
      count: quota.count,
      matches: (head) => fillsQuota(head, quota),
    })),
  ];
  knownNeeds.set(task, needs);
  return needs;
}

/** What the program still lacks. */
export function needsLeft(task: Task, program: Program): Need[] {
  const concepts = task.requires.length > 0 ? conceptsOf(program) : undefined;
  return [
    ...task.requires.filter((concept) => !concepts?.has(concept)).map((concept) => CONCEPT_NEEDS[concept]),
    ...blockNeedsOf(task).map((need) => ({ ...need, count: need.count - countMatching(program, need) })),
  ].filter(({ count }) => count > 0);
}

/** How many blocks the program has beyond the limits on kinds of block. */
export function excessOf(task: Task, program: Program): number {
  const blocks = allBlocks(program);
  let excess = 0;
  for (const limit of limitsOf(task)) {
    let count = 0;
    for (const block of blocks) if (block.type === limit.type && limit.matches(block)) count++;
    excess += Math.max(0, count - limit.most);
  }
  return excess;
}

/** What a learner can take from the toolbox, or is given. */
export function availableHeads(task: Task): Head[] {
  return [...placeableHeads(task), ...allBlocks(task.start)];
}

export function usableTypes(task: Task): BlockType[] {
  return blockTypesOf(task.world).filter((type) => limitOf(task, type) > 0);
}

/** The kinds of block that make up a concept. */
export function typesFor(task: Task, concept: Concept): BlockType[] {
  return blockTypesOf(task.world).filter((type) => CONCEPT_NEEDS[concept].matches({ type, field: null }));
}

/** The task with as many as one likes of each block that it allows at all. */
export function withoutLimits(task: Task): Task {
  const names = placeableHeads(task).map((head) =>
    typeof head.field === 'number' || head.type === 'function' || head.type === 'call'
      ? head.type
      : nameOfHead(head),
  );
  return { ...task, toolbox: [...new Set(names)], limits: {}, blockLimit: undefined };
}
