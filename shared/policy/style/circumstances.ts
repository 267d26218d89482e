import { isBranch, isLoop, roleOf } from '../../language/blocks';
import type { Assessment } from '../candidates/assessment';
import { countEmptyBodies } from '../targets/shape';
import type { MeasuredProgram } from '../targets/measured-program';

/** All but two of the programs that teachers rated are no larger. */
const LARGEST_RATED = 9;

/** Facts about a program and its run. They decide how much each trait of an edit counts. */
const FACTS: Readonly<Record<string, (assessment: Assessment) => boolean>> = {
  always: () => true,
  'lacks loop': ({ target, blocks }) =>
    target.heads.some(isLoop) && !blocks.some(({ block }) => isLoop(block)),
  unfinished: ({ emptyBodies }) => emptyBodies > 0,
  'rightly begun': ({ prefix, size }) => prefix === size,
  'on route': ({ run }) => run.outcome === 'stopped' && run.endProgress === run.progress,
  crashed: ({ run }) => run.outcome === 'crashed',
  won: ({ run }) => run.outcome === 'won',
  'no progress': ({ run }) => run.progress === 0,
  'too short': ({ size, target }) => size < target.size,
  'too long': ({ size, target }) => size > target.size,
  'far too long': ({ size, target }) => size > target.size + 1,
};

/** Teachers follow the run in a fixed route, and the structure in a program that senses its way. */
const TASK_KINDS = ['route', 'looping route', 'sensing'] as const;
const TESTS = Object.values(FACTS);

export const CIRCUMSTANCES: readonly string[] = ['any', ...TASK_KINDS].flatMap((kind) =>
  Object.keys(FACTS).map((fact) => `${kind}: ${fact}`),
);

export function taskKindOf({ target }: Assessment): (typeof TASK_KINDS)[number] {
  return target.heads.some(isBranch) ? 'sensing' : target.heads.some(isLoop) ? 'looping route' : 'route';
}

/** One number for each of CIRCUMSTANCES: 1 where it holds. */
export function circumstancesOf(assessment: Assessment): Float32Array {
  const values = new Float32Array(CIRCUMSTANCES.length);
  const offset = TESTS.length * (1 + TASK_KINDS.indexOf(taskKindOf(assessment)));
  TESTS.forEach((holds, index) => {
    values[index] = values[offset + index] = Number(holds(assessment));
  });
  return values;
}

/** Teachers have rated finished programs that lose, on single mazes with no counted loop and no function. */
export function isLikeRated({ program, target, run, size }: MeasuredProgram): boolean {
  const isPlainMaze = run.grid.items.length === 0 && !run.grid.isOneOfSeveral;
  const isPlainTask = target.heads.every((head) => roleOf(head) !== 'count' && roleOf(head) !== 'function');
  const isRatedKind = target.heads.some(isBranch) || !target.heads.some(isLoop);
  return (
    isPlainMaze &&
    isPlainTask &&
    isRatedKind &&
    countEmptyBodies(program) === 0 &&
    run.outcome !== 'won' &&
    size <= LARGEST_RATED
  );
}
