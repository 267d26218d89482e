import type { Concept } from '../language/concepts';
import type { Program } from '../language/program';
import type { Task } from '../task/task';
import { drawnGrids } from '../world/grid';
import { Budget } from './budget';
import { CONCEPT_NEEDS, typesFor } from './needs';
import { findObviousObstacle } from './obvious-obstacle';
import { Strategy } from './strategy';
import { Winners } from './winners';

/** A question about the programs that win every grid and keep to the task's rules. */
export interface Query {
  /** The most blocks that the program may have. */
  readonly largest: number;
  /** It must do without this concept, or without these blocks, given by their toolbox names. */
  readonly without?: Concept | readonly string[];
  /** Any program will do, so the search stops at the first. */
  readonly anySize?: boolean;
  /** In steps of the search, of which a machine does some twenty million in a second. */
  readonly work?: number;
  /** Further work, which goes first into trying every program. By default, a question about short programs gets some. */
  readonly proofWork?: number;
  /** Is told how much of the work was done. */
  readonly charge?: (spent: number) => void;
}

/** `no` is proved. `unknown`: the work ran out first. */
export type Reply =
  | { readonly answer: 'yes'; readonly program: Program }
  | { readonly answer: 'no' | 'unknown'; readonly program?: undefined };

/** Fit for a check that runs as an author edits. */
export const USUAL_WORK = 4_000_000;

const SHORT = 6;

/** Is there such a program? The same question always gets the same reply. A `yes` has the shortest that was found. */
export function findWinner(task: Task, query: Query): Reply {
  const {
    largest,
    without = [],
    anySize,
    work = USUAL_WORK,
    proofWork = largest <= SHORT ? work : 0,
    charge,
  } = query;
  const concept = typeof without === 'string' ? without : undefined;
  if (concept && task.requires.includes(concept)) return { answer: 'no' };
  // Nesting cannot be ruled out by banning blocks.
  const banned =
    typeof without !== 'string' ? without : CONCEPT_NEEDS[without].isNested ? [] : typesFor(task, without);
  const variant = {
    ...task,
    limits: { ...task.limits, ...Object.fromEntries(banned.map((name) => [name, 0])) },
  };
  // A few grids are enough to see what is obvious, and thousands would take longer than the search.
  const grids = [...new Set([...drawnGrids(task.grids), task.grids[task.grids.length - 1]])];
  if (findObviousObstacle({ ...variant, grids })) return { answer: 'no' };
  const winners = new Winners(variant, largest, {
    without: concept,
    stopsAtFirst: anySize,
    ignoresTies: true,
  });
  const strategy = new Strategy(variant, winners);
  const [proof, budget] = [new Budget(proofWork), new Budget(work)];
  if (proofWork > 0) strategy.searchBySize(proof);
  if (work > 0) strategy.search(budget, task.solutions);
  charge?.(work - budget.left + proofWork - proof.left);
  const program = winners.programs.at(0);
  return program ? { answer: 'yes', program } : { answer: strategy.isProved ? 'no' : 'unknown' };
}
