import { BLOCKS, isSameHead } from '../language/blocks';
import { makeBlock, type Block } from '../language/program';
import { becomes, hasRole, type KnownMisconception } from './misconception';
import { offeredHeads } from './offered';
import { mirrored } from './mirror';
import { wrongTurnings } from './longhand';

/** The step onto the goal is the hardest to overlook. */
const LEAVES_OUT_LAST_STEP = 0.25;

const holdsMove = (block: Block): boolean =>
  hasRole(block, 'move', 'call') || block.bodies.flat().some(holdsMove);
const withCount = (block: Block, change: number): Block => ({
  ...block,
  field: Number(block.field) + change,
});
const isCounted = (block: Block): boolean => typeof block.field === 'number';

/** Mistakes about moves, turns and work, which need no other block. */
export const SEQUENCE_MISTAKES: readonly KnownMisconception[] = [
  {
    id: 'one-turn-mirrored',
    name: 'Confuses left and right',
    reason: 'left-right',
    prevalence: 0.09,
    strength: 0.6,
    rewrite: ({ block }) =>
      hasRole(block, 'move', 'turn') ? mirrored(block).map((other) => becomes(other)) : [],
  },
  {
    id: 'all-turns-mirrored',
    name: 'Has left and right the wrong way round',
    reason: 'left-right',
    prevalence: 0.015,
    strength: 'everywhere',
    rewrite: ({ block }) =>
      hasRole(block, 'move', 'turn') ? mirrored(block).map((other) => becomes(other)) : [],
  },
  {
    id: 'turn-steps',
    name: 'Thinks that a turn also steps',
    reason: 'count',
    prevalence: 0.45,
    strength: 0.65,
    rewrite: ({ block, previous, following }) =>
      hasRole(block, 'move') && hasRole(previous, 'turn')
        ? [{ blocks: [], weight: following.length > 0 ? 1 : LEAVES_OUT_LAST_STEP }]
        : [],
  },
  {
    id: 'move-turns',
    name: 'Thinks that a move follows the path round a corner',
    reason: 'missing-block',
    prevalence: 0.14,
    strength: 0.33,
    rewrite: ({ block, parent }) =>
      hasRole(block, 'turn') ? [hasRole(parent, 'branch') ? becomes(makeBlock('move')) : becomes()] : [],
  },
  {
    id: 'counts-own-square',
    name: 'Counts the square that it stands on',
    reason: 'count',
    prevalence: 0.19,
    strength: 1,
    rewrite({ block, previous, parent }) {
      if (isCounted(block)) return holdsMove(block) ? [becomes(withCount(block, 1))] : [];
      return hasRole(block, 'move') && !previous && !parent ? [becomes(block, block)] : [];
    },
  },
  {
    id: 'miscounts',
    name: 'Miscounts',
    reason: 'count',
    prevalence: 0.08,
    strength: 0.33,
    rewrite({ block, previous }) {
      if (isCounted(block)) {
        const fewer = Number(block.field) > 1 ? [{ blocks: [withCount(block, -1)], weight: 2 }] : [];
        return [...fewer, becomes(withCount(block, 1))];
      }
      if (!hasRole(block, 'move', 'work', 'call')) return [];
      return previous && isSameHead(previous, block)
        ? [becomes(), becomes(block, block)]
        : [becomes(block, block)];
    },
  },
  {
    id: 'forgets-work',
    name: 'Walks past work that has to be done',
    reason: 'missing-block',
    prevalence: 0.15,
    strength: 0.4,
    rewrite({ block }) {
      const isWork = (one: Block): boolean =>
        one.bodies.length > 0 ? one.bodies.flat().every(isWork) : hasRole(one, 'work');
      return !hasRole(block, 'function') && isWork(block) ? [becomes()] : [];
    },
  },
  {
    id: 'works-once',
    name: 'Thinks that one go does all the work on a square',
    reason: 'count',
    prevalence: 0.15,
    strength: 0.7,
    rewrite({ block, previous }) {
      if (hasRole(block, 'work')) return previous && isSameHead(previous, block) ? [becomes()] : [];
      const isChore = isCounted(block) && block.bodies[0].every((inner) => hasRole(inner, 'work'));
      return isChore ? [{ blocks: block.bodies[0] }] : [];
    },
  },
  {
    id: 'works-early',
    name: 'Works on a square before stepping onto it',
    reason: 'wrong-order',
    prevalence: 0.12,
    strength: 0.6,
    rewrite: ({ block, following: [next] }) =>
      hasRole(block, 'move') && hasRole(next, 'work') ? [{ blocks: [next, block], takes: 1 }] : [],
  },
  {
    id: 'wrong-work',
    name: 'Picks the wrong block for the job',
    reason: 'wrong-action',
    prevalence: 0.12,
    strength: 0.5,
    rewrite: ({ task, block }) =>
      (hasRole(block, 'work', 'call') ? offeredHeads(task) : [])
        .filter((head) => BLOCKS[head.type].role === BLOCKS[block.type].role && !isSameHead(head, block))
        .map(({ type, field }) => becomes(makeBlock(type, field))),
  },
  {
    id: 'needless-turns',
    name: 'Adds turns that cancel out',
    reason: 'needless-blocks',
    prevalence: 0.005,
    strength: 0.3,
    rewrite: ({ block }) =>
      (hasRole(block, 'turn') ? mirrored(block) : []).flatMap((other) => [
        becomes(other, block, block),
        becomes(other, other, other),
      ]),
  },
  {
    id: 'needless-end',
    name: 'Adds a block after the job is done',
    reason: 'needless-blocks',
    prevalence: 0.01,
    strength: 1,
    rewrite: ({ task, block, parent, following }) =>
      parent || following.length > 0 || BLOCKS[block.type].isFinal
        ? []
        : offeredHeads(task)
            .filter(({ type }) => BLOCKS[type].action)
            .map(({ type, field }) => becomes(block, makeBlock(type, field))),
  },
  {
    id: 'wrong-route',
    name: 'Follows a wrong corridor',
    reason: 'wrong-route',
    prevalence: 0.04,
    strength: 0.3,
    rewrite: (site) => wrongTurnings(site).map((blocks) => ({ blocks, takes: site.following.length })),
  },
  {
    id: 'unfinished',
    name: 'Stops early to see how far it gets',
    reason: 'right-so-far',
    prevalence: 0.3,
    strength: 0.5,
    rewrite: ({ previous, parent, following }) =>
      previous && !parent ? [{ blocks: [], takes: following.length, weight: 0.6 ** following.length }] : [],
  },
];
