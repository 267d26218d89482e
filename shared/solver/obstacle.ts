import { LIMITS } from '../limits';
import { describeCell, isGoalReachable, type Cell } from '../world/terrain';
import { findBrokenLimit, limitOf, type Task } from '../task/task';
import { BLOCKS, BLOCK_TYPES, UNSET } from '../language/blocks';
import { lockSkeleton } from '../language/locks';
import { countOf, hasLock, listBlocks, sizeOf, type Path, type Program } from '../language/program';

/** Why the solver has no solution to give. */
export interface Obstacle {
  /** False if the search ran out of time, so that there may be a solution after all. */
  readonly proved: boolean;
  /** The field of the task file to look at. */
  readonly field: 'maze' | 'toolbox' | 'start' | 'limits' | 'blockLimit' | 'solutions';
  readonly message: string;
  readonly cell?: Cell;
  /** A block of the start code. */
  readonly path?: Path;
}

type Cause = Omit<Obstacle, 'proved'>;
type Solve = (task: Task) => { readonly solutions: readonly Program[]; readonly provedShortest: boolean };

export function findUnreachableGoal({ maze }: Task): Obstacle | undefined {
  if (isGoalReachable(maze)) return undefined;
  const message = `The goal at ${describeCell(maze.goal)} cannot be reached: no path leads to it from the start at ${describeCell(maze.start)}.`;
  return { proved: true, field: 'maze', message, cell: maze.goal };
}

/** What rules out every program, and takes no search to see. */
export function findPlainObstacle(task: Task, hasRoute: boolean): Obstacle | undefined {
  const cause = findUnreachableGoal(task) ?? (hasRoute ? findInLocks(task) : blameToolbox(task));
  return cause && { ...cause, proved: true };
}

function blameToolbox(task: Task): Cause {
  const canMove = BLOCK_TYPES.some(
    (type) => BLOCKS[type].behaviour.does === 'step' && limitOf(task, type) > 0,
  );
  const [need, lacking] = canMove ? ['a turn', 'turns'] : ['a step', 'moves'];
  const hasZeroLimit = task.toolbox.some((type) => task.limits[type] === 0);
  return {
    field: hasZeroLimit ? 'limits' : 'toolbox',
    message: `The way to the goal needs ${need}, but the ${hasZeroLimit ? 'limits allow' : 'toolbox has'} no block that ${lacking}.`,
    cell: task.maze.goal,
  };
}

function findInLocks(task: Task): Cause | undefined {
  const unset = listBlocks(task.start).find(
    ({ block }) => hasLock(block, 'undeletable') && hasLock(block, 'uneditable') && block.field === UNSET,
  );
  if (unset && task.rules === 'code.org') {
    const message = `A locked block in the start code has no ${unset.block.type === 'repeat' ? 'count' : 'choice'}, and a learner cannot give it one.`;
    return { field: 'start', message, path: unset.path };
  }
  const skeleton = lockSkeleton(task.start);
  const broken = findBrokenLimit(task, skeleton);
  if (!broken) return undefined;
  const limit = broken === 'total' ? 'the block limit' : `the limit for “${broken}”`;
  return {
    field: broken === 'total' ? 'blockLimit' : 'limits',
    message: `The locked blocks of the start code are already over ${limit}.`,
  };
}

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
  const anyNumber = {
    ...anySize,
    limits: {},
    toolbox: BLOCK_TYPES.filter((type) => task.toolbox.includes(type) || limitOf(task, type) > 0),
  };
  const [unlimited] = solve(anyNumber).solutions;
  const type = unlimited && findBrokenLimit(anySize, unlimited);
  if (type && type !== 'total') {
    const uses = `The shortest solution found without it has ${countOf(unlimited, type)}`;
    return blame(
      type in task.limits ? 'limits' : 'toolbox',
      ` within the limit of ${limitOf(task, type)} for “${type}”. ${uses}`,
    );
  }
  const lock = listBlocks(task.start).find(({ block }) => hasLock(block, 'undeletable'));
  return lock
    ? { ...blame('start', ' that keeps the locked blocks of the start code'), path: lock.path }
    : blame('solutions', '');
}
