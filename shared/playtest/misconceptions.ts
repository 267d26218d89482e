import { isLoop, roleOf, type Role } from '../language/blocks';
import { makeBlock, type Block, type Program } from '../language/program';
import type { Random } from '../random';

/** What a learner who holds it writes for a block that they mean, among the blocks around it. */
type Distortion = (block: Block, context: Context) => Program;

interface Context {
  readonly previous?: Block;
  readonly parent?: Block;
  readonly isLast: boolean;
  readonly random: Random;
}

/** A known mistake about what blocks do. It acts after reflection, since the learner thinks all is well. */
export interface KnownMisconception {
  readonly name: string;
  /** The share of learners who hold it. */
  readonly prevalence: number;
  /** The chance that it shows at each block. */
  readonly strength: number;
  readonly distort: Distortion;
}

const OPPOSITES: Readonly<Record<string, string>> = {
  left: 'right',
  right: 'left',
  east: 'west',
  west: 'east',
};
/** The step onto the goal is the hardest to overlook. */
const LEAVES_OUT_LAST_STEP = 0.25;
const MOVE = makeBlock('move');

const does = (block: Block | undefined, what: Role): boolean => block !== undefined && roleOf(block) === what;
const isMove = (block?: Block): boolean => does(block, 'move');
const mirrored = (block: Block): Block => ({ ...block, field: OPPOSITES[`${block.field}`] ?? block.field });

export const MISCONCEPTIONS: readonly KnownMisconception[] = [
  {
    name: 'Confuses left and right',
    prevalence: 0.1,
    strength: 0.6,
    distort: (block) => [block.bodies.length === 0 ? mirrored(block) : block],
  },
  {
    name: 'Thinks that a turn also steps',
    prevalence: 0.45,
    strength: 0.65,
    distort: (block, { previous, isLast, random }) =>
      isMove(block) && does(previous, 'turn') && (!isLast || random.next() < LEAVES_OUT_LAST_STEP)
        ? []
        : [block],
  },
  {
    name: 'Thinks that a move follows the path round a corner',
    prevalence: 0.14,
    strength: 0.33,
    distort: (block, { parent }) => (!does(block, 'turn') ? [block] : does(parent, 'branch') ? [MOVE] : []),
  },
  {
    name: 'Counts the square that it stands on',
    prevalence: 0.19,
    strength: 1,
    distort: (block, { previous, parent }) => {
      if (typeof block.field === 'number') return [{ ...block, field: block.field + 1 }];
      return isMove(block) && !previous && !parent ? [block, block] : [block];
    },
  },
  {
    name: 'Miscounts steps',
    prevalence: 0.08,
    strength: 0.33,
    distort: (block, { previous, random }) => {
      if (typeof block.field === 'number')
        return [{ ...block, field: Math.max(1, block.field + random.pick([-1, -1, 1])) }];
      return !isMove(block) ? [block] : isMove(previous) && random.next() < 0.5 ? [] : [block, block];
    },
  },
  {
    name: 'Puts a move before the condition',
    prevalence: 0.2,
    strength: 1,
    distort: (block, { previous, parent }) =>
      does(block, 'branch') && !previous && !does(parent, 'branch') ? [MOVE, block] : [block],
  },
  {
    name: 'Thinks that the loop needs a move of its own at the end',
    prevalence: 0.09,
    strength: 1,
    distort: (block, { previous, parent }) =>
      does(block, 'branch') && !previous && isLoop(parent) ? [block, MOVE] : [block],
  },
  {
    name: 'Swaps the branches',
    prevalence: 0.07,
    strength: 1,
    distort: (block) => [{ ...block, bodies: block.bodies.toReversed() }],
  },
  {
    name: 'Fills both branches alike',
    prevalence: 0.29,
    strength: 1,
    distort: (block, { random }) => {
      const body = random.pick(block.bodies);
      return [{ ...block, bodies: block.bodies.map(() => body) }];
    },
  },
  {
    name: 'Thinks that “else” is for the other turn',
    prevalence: 0.08,
    strength: 1,
    distort: (block) => {
      const at = block.bodies.findIndex(([first]) => does(first, 'turn'));
      if (at < 0) return [block];
      const turn = block.bodies[at][0];
      return [
        { ...block, bodies: block.bodies.map((body, index) => (index === at ? body : [mirrored(turn)])) },
      ];
    },
  },
  {
    name: 'Tests the wrong side',
    prevalence: 0.29,
    strength: 0.86,
    distort: (block, { random }) => {
      const others = ['ahead', 'left', 'right'].filter((side) => side !== block.field);
      return [does(block, 'branch') ? { ...block, field: random.pick(others) } : block];
    },
  },
  {
    name: 'Thinks that an “if” keeps checking without a loop',
    prevalence: 0.03,
    strength: 1,
    distort: (block) =>
      isLoop(block) && block.bodies[0].some((inner) => does(inner, 'branch')) ? block.bodies[0] : [block],
  },
  {
    name: 'Puts the loop inside the condition',
    prevalence: 0.06,
    strength: 1,
    distort: (block, { random }) => {
      const branch = isLoop(block) ? block.bodies[0].at(-1) : undefined;
      if (!branch || !does(branch, 'branch')) return [block];
      const at = random.below(branch.bodies.length);
      const bodies = branch.bodies.with(at, [{ ...block, bodies: [branch.bodies[at]] }]);
      return [...block.bodies[0].slice(0, -1), { ...branch, bodies }];
    },
  },
  {
    name: 'Thinks that a loop repeats what comes before it',
    prevalence: 0.12,
    strength: 1,
    distort: (block, { random }) => {
      if (!isLoop(block)) return [block];
      const [body] = block.bodies;
      if (body.length === 1 && body[0].bodies.length === 0) return [block];
      const outside = 1 + random.below(body.length);
      return [
        ...body.slice(0, outside),
        { ...block, bodies: [outside < body.length ? body.slice(outside) : [MOVE]] },
      ];
    },
  },
];

/** What is written for a program that is meant. Blocks that are locked, or `settled`, stay as they are. */
export function misconceive(
  program: Program,
  misconception: KnownMisconception,
  settled: ReadonlySet<Block>,
  random: Random,
  parent?: Block,
): Program {
  return program.flatMap((block, index) => {
    if (settled.has(block)) return block;
    const bodies = block.bodies.map((body) => misconceive(body, misconception, settled, random, block));
    const meant = bodies.length === 0 ? block : { ...block, bodies };
    const shows = !block.locks && random.next() < misconception.strength;
    return shows
      ? misconception.distort(meant, {
          previous: program[index - 1],
          parent,
          isLast: index + 1 === program.length,
          random,
        })
      : meant;
  });
}
