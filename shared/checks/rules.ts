import { findUnmetRequirement, type Task } from '../task/task';
import { findBrokenLimit, isOffered } from '../task/toolbox';
import { headText } from '../language/blocks';
import { findMissingLock } from '../language/locks';
import { hasLock, listBlocks } from '../language/program';
import { describeRequirement } from '../solver/describe';
import { countBlocks, type Finding, type Listed } from './finding';

/** Holds a program to the toolbox and the limits, and points at the first block too many. */
export function checkLimits(
  task: Task,
  { program, name, place }: Listed,
  severity: Finding['severity'],
): Finding[] {
  const broken = findBrokenLimit(task, program);
  if (!broken) return [];
  const limit = broken === 'total' ? (task.blockLimit ?? Infinity) : broken.most;
  const counted = listBlocks(program).filter(({ block }) => broken === 'total' || broken.matches(block));
  const { block, path } = counted[limit];
  // A limit on what the toolbox leaves out of a type has no name that an author wrote.
  const kind = broken === 'total' || broken.field === null ? headText(block) : broken.name;
  const message =
    broken === 'total'
      ? `${name} has ${countBlocks(counted.length)}, but the block limit is ${limit}.`
      : limit === 0 && !isOffered(task, block)
        ? `${name} uses “${kind}”, which is not in the toolbox.`
        : `${name} has ${counted.length} of “${kind}”, but a learner can use only ${limit}.`;
  return [{ severity, code: 'breaks-limit', message, ...place, path }];
}

export function checkLocks(
  task: Task,
  { program, name, place }: Listed,
  severity: Finding['severity'],
): Finding[] {
  const block = findMissingLock(program, task.start);
  if (!block) return [];
  const message =
    hasLock(block, 'undeletable') && !hasLock(block, 'unmovable')
      ? `${name} lacks a “${headText(block)}” that the start code does not let a learner delete.`
      : `${name} does not keep “${headText(block)}” where the start code locks it.`;
  return [{ severity, code: 'drops-lock', message, ...place }];
}

/** Hints would ask for a count that a learner cannot choose. */
export function checkCounts(task: Task, { program, name, place }: Listed): Finding[] {
  const given = listBlocks(task.start).map(({ block }) => block.field);
  const odd = listBlocks(program).find(
    ({ block: { field } }) =>
      typeof field === 'number' && task.counts && ![...task.counts, ...given].includes(field),
  );
  if (!odd) return [];
  const message = `${name} uses “${headText(odd.block)}”, but the repeat block does not offer that count.`;
  return [{ severity: 'error', code: 'breaks-limit', message, ...place, path: odd.path }];
}

export function checkRequirements(task: Task, { program, name, place }: Listed): Finding[] {
  const unmet = findUnmetRequirement(task, program);
  if (!unmet) return [];
  const message = `${name} does not use ${describeRequirement(unmet)}, which the task requires.`;
  return [{ severity: 'error', code: 'lacks-required', message, ...place }];
}
