import { BLOCKS, isBranch, isLoop } from '../language/blocks';
import { makeBlock, type Block } from '../language/program';
import { testOf } from '../language/tests';
import { holding, lettingOut, takingIn } from './loop-mistakes';
import { mirrored } from './mirror';
import { becomes, hasRole, type MistakeSite, type KnownMisconception, type Rewrite } from './misconception';
import { offeredHeads, testsSquare } from './offered';

const MOVE = makeBlock('move');

const hasTest = (block: Block): boolean => BLOCKS[block.type].fields === 'test';
const hasElse = (block: Block): boolean => block.bodies.length === 2;

/** The block with each other test of its kind that the toolbox has: about the square, or about the paths. */
function withOtherTests({ task, block }: MistakeSite): Rewrite[] {
  return offeredHeads(task)
    .filter(
      (head) =>
        head.type === block.type && head.field !== block.field && testsSquare(head) === testsSquare(block),
    )
    .map(({ field }) => ({ blocks: [{ ...block, field }], weight: testOf(field)?.comparison ? 0.3 : 1 }));
}

/** Mistakes about tests and branches. */
export const CONDITION_MISTAKES: readonly KnownMisconception[] = [
  {
    id: 'move-before-test',
    name: 'Puts a move before the condition',
    reason: 'needless-blocks',
    concept: 'condition',
    prevalence: 0.2,
    strength: 1,
    rewrite: ({ block, previous, parent }) =>
      isBranch(block) && !previous && !isBranch(parent) ? [becomes(MOVE, block)] : [],
  },
  {
    id: 'move-after-test',
    name: 'Thinks that the loop needs a move of its own at the end',
    reason: 'needless-blocks',
    concept: 'condition',
    prevalence: 0.09,
    strength: 1,
    rewrite: ({ block, previous, parent }) =>
      isBranch(block) && !previous && isLoop(parent) ? [becomes(block, MOVE)] : [],
  },
  {
    id: 'swapped-branches',
    name: 'Swaps the branches',
    reason: 'swapped-branches',
    concept: 'condition',
    prevalence: 0.07,
    strength: 1,
    rewrite: ({ block }) =>
      hasElse(block) ? [becomes({ ...block, bodies: block.bodies.toReversed() })] : [],
  },
  {
    id: 'same-branches',
    name: 'Fills both branches alike',
    reason: 'same-branches',
    concept: 'condition',
    prevalence: 0.29,
    strength: 1,
    rewrite: ({ block }) =>
      hasElse(block) ? block.bodies.map((body) => becomes({ ...block, bodies: [body, body] })) : [],
  },
  {
    id: 'else-is-other-turn',
    name: 'Thinks that “else” is for the other turn',
    reason: 'missing-block',
    concept: 'condition',
    prevalence: 0.08,
    strength: 1,
    rewrite({ block }) {
      const at = hasElse(block) ? block.bodies.findIndex(([first]) => hasRole(first, 'turn')) : -1;
      return at < 0
        ? []
        : [becomes({ ...block, bodies: block.bodies.with(1 - at, mirrored(block.bodies[at][0])) })];
    },
  },
  {
    id: 'test-mirrored',
    name: 'Confuses left and right in a test',
    reason: 'left-right',
    concept: 'condition',
    prevalence: 0.05,
    strength: 0.8,
    rewrite: ({ block }) => (hasTest(block) ? mirrored(block).map((other) => becomes(other)) : []),
  },
  {
    id: 'wrong-side',
    name: 'Tests the wrong side',
    reason: 'wrong-condition',
    concept: 'condition',
    prevalence: 0.27,
    strength: 0.86,
    rewrite(site) {
      const { block } = site;
      const mirror = mirrored(block).at(0);
      const others = hasTest(block) && !testsSquare(block) ? withOtherTests(site) : [];
      return others.filter(({ blocks }) => blocks[0].field !== mirror?.field);
    },
  },
  {
    id: 'wrong-test',
    name: 'Tests the wrong thing',
    reason: 'wrong-condition',
    concept: 'condition',
    prevalence: 0.2,
    strength: 0.7,
    rewrite: (site) => (testsSquare(site.block) ? withOtherTests(site) : []),
  },
  {
    id: 'while-for-until',
    name: 'Confuses “while” and “until”',
    reason: 'wrong-condition',
    concept: 'loop',
    prevalence: 0.15,
    strength: 1,
    rewrite: ({ block }) =>
      hasTest(block) && isLoop(block)
        ? [becomes({ ...block, type: block.type === 'while' ? 'until' : 'while' })]
        : [],
  },
  {
    id: 'no-test',
    name: 'Acts without looking',
    reason: 'needs-condition',
    concept: 'condition',
    prevalence: 0.14,
    strength: 1,
    rewrite: ({ block }) =>
      isBranch(block) ? [{ blocks: block.bodies.flat(), weight: hasElse(block) ? 0.2 : 1 }] : [],
  },
  {
    id: 'branch-edge',
    name: 'Puts a block on the wrong side of an “if”',
    reason: 'loop-boundary',
    concept: 'condition',
    prevalence: 0.2,
    strength: 0.8,
    rewrite(site) {
      const { block, following } = site;
      if (isBranch(block))
        return hasElse(block) ? lettingOut(site) : [...takingIn(site), ...lettingOut(site)];
      const [next] = following;
      const isBeforeIf = block.bodies.length === 0 && isBranch(next) && !hasElse(next);
      return isBeforeIf
        ? [
            [block, ...next.bodies[0]],
            [...next.bodies[0], block],
          ].map((body) => ({ blocks: [holding(next, body)], takes: 1 }))
        : [];
    },
  },
  {
    id: 'loop-in-branch',
    name: 'Puts the loop inside the condition',
    reason: 'loop-boundary',
    concept: 'condition',
    prevalence: 0.06,
    strength: 1,
    rewrite({ block }) {
      const branch = isLoop(block) ? block.bodies[0].at(-1) : undefined;
      if (!branch || !isBranch(branch)) return [];
      return branch.bodies.map((body, at) =>
        becomes(...block.bodies[0].slice(0, -1), {
          ...branch,
          bodies: branch.bodies.with(at, [holding(block, body)]),
        }),
      );
    },
  },
];
