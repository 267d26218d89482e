import { BLOCKS, type Head } from '../language/blocks';
import { testOf } from '../language/tests';
import { describeCell } from '../world/terrain';
import { LIMITS } from '../limits';
import { findUnmetRequirement, type Task } from '../task/task';
import { findBrokenLimit, countMatching } from '../task/toolbox';
import { hasLock, listBlocks, sizeOf, type Path, type Program } from '../language/program';
import { describeRequirement, type GridPlace } from './describe';
import { availableHeads, withoutLimits } from './needs';

/** Why the solver has no solution to give. */
export interface Obstacle extends GridPlace {
  /** False if the search ran out of time, so that there may be a solution after all. */
  readonly proved: boolean;
  /** The field of the task file to look at. */
  readonly field:
    | 'maze'
    | 'goals'
    | 'requires'
    | 'requiredBlocks'
    | 'toolbox'
    | 'start'
    | 'limits'
    | 'blockLimit'
    | 'solutions';
  readonly message: string;
  /** A block of the start code. */
  readonly path?: Path;
}

type Solve = (task: Task) => { readonly solutions: readonly Program[]; readonly provedShortest: boolean };

/** Lifts one kind of rule after another, and names the first whose lifting gives a solution. */
export function findRuleObstacle(task: Task, proved: boolean, solve: Solve): Obstacle {
  const opening = proved ? 'There is no solution' : 'In the time allowed, no solution was found';
  const advice = proved ? '' : ' If you know a solution, list it.';
  const blame = (field: Obstacle['field'], cause: string): Obstacle => ({
    proved,
    field,
    message: `${opening}${cause}.${advice}`,
  });

  const anySize = { ...task, blockLimit: undefined };
  const {
    solutions: [longer],
    provedShortest,
  } = solve(anySize);
  if (longer) {
    const needs = `The shortest ${provedShortest ? 'solution' : 'found'} has ${sizeOf(longer)} blocks`;
    return sizeOf(longer) > LIMITS.programBlocks
      ? blame(
          'toolbox',
          ` within the limit of ${LIMITS.programBlocks} blocks. ${needs}, so shorten the path or add a loop to the toolbox`,
        )
      : blame('blockLimit', ` within the block limit of ${task.blockLimit}. ${needs}`);
  }
  if (task.requires.length + task.requiredBlocks.length > 0) {
    const [plain] = solve({ ...anySize, requires: [], requiredBlocks: [] }).solutions;
    const unmet = plain && findUnmetRequirement(task, plain);
    if (unmet) {
      const field = typeof unmet === 'string' ? 'requires' : 'requiredBlocks';
      return blame(field, ` that uses ${describeRequirement(unmet)}, as the task requires`);
    }
  }
  const [unlimited] = solve(withoutLimits(task)).solutions;
  const limit = unlimited && findBrokenLimit(anySize, unlimited);
  if (limit && limit !== 'total') {
    const uses = `The shortest solution found without it has ${countMatching(unlimited, limit)}`;
    return blame(
      limit.name in task.limits ? 'limits' : 'toolbox',
      ` within the limit of ${limit.most} for “${limit.name}”. ${uses}`,
    );
  }
  const varying = describeVarying(task);
  if (varying && !canTest(task))
    return blame(
      'toolbox',
      `: ${varying}, but the toolbox has no block that can test for it, such as an “if”`,
    );
  const lock = listBlocks(task.start).find(({ block }) => hasLock(block, 'undeletable'));
  return lock
    ? { ...blame('start', ' that keeps the locked blocks of the start code'), path: lock.path }
    : blame('solutions', '');
}

function canTest(task: Task): boolean {
  const isOfUse = ({ field }: Head): boolean => {
    const sensor = testOf(field)?.sensor;
    // The grids of one drawing have the same paths.
    return sensor?.side === undefined || task.grids.some(({ drawing }) => drawing > 0);
  };
  return availableHeads(task).some((head) => BLOCKS[head.type].fields === 'test' && isOfUse(head));
}

/** What differs between the grids, if there are several. */
function describeVarying({ grids }: Task): string | undefined {
  const unknown = grids
    .flatMap(({ items }) => items)
    .find((item) => item.isKindUnknown || item.isAmountUnknown);
  if (unknown)
    return `${unknown.isKindUnknown ? 'what lies' : 'the amount'} at ${describeCell(unknown)} is unknown`;
  return grids.length > 1 ? 'the way differs from grid to grid' : undefined;
}
