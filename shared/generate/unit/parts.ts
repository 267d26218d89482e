import { isBranch, isLoop, isSameHead, roleOf, type Role } from '../../language/blocks';
import { definitionsOf } from '../../language/functions';
import { distinctPrograms } from '../../language/print';
import { allBlocks, findFollowedFinal, makeBlock, type Block, type Program } from '../../language/program';
import { ideasOf, innerBlocks, isTestLoop, withoutFunctions, type Idea } from './ideas';

/** What a target solution is made of. Smaller programs are built from these, so that they lead up to it. */
interface Parts {
  readonly step: Block;
  /** A step round a corner, and one round the opposite corner. */
  readonly corner: Program;
  readonly cornerBack: Program;
  readonly works: Program;
  /** What has to be done on the last square, if anything. */
  readonly finish: Program;
  readonly loops: Program;
  readonly branches: Program;
  readonly functions: Program;
}

function partsOf(target: Program): Parts {
  const blocks = allBlocks(withoutFunctions(target));
  const withRole = (role: Role): Block[] =>
    blocks
      .filter((block) => roleOf(block) === role)
      .filter((block, index, all) => all.findIndex((other) => isSameHead(other, block)) === index);
  const [step = makeBlock('move'), ...otherSteps] = withRole('move');
  const isCompass = step.type === 'compass';
  const [turn = makeBlock('turn', 'left')] = withRole('turn');
  const across = makeBlock('compass', step.field === 'north' || step.field === 'south' ? 'east' : 'north');
  const works = withRole('work');
  return {
    step,
    corner: isCompass ? [otherSteps.at(0) ?? across] : [turn, step],
    cornerBack: isCompass ? [step] : [makeBlock('turn', turn.field === 'left' ? 'right' : 'left'), step],
    works,
    finish: works.slice(0, 1),
    loops: blocks.filter(isLoop),
    branches: blocks.filter(isBranch),
    functions: definitionsOf(target).map((block) => ({
      ...block,
      bodies: [withoutFunctions(block.bodies[0])],
    })),
  };
}

/** Keeps the blocks with bodies that `keeps` accepts. Any other gives way to its first body. */
function simplified(program: Program, keeps: (block: Block) => boolean = () => false): Program {
  return program.flatMap((block) =>
    block.bodies.length === 0 || keeps(block) ? [inside(block, keeps)] : simplified(block.bodies[0], keeps),
  );
}

function inside(block: Block, keeps?: (block: Block) => boolean): Block {
  return { ...block, bodies: block.bodies.map((body) => simplified(body, keeps)) };
}

const around = (loop: Block, ...body: Block[]): Block => ({ ...loop, bodies: [body] });
const repeat = (count: number, ...body: Block[]): Block => makeBlock('repeat', count, body);
const moves = (block: Block): boolean => innerBlocks(block).some((inner) => roleOf(inner) === 'move');
const byDepth = (blocks: Program): Block[] =>
  blocks.toSorted((a, b) => innerBlocks(a).length - innerBlocks(b).length);

/** The ways to make a whole program of one block: it may need a square to start from, or one to end on. */
function asPrograms({ step, finish }: Parts, block: Block): Program[] {
  const doesWork = innerBlocks(block).some((inner) => roleOf(inner) === 'work');
  if (doesWork) return moves(block) && isLoop(block) ? [[block], [step, block]] : [[step, block]];
  return isLoop(block)
    ? [[block, ...finish]]
    : [
        [step, block, step, ...finish],
        [step, block, step, step, ...finish],
      ];
}

/** A loop of the target with only actions in it, and then with the plainest bodies. */
function loopsAlone(parts: Parts, loops: Program): Program[] {
  const { step, finish } = parts;
  const own = byDepth(loops).filter(({ bodies: [body] }) => body.length === 1 && body[0].bodies.length === 0);
  const plain = loops.flatMap((loop) => {
    const counted = loop.type === 'repeat' ? repeat(5) : loop;
    return [around(counted, step), around(counted, step, ...finish), inside(loop)];
  });
  return [...own, ...plain].flatMap((loop) => asPrograms(parts, loop));
}

function branchesAlone(parts: Parts, type: string): Program[] {
  const branches = byDepth(parts.branches).filter((branch) => branch.type === type);
  return branches.flatMap((branch) => asPrograms(parts, inside(branch)));
}

/** For each idea, programs that show it with little else, best first. A grid may exist for only some. */
const EXAMPLES_OF: Readonly<Record<Idea, (parts: Parts) => Program[]>> = {
  steps: ({ step, corner, finish }) => [
    finish.length > 0 ? [step, step, ...finish] : [step, step, ...corner],
    finish.length > 0 ? [step, ...finish] : [step, step],
  ],
  work: ({ step, corner, works }) => [[step, works[0], ...corner, works.at(1) ?? works[0]]],
  count: (parts) =>
    loopsAlone(
      parts,
      parts.loops.filter(({ type }) => type === 'repeat'),
    ),
  goalLoop: (parts) =>
    loopsAlone(
      parts,
      parts.loops.filter(({ type }) => type === 'repeat until goal'),
    ),
  testLoop: (parts) => loopsAlone(parts, parts.loops.filter(isTestLoop)),
  pattern(parts) {
    const { loops, step, corner, cornerBack, finish } = parts;
    const own = byDepth(loops).filter((loop) => innerBlocks(loop).every(({ bodies }) => bodies.length === 0));
    const plain = loops.flatMap((loop) => [
      around(loop, step, ...finish),
      around(loop, ...corner, ...cornerBack, ...finish),
    ]);
    return [...own, ...plain].flatMap((loop) => asPrograms(parts, loop));
  },
  aroundLoop: ({ loops, step, corner, finish }) =>
    byDepth(loops).flatMap((loop) => {
      const line = around(loop.type === 'repeat' ? repeat(4) : loop, step);
      return [
        [line, ...corner, ...finish],
        [step, ...corner.slice(0, -1), line, ...finish],
      ];
    }),
  twoLoops: ({ loops, step, corner, finish }) =>
    byDepth(loops).map((loop) => {
      const [first, second] = loop.type === 'repeat' ? [repeat(3), repeat(5)] : [loop, loop];
      return [around(first, step), ...corner.slice(0, -1), around(second, ...corner.slice(-1)), ...finish];
    }),
  nestedLoop: (parts) =>
    byDepth(parts.loops).flatMap((loop) => {
      const inner = innerBlocks(loop).find(isLoop);
      if (!inner) return [];
      const plain = around(loop, around(inner, parts.step), ...parts.finish, ...parts.corner.slice(0, 1));
      const working = moves(inner) ? [] : [around(loop, parts.step, inside(inner))];
      return [...working, plain, inside(loop, isLoop)].flatMap((nested) => asPrograms(parts, nested));
    }),
  branch: (parts) => branchesAlone(parts, 'if'),
  twoBranches: (parts) => branchesAlone(parts, 'if else'),
  branchInLoop: (parts) =>
    byDepth(parts.loops).flatMap((loop) =>
      byDepth(innerBlocks(loop).filter(isBranch))
        .map((branch) => around(loop, ...(moves(branch) ? [] : [parts.step]), inside(branch)))
        .flatMap((checking) => asPrograms(parts, checking)),
    ),
  nestedBranch: (parts) =>
    byDepth(parts.branches).flatMap((branch) => asPrograms(parts, inside(branch, isBranch))),
  function: ({ functions, step, corner, cornerBack, finish }) =>
    functions.flatMap((own) => {
      const call = makeBlock('call', own.field);
      return [inside(own), around(own, ...corner, ...cornerBack, ...finish)].flatMap((definition) => [
        [definition, call, step, call, step, step, call],
        [definition, step, call, ...corner, call, step, call],
      ]);
    }),
};

/** Programs that show one of the target's ideas, with the fewest others that are still to come. */
export function programsShowing(idea: Idea, target: Program, met: readonly Idea[]): Program[] {
  const programs = EXAMPLES_OF[idea](partsOf(target)).filter(
    (program) => !findFollowedFinal(program) && ideasOf(program).includes(idea),
  );
  const unmet = (program: Program): number =>
    ideasOf(program).filter((other) => other !== 'aroundLoop' && !met.includes(other)).length;
  return distinctPrograms(programs).sort((a, b) => unmet(a) - unmet(b));
}
