import TinyQueue from 'tinyqueue';
import { Aligner } from '../edits/alignment';
import { outlineOf } from '../edits/outline';
import { findEdit } from '../edits/legal';
import { isSolved, type Task } from '../task/task';
import { findBrokenLimit } from '../task/toolbox';
import { lockSkeleton } from '../language/locks';
import { parseProgram } from '../language/parse';
import { printProgram } from '../language/print';
import type { Program } from '../language/program';
import { mostFrequentFirst } from './data';
import { findPredecessors } from './neighbours';
import { stepsBetween } from './steps';

const UNSEEN_COUNT = 0.001;
const MOST_PROGRAMS = 20_000;
const MOST_ENTRY_POINTS = 500;

/** Piech et al. (2015): entering a program costs 1 / its count, and the hint starts the cheapest path to a solution. */
export interface PoissonPath {
  /** The next program, for every program that has a path through programs that learners ran. */
  readonly hints: ReadonlyMap<string, string>;
  /** For any program. One with no such path heads for the program where it costs least to join one. */
  next(program: Program): string | undefined;
}

interface Route {
  readonly index: number;
  readonly next?: number;
  readonly cost: number;
}

export function poissonPath(task: Task, counts: ReadonlyMap<string, number>): PoissonPath {
  const frequent = mostFrequentFirst(counts).slice(0, MOST_PROGRAMS);
  const texts = [
    ...new Set([
      ...frequent.map(({ program }) => program),
      ...task.solutions.map((each) => printProgram(each)),
    ]),
  ];
  const programs = texts.map((text) => parseProgram(text));
  const entryCosts = texts.map((text) => 1 / (counts.get(text) || UNSEEN_COUNT));
  const routes = cheapestRoutes(task, programs, entryCosts);
  const hints = new Map(
    routes.flatMap(({ index, next }) => (next === undefined ? [] : [[texts[index], texts[next]]])),
  );
  const entryPoints = routes
    .map(({ index, cost }) => ({ program: programs[index], cost: cost + entryCosts[index] }))
    .sort((a, b) => a.cost - b.cost)
    .slice(0, MOST_ENTRY_POINTS)
    .map(({ program, cost }) => ({ program, cost, aligner: new Aligner(program) }));

  const join = (program: Program): string | undefined => {
    const outline = outlineOf(program);
    const ranked = entryPoints
      .map((entry) => ({
        ...entry,
        cost: entry.cost + entry.aligner.distanceFrom(outline) / UNSEEN_COUNT,
      }))
      .sort((a, b) => a.cost - b.cost);
    for (const entry of ranked) {
      const [first] = stepsBetween(task, program, entry.program, counts);
      if (first) return printProgram(first);
    }
    return undefined;
  };
  return {
    hints,
    next: (program) =>
      isSolved(task, program) ? undefined : (hints.get(printProgram(program)) ?? join(program)),
  };
}

/** Dijkstra's search, backwards from every solved program. */
function cheapestRoutes(task: Task, programs: readonly Program[], entryCosts: readonly number[]): Route[] {
  const predecessors = findPredecessors(programs);
  const hasLocks = lockSkeleton(task.start).length > 0;
  const isLegal = (from: Program, to: Program): boolean =>
    (!hasLocks && !findBrokenLimit(task, to)) || findEdit(from, to, task) !== undefined;
  const solved = programs.flatMap((program, index) => (isSolved(task, program) ? [{ index, cost: 0 }] : []));
  const queue = new TinyQueue<Route>(solved, (a, b) => a.cost - b.cost || a.index - b.index);
  const routes = new Map<number, Route>();
  for (let route = queue.pop(); route; route = queue.pop()) {
    const { index, next, cost } = route;
    if (routes.has(index) || (next !== undefined && !isLegal(programs[index], programs[next]))) continue;
    routes.set(index, route);
    for (const from of predecessors[index]) {
      if (!routes.has(from)) queue.push({ index: from, next: index, cost: cost + entryCosts[index] });
    }
  }
  return [...routes.values()];
}
