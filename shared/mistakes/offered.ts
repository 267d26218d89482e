import { getOrCreate } from '../collections';
import { BLOCKS, type Head } from '../language/blocks';
import { testOf } from '../language/tests';
import type { Task } from '../task/task';
import { placeableHeads } from '../task/toolbox';

const known = new WeakMap<Task, readonly Head[]>();

/** The blocks that a learner can pick. Simulated ones ask so often that it is remembered. */
export function offeredHeads(task: Task): readonly Head[] {
  return getOrCreate(known, task, () => placeableHeads(task));
}

/** Whether the block asks about anything but the paths around. */
export function testsSquare(head: Head | undefined): boolean {
  const test = head && BLOCKS[head.type].fields === 'test' ? testOf(head.field) : undefined;
  return test !== undefined && test.sensor.side === undefined;
}
