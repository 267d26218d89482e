import { isBranch, isLoop, roleOf } from '../../language/blocks';
import { conceptsOf } from '../../language/concepts';
import { findDefinition, isCall, mainOf } from '../../language/functions';
import { allBlocks, type Block, type Program } from '../../language/program';

/** What a unit can teach, finer than the concepts. None builds on a later one. Each has a `title.` and an `idea.` message. */
export const IDEAS = [
  'steps',
  'work',
  'count',
  'goalLoop',
  'testLoop',
  'pattern',
  'aroundLoop',
  'twoLoops',
  'nestedLoop',
  'branch',
  'twoBranches',
  'branchInLoop',
  'nestedBranch',
  'function',
] as const;
export type Idea = (typeof IDEAS)[number];

/** These bring in no new block or nesting, so a short unit does without them, the first one first. */
export const MINOR_IDEAS: readonly Idea[] = ['twoLoops', 'aroundLoop', 'work', 'pattern'];

export const isMajor = (idea: Idea): boolean => !MINOR_IDEAS.includes(idea);

export const innerBlocks = (block: Block): Block[] => allBlocks(block.bodies.flat());

/** The main program with each function written out where it is called. A call within its own function is dropped. */
export function withoutFunctions(program: Program): Program {
  const expand = (blocks: Program, open: readonly number[]): Program =>
    blocks.flatMap((block) => {
      if (!isCall(block)) return [{ ...block, bodies: block.bodies.map((body) => expand(body, open)) }];
      const called = findDefinition(program, block.field);
      return called < 0 || open.includes(called) ? [] : expand(program[called].bodies[0], [...open, called]);
    });
  return expand(mainOf(program), []);
}

export function ideasOf(program: Program): Idea[] {
  const concepts = conceptsOf(program);
  const main = withoutFunctions(program);
  const blocks = allBlocks(main);
  const loops = blocks.filter(isLoop);
  const has: Record<Idea, boolean> = {
    steps: true,
    work: blocks.some((block) => roleOf(block) === 'work'),
    count: loops.some(({ type }) => type === 'repeat'),
    goalLoop: loops.some(({ type }) => type === 'repeat until goal'),
    testLoop: loops.some(isTestLoop),
    pattern: loops.some(({ bodies: [body] }) => body.length > 1),
    aroundLoop: [main, ...blocks.flatMap(({ bodies }) => bodies)].some(
      (sequence) => sequence.some(isLoop) && !sequence.every(isLoop),
    ),
    twoLoops: main.filter(isLoop).length > 1,
    nestedLoop: concepts.has('nested loop'),
    branch: blocks.some(({ type }) => type === 'if'),
    twoBranches: blocks.some(({ type }) => type === 'if else'),
    branchInLoop: loops.some((loop) => innerBlocks(loop).some(isBranch)),
    nestedBranch: concepts.has('nested condition'),
    function: concepts.has('function'),
  };
  return IDEAS.filter((idea) => has[idea]);
}

export function isTestLoop({ type }: Block): boolean {
  return type === 'while' || type === 'until';
}
