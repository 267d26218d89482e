import { idealSize, type Task } from '../task/task';
import { BLOCKS, BLOCK_TYPES, isLoop, type BlockType } from '../language/blocks';
import { lockSkeleton } from '../language/locks';
import { printProgram } from '../language/print';
import { listBlocks, sizeOf, type Program } from '../language/program';
import { findShortestWithin } from '../solver/solve';
import { countBlocks, quoteProgram, type Finding, type Listed } from './finding';

const CONTAINERS = BLOCK_TYPES.filter((type) => BLOCKS[type].bodyCount > 0);
const LOOPS = CONTAINERS.filter((type) => isLoop({ type, field: null }));
const CONCEPTS = [
  { name: 'a loop', types: LOOPS },
  { name: 'an “if”', types: CONTAINERS.filter((type) => !LOOPS.includes(type)) },
];

/** Looks for programs that count as solved but are shorter than the author's, or skip what they teach. */
export function checkShortcuts(task: Task, listed: readonly Listed[]): Finding[] {
  const ownSize = Math.min(...task.solutions.map(sizeOf));
  const shortest = findShortestWithin(task, ownSize);
  const shortcuts = CONCEPTS.flatMap((concept) => findShortcut(task, listed, concept, ownSize));
  const flat = shortest.find((program) => !hasNestedLoop(program));
  if (shortcuts.length === 0 && flat && listed.length > 0 && task.solutions.every(hasNestedLoop)) {
    shortcuts.push(toShortcut(task, listed, 'a loop inside a loop', flat));
  }

  const [best] = shortest;
  if (!best || sizeOf(best) === ownSize || shortcuts.some(({ example }) => example === printProgram(best))) {
    return shortcuts;
  }
  const message = `A shorter program also works: ${quoteProgram(best)} has ${countBlocks(sizeOf(best))}, and your shortest has ${ownSize}.`;
  return [
    ...shortcuts,
    {
      severity: 'warning',
      code: 'shorter-solution',
      message,
      field: 'solutions',
      example: printProgram(best),
    },
  ];
}

/** A task teaches what all of its listed solutions use; with none listed, what its toolbox offers. */
function findShortcut(
  task: Task,
  listed: readonly Listed[],
  concept: (typeof CONCEPTS)[number],
  ownSize: number,
): Finding[] {
  const isTaught = (types: readonly BlockType[]): boolean =>
    listed.length > 0
      ? listed.every(({ program }) => findUse(program, types))
      : types.some((type) => task.toolbox.includes(type));
  const findWithout = (types: readonly BlockType[], name: string, largest: number): Finding[] => {
    if (!isTaught(types) || findUse(lockSkeleton(task.start), types)) return [];
    const limits = { ...task.limits, ...Object.fromEntries(types.map((type) => [type, 0])) };
    const [program] = findShortestWithin({ ...task, limits }, largest);
    const path = listed[0] && findUse(listed[0].program, types);
    return program ? [{ ...toShortcut(task, listed, name, program), ...(path && { path }) }] : [];
  };
  const withoutAny = findWithout(concept.types, concept.name, idealSize(task));
  if (withoutAny.length > 0 || listed.length === 0) return withoutAny;
  // One kind of loop in place of another matters only where it also saves blocks.
  const loops = concept.types.filter((type) => LOOPS.includes(type));
  return loops.flatMap((type) => findWithout([type], `“${type}”`, ownSize - 1));
}

function toShortcut(task: Task, listed: readonly Listed[], concept: string, program: Program): Finding {
  const size = sizeOf(program);
  const remedy = task.solutions.some((solution) => sizeOf(solution) < size)
    ? `set the ideal below ${size}`
    : 'limit a block';
  return {
    severity: 'warning',
    code: 'shortcut',
    message: `A learner can solve this without ${concept}: ${quoteProgram(program)} has ${countBlocks(size)} and counts as solved. To prevent it, change the maze or ${remedy}.`,
    ...(listed[0]?.place ?? { field: 'toolbox' }),
    example: printProgram(program),
  };
}

function findUse(program: Program, types: readonly BlockType[]): Finding['path'] {
  return listBlocks(program).find(({ block }) => types.includes(block.type))?.path;
}

function hasNestedLoop(program: Program): boolean {
  return listBlocks(program).some(({ block }) => isLoop(block) && findUse(block.bodies[0], LOOPS));
}
