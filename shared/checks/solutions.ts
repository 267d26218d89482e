import type { TaskFile } from '../task/task-file';
import { LIMITS } from '../limits';
import { isDefinition } from '../language/functions';
import { findWinner } from '../solver/query';
import { idealSize, wins, type Task } from '../task/task';
import { fingerprintOf } from '../task/fingerprint';
import { parseProgram } from '../language/parse';
import { printProgram } from '../language/print';
import { sizeOf, type Program } from '../language/program';
import { solveTask, type Solved } from '../solver/solve';
import type { Obstacle } from '../solver/obstacle';
import { findGridObstacle } from '../solver/obvious-obstacle';
import { countBlocks, type Finding, type Listed } from './finding';
import { checkCounts, checkLimits, checkLocks, checkRequirements } from './rules';
import { checkRun } from './runs';

const FUNCTION_WORK = 15_000_000;
const MOST_REMEMBERED = 200;

const remembered = new Map<string, Solved>();

/** A blank solution is no solution, but it keeps its number. */
export function listSolutions(file: TaskFile): Listed[] {
  return (file.solutions ?? [])
    .map((text, index): Listed => ({
      program: parseProgram(text),
      name: `Solution ${index + 1}`,
      place: { field: 'solutions', index },
    }))
    .filter(({ program }) => program.length > 0);
}

/** The task with the solver's solution if it lists none, and every error that stands in the way of solving it. */
export function settleSolutions(task: Task, listed: readonly Listed[]): { task: Task; errors: Finding[] } {
  if (wins(task, [])) return { task, errors: [nothingToDo(task)] };
  if (listed.length > 0) {
    const errors = checkListed(task, listed);
    // Nobody writes a prediction's solution, so the author need not keep one up to date.
    if (errors.length > 0 && task.exercise === 'predict')
      return settleSolutions({ ...task, solutions: [] }, []);
    // Where a grid cannot be won, that is the news, and not how each solution fails on it.
    const obstacle = errors.length > 0 ? findGridObstacle(task) : undefined;
    return { task, errors: obstacle ? [toFinding(obstacle)] : errors };
  }

  const { solutions, provedShortest, obstacle } = solveOnce(task);
  if (obstacle) return { task, errors: [toFinding(obstacle)] };
  const shortest = `the shortest solution${provedShortest ? '' : ' found'}`;
  return {
    task: { ...task, solutions: solutions.slice(0, 1) },
    errors: checkIdealReachable(task, sizeOf(solutions[0]), shortest),
  };
}

/** The checks, training and the play-test each ask about the same task, some more than once, and a search can take seconds. */
function solveOnce(task: Task): Solved {
  const key = [fingerprintOf(task), ...task.milestones.map((program) => printProgram(program))].join();
  let solved = remembered.get(key);
  if (!solved) {
    const calling = solveWithGivenFunctions(task);
    solved = calling
      ? { solutions: [calling], provedShortest: false }
      : solveTask(task, { reproducible: true });
    if (remembered.size === MOST_REMEMBERED) remembered.clear();
    remembered.set(key, solved);
  }
  return solved;
}

/** Start code that holds a function is meant to be solved with it, even where that is not the shortest way. */
function solveWithGivenFunctions(task: Task): Program | undefined {
  if (!task.start.some(isDefinition) || task.requires.includes('function')) return undefined;
  const largest = Math.min(idealSize(task), LIMITS.programBlocks);
  return findWinner({ ...task, requires: [...task.requires, 'function'] }, { largest, work: FUNCTION_WORK })
    .program;
}

function nothingToDo({ world, grids: [{ items }] }: Task): Finding {
  const needsGoal = world.totals !== undefined && items.length > 0;
  const remedy = needsGoal
    ? `Set a goal for ${world.totals?.join(' or ')}`
    : world.hasAfter
      ? 'Draw how the grid must be left'
      : 'Put something on the grid';
  const message = `A program with no blocks already wins, so a learner has nothing to do. ${remedy}.`;
  return { severity: 'error', code: 'nothing-to-do', message, field: needsGoal ? 'goals' : 'maze' };
}

function toFinding({ proved, ...rest }: Obstacle): Finding {
  const code =
    rest.field === 'maze' || rest.field === 'goals'
      ? 'unreachable-goal'
      : proved
        ? 'unsolvable'
        : 'no-solution-found';
  return { severity: 'error', code, ...rest };
}

function checkListed(task: Task, listed: readonly Listed[]): Finding[] {
  const faults = listed.map((solution) => [
    ...checkRun(task, solution),
    ...checkLimits(task, solution, 'error'),
    ...checkCounts(task, solution),
    ...checkLocks(task, solution, 'error'),
    ...checkRequirements(task, solution),
  ]);
  const sound = listed.filter((_, index) => faults[index].length === 0);
  const tooLong = sound.filter(({ program }) => sizeOf(program) > (task.idealBlocks ?? Infinity));
  if (sound.length > 0 && tooLong.length === sound.length) {
    const { program, name } = sound.reduce((a, b) => (sizeOf(b.program) < sizeOf(a.program) ? b : a));
    return [...faults.flat(), ...checkIdealReachable(task, sizeOf(program), name.toLowerCase())];
  }
  return faults.flat().concat(
    tooLong.map(({ program, name, place }) => ({
      severity: 'error',
      code: 'solution-too-long',
      message: `${name} has ${countBlocks(sizeOf(program))}, but the ideal is ${task.idealBlocks}, so it would not count as solved. Remove it, or raise the ideal.`,
      ...place,
    })),
  );
}

function checkIdealReachable({ idealBlocks = Infinity }: Task, size: number, name: string): Finding[] {
  if (size <= idealBlocks) return [];
  const message = `The ideal is ${countBlocks(idealBlocks)}, but ${name} has ${size}, so it would not count as solved. Raise the ideal to ${size}.`;
  return [{ severity: 'error', code: 'ideal-too-low', message, field: 'idealBlocks' }];
}
