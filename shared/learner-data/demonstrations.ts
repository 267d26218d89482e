import type { Demonstration } from '../bundle/training-types';
import { getOrCreate } from '../collections';
import { isSolved, type Task } from '../task/task';
import { parseProgram } from '../language/parse';
import { printProgram } from '../language/print';
import { mostFrequentFirst, type LearnerData } from './data';
import { poissonPath } from './poisson-path';
import { stepsBetween } from './steps';

const MOST_TRANSITIONS = 3000;
/** Where fewer runs solve the task, the counts show where learners got lost, and not how any got through. */
const LEAST_SOLVED_SHARE = 0.05;
/** Joins two programs in a key. Program text never holds it. */
const ARROW = '→';

type Observed = Pick<LearnerData, 'counts' | 'trajectories'>;

/** What successful learners did, and Poisson path for the programs that none of them passed through. */
export function toDemonstrations(task: Task, data: Observed): Demonstration[] {
  const followed = successfulEdits(task, data);
  const covered = new Set(followed.map(({ program }) => program));
  const inferred = inferredEdits(task, data).filter(({ program }) => !covered.has(program));
  return [...followed, ...inferred].map((edit) => ({ ...edit, byLearners: true }));
}

/** Where most wrong runs have no path to a solution through the others, the few paths are there by chance. */
function inferredEdits(task: Task, { counts }: Observed): Demonstration[] {
  const { hints } = poissonPath(task, counts);
  let [onPaths, solved, offPaths] = [0, 0, 0];
  for (const [program, count] of counts) {
    if (hints.has(program)) onPaths += count;
    else if (isSolved(task, parseProgram(program))) solved += count;
    else offPaths += count;
  }
  if (onPaths < offPaths) return [];
  const areCountsTrusted = solved >= LEAST_SOLVED_SHARE * (onPaths + solved + offPaths);
  return Array.from(hints, ([program, next]) => ({
    program,
    next: [next],
    weight: areCountsTrusted ? counts.get(program) : 1,
  }));
}

/** The single edits of the trajectories that solve the task, each weighted by the learners who made it. */
export function successfulEdits(task: Task, { counts, trajectories }: Observed): Demonstration[] {
  const solved = new Map<string, boolean>();
  const solves = (text: string): boolean =>
    getOrCreate(solved, text, () => isSolved(task, parseProgram(text)));
  const transitions = new Map<string, number>();
  for (const { programs, count } of trajectories) {
    tallySteps(transitions, withoutDetours(programs.slice(0, programs.findIndex(solves) + 1)), count);
  }
  const edits = new Map<string, number>();
  for (const { program: transition, count } of mostFrequentFirst(transitions).slice(0, MOST_TRANSITIONS)) {
    const [from, to] = transition.split(ARROW).map((text) => parseProgram(text));
    const way = [from, ...stepsBetween(task, from, to, counts)].map((program) => printProgram(program));
    tallySteps(edits, way, count);
  }
  return Array.from(edits, ([edit, weight]) => {
    const [program, next] = edit.split(ARROW);
    return { program, next: [next], weight };
  }).filter(({ program }) => !solves(program));
}

/** A learner who comes back to a program gained nothing in between. */
function withoutDetours(programs: readonly string[]): string[] {
  const lastVisits = new Map(programs.map((program, index) => [program, index]));
  const way: string[] = [];
  for (let index = 0; index < programs.length; index = (lastVisits.get(programs[index]) ?? index) + 1) {
    way.push(programs[index]);
  }
  return way;
}

function tallySteps(tally: Map<string, number>, way: readonly string[], count: number): void {
  for (let index = 1; index < way.length; index++) {
    const key = way[index - 1] + ARROW + way[index];
    tally.set(key, (tally.get(key) ?? 0) + count);
  }
}
