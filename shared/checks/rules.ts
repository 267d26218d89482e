import { findBrokenLimit, keepsLocks, limitOf, type Task } from '../maze/task';
import { headText } from '../program/blocks';
import { countLocksKept, lockSkeleton } from '../program/locks';
import { countOf, listBlocks, sizeOf, type Block, type Program } from '../program/program';
import { countBlocks, type Finding, type Listed } from './finding';

/** Holds a program to the toolbox and the limits, and points at the first block too many. */
export function checkLimits(
  task: Task,
  { program, name, place }: Listed,
  severity: Finding['severity'],
): Finding[] {
  const broken = findBrokenLimit(task, program);
  if (!broken) return [];
  const limit = broken === 'total' ? (task.blockLimit ?? Infinity) : limitOf(task, broken);
  const { path } = listBlocks(program).filter(({ block }) => broken === 'total' || block.type === broken)[
    limit
  ];
  const message =
    broken === 'total'
      ? `${name} has ${countBlocks(sizeOf(program))}, but the block limit is ${limit}.`
      : limit === 0 && !task.toolbox.includes(broken)
        ? `${name} uses “${broken}”, which is not in the toolbox.`
        : `${name} has ${countOf(program, broken)} of “${broken}”, but a learner can use only ${limit}.`;
  return [{ severity, code: 'breaks-limit', message, ...place, path }];
}

export function checkLocks(
  task: Task,
  { program, name, place }: Listed,
  severity: Finding['severity'],
): Finding[] {
  if (keepsLocks(task, program)) return [];
  // The block to name is the first, in reading order, that cannot be kept together with those before it.
  const skeleton = lockSkeleton(task.start);
  const [{ block }] = listBlocks(skeleton).filter(
    (_, index) => countLocksKept(program, firstBlocks(skeleton, index + 1)) <= index,
  );
  const message = `${name} does not keep “${headText(block)}” where the start code locks it.`;
  return [{ severity, code: 'drops-lock', message, ...place }];
}

function firstBlocks(program: Program, count: number): Program {
  let left = count;
  const take = (blocks: Program): Block[] =>
    blocks.flatMap((block) => (left-- > 0 ? [{ ...block, bodies: block.bodies.map(take) }] : []));
  return take(program);
}
