import { isBranch, isRepeating } from './shape';
import type { Scene } from './scene';

/** Facts about a program and its run. They decide how much each trait of an edit counts. */
const FACTS: Readonly<Record<string, (scene: Scene) => boolean>> = {
  always: () => true,
  'lacks loop': ({ goal, blocks }) =>
    goal.heads.some(isRepeating) && !blocks.some(({ block }) => isRepeating(block)),
  unfinished: ({ emptyBodies }) => emptyBodies > 0,
  'rightly begun': ({ prefix, size }) => prefix === size,
  'on route': ({ walk }) => walk.outcome === 'stopped' && walk.endProgress === walk.progress,
  crashed: ({ walk }) => walk.outcome === 'crashed',
  won: ({ walk }) => walk.outcome === 'won',
  'no progress': ({ walk }) => walk.progress === 0,
  'too short': ({ size, goal }) => size < goal.size,
  'too long': ({ size, goal }) => size > goal.size,
  'far too long': ({ size, goal }) => size > goal.size + 1,
};

/** Teachers follow the run in a fixed route, and the structure in a program that senses its way. */
const TASK_KINDS = ['route', 'looping route', 'sensing'] as const;
const TESTS = Object.values(FACTS);

export const CIRCUMSTANCES: readonly string[] = ['any', ...TASK_KINDS].flatMap((kind) =>
  Object.keys(FACTS).map((fact) => `${kind}: ${fact}`),
);

export function taskKindOf({ goal }: Scene): (typeof TASK_KINDS)[number] {
  return goal.heads.some(isBranch) ? 'sensing' : goal.heads.some(isRepeating) ? 'looping route' : 'route';
}

/** One number for each of CIRCUMSTANCES: 1 where it holds. */
export function circumstancesOf(scene: Scene): Float32Array {
  const values = new Float32Array(CIRCUMSTANCES.length);
  const offset = TESTS.length * (1 + TASK_KINDS.indexOf(taskKindOf(scene)));
  TESTS.forEach((holds, index) => {
    values[index] = values[offset + index] = Number(holds(scene));
  });
  return values;
}
