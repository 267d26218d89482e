import { withoutLocks } from '../../../shared/language/locks';
import { printProgram } from '../../../shared/language/print';
import type { Program } from '../../../shared/language/program';
import { typicalWrongPrograms } from '../../../shared/mistakes/typical';
import type { Random } from '../../../shared/random';
import type { Task } from '../../../shared/task/task';
import type { Environment } from '../environment';
import type { Settings } from '../settings';
import { randomStarts, slipsIn, unsolved } from '../starts';

const SHARES = { random: 0.15, slipped: 0.45 };
const TRIES_FOR_A_PROGRAM = 10;

/** Draws programs that learners are likely to have: the simulated class's, some with further slips, and a few random ones. */
export function classStarts(task: Task, random: Random): () => Program {
  const anyProgram = randomStarts(task, random);
  const slip = slipsIn(task, random);
  const mistakes = typicalWrongPrograms(task).map(({ program }) => program);
  const bases = [...mistakes, ...task.solutions, task.start].map(withoutLocks);
  return unsolved(task, () => {
    const roll = random.next();
    if (roll < SHARES.random) return anyProgram();
    const base = random.pick(bases);
    return roll < SHARES.random + SHARES.slipped ? slip(base) : base;
  });
}

/** Distinct programs for episodes to start from, and half as many again to test on. Each can be solved within the horizon. */
export function drawStarts(
  environment: Environment,
  draw: () => Program,
  { episodesPerUpdate, horizon }: Settings,
  random: Random,
): { practised: Program[]; heldOut: Program[] } {
  const wanted = Math.ceil(1.5 * episodesPerUpdate);
  const pool = new Map<string, Program>();
  for (let tries = 0; pool.size < wanted && tries < TRIES_FOR_A_PROGRAM * wanted; tries++) {
    const program = draw();
    if (environment.distance(program) <= horizon) pool.set(printProgram(program), program);
  }
  const programs = pool.size > 0 ? random.shuffled([...pool.values()]) : [draw()];
  const heldOut = programs.slice(0, Math.ceil(programs.length / 3));
  return { practised: programs.length > 1 ? programs.slice(heldOut.length) : programs, heldOut };
}
