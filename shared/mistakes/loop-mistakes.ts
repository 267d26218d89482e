import { BLOCKS, isBranch, isLoop } from '../language/blocks';
import { isCall, isDefinition } from '../language/functions';
import { makeBlock, sizeOf, type Block, type Program } from '../language/program';
import { MOST_WRITTEN_OUT, actionsOf, withoutCalls } from './longhand';
import { becomes, hasRole, type MistakeSite, type KnownMisconception, type Rewrite } from './misconception';

/** Blocks can go after it. */
const isOpenEnded = (block: Block): boolean => !BLOCKS[block.type].isFinal;

/** With these blocks in its last body. */
export const holding = (block: Block, body: Program): Block => ({
  ...block,
  bodies: block.bodies.with(-1, body),
});

/** The block with the next one in its last body, or with all that follow. */
export function takingIn({ block, following }: MistakeSite): Rewrite[] {
  return [...new Set([1, following.length])]
    .filter((takes) => takes > 0 && takes <= following.length)
    .map((takes) => ({
      blocks: [holding(block, [...block.bodies.at(-1)!, ...following.slice(0, takes)])],
      takes,
      weight: takes === following.length ? 2 : 1,
    }));
}

/** The block with the end of its last body after it. */
export function lettingOut({ block }: MistakeSite): Rewrite[] {
  const body = block.bodies.at(-1)!;
  return body.length > 1 && isOpenEnded(block)
    ? [becomes(holding(block, body.slice(0, -1)), ...body.slice(-1))]
    : [];
}

/** Mistakes about loops and functions. */
export const LOOP_MISTAKES: readonly KnownMisconception[] = [
  {
    id: 'loop-takes-rest',
    name: 'Puts what comes after a loop inside it',
    reason: 'loop-boundary',
    concept: 'loop',
    prevalence: 0.3,
    strength: 0.8,
    rewrite: (site) => (isLoop(site.block) ? takingIn(site) : []),
  },
  {
    id: 'loop-takes-first',
    name: 'Puts what comes before a loop inside it',
    reason: 'loop-boundary',
    concept: 'loop',
    prevalence: 0.15,
    strength: 0.8,
    rewrite: ({ block, following: [next] }) =>
      block.bodies.length === 0 && isLoop(next)
        ? [{ blocks: [holding(next, [block, ...next.bodies[0]])], takes: 1 }]
        : [],
  },
  {
    id: 'loop-ends-early',
    name: 'Leaves the last block of a loop outside it',
    reason: 'loop-boundary',
    concept: 'loop',
    prevalence: 0.15,
    strength: 0.8,
    rewrite: (site) => (isLoop(site.block) ? lettingOut(site) : []),
  },
  {
    id: 'empty-loop',
    name: 'Puts the blocks under the loop, not inside it',
    reason: 'loop-boundary',
    concept: 'loop',
    prevalence: 0.14,
    strength: 1,
    rewrite: ({ block }) =>
      isLoop(block) && isOpenEnded(block) ? [becomes(holding(block, []), ...block.bodies[0])] : [],
  },
  {
    id: 'loop-repeats-earlier',
    name: 'Thinks that a loop repeats what comes before it',
    reason: 'loop-boundary',
    concept: 'loop',
    prevalence: 0.12,
    strength: 1,
    rewrite({ block }) {
      const body = isLoop(block) ? block.bodies[0] : [];
      if (body.length === 1 && body[0].bodies.length === 0) return [];
      return body.map((_, at) =>
        becomes(
          ...body.slice(0, at + 1),
          holding(block, at + 1 < body.length ? body.slice(at + 1) : [makeBlock('move')]),
        ),
      );
    },
  },
  {
    id: 'written-out-loop',
    name: 'Writes out the steps instead of a loop',
    reason: 'needs-loop',
    concept: 'loop',
    prevalence: 0.06,
    strength: 0.8,
    rewrite(site) {
      const { block, parent } = site;
      if (typeof block.field === 'number') {
        const blocks = Array.from({ length: block.field }, () => block.bodies[0]).flat();
        return sizeOf(blocks) <= MOST_WRITTEN_OUT ? [{ blocks }] : [];
      }
      const blocks = isLoop(block) && !parent ? actionsOf(site) : undefined;
      return blocks ? [{ blocks }] : [];
    },
  },
  {
    id: 'no-loop',
    name: 'Thinks that an “if” keeps checking without a loop',
    reason: 'needs-loop',
    concept: 'condition',
    prevalence: 0.03,
    strength: 1,
    rewrite: ({ block }) =>
      isLoop(block) && block.bodies[0].some(isBranch) ? [{ blocks: block.bodies[0] }] : [],
  },
  {
    id: 'if-for-while',
    name: 'Uses “if” where it needs “while”',
    reason: 'needs-loop',
    concept: 'loop',
    prevalence: 0.2,
    strength: 1,
    rewrite: ({ block }) => (block.type === 'while' ? [becomes({ ...block, type: 'if' })] : []),
  },
  {
    id: 'count-for-test',
    name: 'Guesses a count instead of testing',
    reason: 'needs-condition',
    concept: 'loop',
    prevalence: 0.2,
    strength: 0.8,
    rewrite: ({ block }) =>
      BLOCKS[block.type].fields === 'test' && isLoop(block)
        ? [
            { blocks: block.bodies[0] },
            ...[2, 3, 4].map((count) => becomes(makeBlock('repeat', count, block.bodies[0]))),
          ]
        : [],
  },
  {
    id: 'written-out-function',
    name: 'Writes out what a function should hold',
    reason: 'needs-function',
    concept: 'function',
    prevalence: 0.15,
    strength: 'everywhere',
    rewrite({ task, program, block }) {
      if (isCall(block)) return [{ blocks: withoutCalls(program, [block]) }];
      const isGiven = task.start.some((other) => isDefinition(other) && other.field === block.field);
      return isDefinition(block) && !isGiven ? [becomes()] : [];
    },
  },
  {
    id: 'never-calls',
    name: 'Thinks that a function runs without being called',
    reason: 'missing-block',
    concept: 'function',
    prevalence: 0.12,
    strength: 0.7,
    rewrite: ({ block }) => (isCall(block) ? [becomes()] : []),
  },
  {
    id: 'repeats-function',
    name: 'Does again what the function has just done',
    reason: 'needless-blocks',
    concept: 'function',
    prevalence: 0.15,
    strength: 0.7,
    rewrite({ program, block }) {
      const last = hasRole(block, 'call') ? withoutCalls(program, [block]).at(-1) : undefined;
      return last && last.bodies.length === 0 ? [becomes(block, last)] : [];
    },
  },
];
