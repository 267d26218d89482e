import { LIMITS } from '../limits';
import { idealSize, type Task } from '../task/task';
import { isSameProgram, type Program } from '../language/program';
import { Budget } from './budget';
import { findRuleObstacle, type Obstacle } from './obstacle';
import { findObviousObstacle } from './obvious-obstacle';
import { Strategy } from './strategy';
import { Winners } from './winners';

export interface SolveOptions {
  /** The longest to search. It sets an amount of work that most machines do in a fraction of that time. */
  readonly milliseconds?: number;
  /** Ignores the clock, so that even a very slow machine gives the same result. */
  readonly reproducible?: boolean;
}

export interface Solved {
  /** A few programs of the smallest size found, the most natural first. */
  readonly solutions: Program[];
  readonly provedShortest: boolean;
  /** Why there are none, if there are none. */
  readonly obstacle?: Obstacle;
}

const DEFAULT_MILLISECONDS = 8000;
const WORK_PER_MILLISECOND = 5000;
const QUICK_WORK = 1_000_000;
const SOLUTIONS_KEPT = 5;

/** The shortest programs that the toolbox, limits and locks allow. The listed solutions and the ideal play no part. */
export function solveTask(
  task: Task,
  { milliseconds = DEFAULT_MILLISECONDS, reproducible }: SolveOptions = {},
): Solved {
  const deadline = reproducible ? Infinity : Date.now() + milliseconds;
  const work = milliseconds * WORK_PER_MILLISECOND;
  const obstacle = findObviousObstacle(task);
  if (obstacle) return { solutions: [], provedShortest: false, obstacle };

  const solve = (variant: Task, largest: number, share: number): Solved & { isCertain: boolean } => {
    const winners = new Winners(variant, largest);
    const strategy = new Strategy(variant, winners);
    strategy.search(new Budget(work * share, deadline));
    const isCertain = strategy.isProved;
    const solutions = winners.programs.slice(0, SOLUTIONS_KEPT);
    return { solutions, provedShortest: isCertain && solutions.length > 0, isCertain };
  };
  const { isCertain, ...solved } = solve(task, LIMITS.programBlocks, 1);
  if (solved.solutions.length > 0) return solved;
  return {
    ...solved,
    obstacle: findRuleObstacle(task, isCertain, (variant) => solve(variant, Infinity, 0.1)),
  };
}

/** Up to `most` programs that count as solved and are not listed, shortest first. Quick, and the same every time. */
export function findSolvedPrograms(task: Task, most: number): Program[] {
  const winners = new Winners(task, Math.min(idealSize(task), LIMITS.programBlocks), { keepsLonger: true });
  new Strategy(task, winners).search(new Budget(QUICK_WORK), task.solutions);
  return winners.programs
    .filter((program) => !task.solutions.some((listed) => isSameProgram(listed, program)))
    .slice(0, most);
}
