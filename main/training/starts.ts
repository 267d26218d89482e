import { listEdits } from '../../shared/edits/enumerate';
import { distinctHeads, refereeFor } from '../../shared/edits/legal';
import { isSolved, placeableHeads, type Task } from '../../shared/task/task';
import { paperEdits } from '../../shared/policy/paper-observer';
import type { Head } from '../../shared/language/blocks';
import { lockSkeleton, withoutLocks } from '../../shared/language/locks';
import { printProgram } from '../../shared/language/print';
import { sizeOf, type Program } from '../../shared/language/program';
import { randomProgram } from '../../shared/edits/random-program';
import type { Random } from '../../shared/random';

export const LARGEST_RANDOM_START = 8;
const SLIP_KINDS = ['remove', 'remove', 'change', 'change', 'add', 'add', 'unwrap'] as const;
const MOST_SLIPS = 4;
const SHARES = { random: 0.15, slipped: 0.45, heldOut: 0.25 };
const RESTART_CHANCE = 0.25;

/** Draws unsolved random programs that keep the locked blocks. */
export function randomStarts(task: Task, random: Random, largest = LARGEST_RANDOM_START): () => Program {
  const heads = placeableHeads(task);
  const skeleton = withoutLocks(lockSkeleton(task.start));
  const spare = Math.max(2, largest - sizeOf(skeleton));
  return unsolved(task, () =>
    randomProgram(heads, sizeOf(skeleton) + random.below(spare + 1), random, skeleton),
  );
}

/**
 * The paper's S₀, which it leaves open: short random walks, from a random program or from a solution.
 * Walks also give the embedding some programs that are an edit or two apart.
 */
export function randomWalks(task: Task, random: Random, largest: number): () => Program {
  const anyProgram = randomStarts(task, random, largest);
  const mostBlocks = Math.max(largest, ...task.solutions.map(sizeOf));
  let program = anyProgram();
  return unsolved(task, () => {
    if (random.next() < RESTART_CHANCE)
      program = random.next() < 0.5 ? anyProgram() : withoutLocks(random.pick(task.solutions));
    // The kind is drawn first, or nearly every step would add a block.
    const steps = paperEdits(task, program).filter(({ next }) => sizeOf(next) <= mostBlocks);
    const kind = random.pick([...new Set(steps.map(({ edit }) => edit.kind))]);
    if (kind) program = random.pick(steps.filter(({ edit }) => edit.kind === kind)).next;
    return program;
  });
}

export interface Starts {
  draw(): Program;
  /** Programs like those drawn, which training never starts from. */
  readonly heldOut: readonly Program[];
}

/**
 * A pool of programs that learners are likely to have: the simulated class's, some with further slips, and a few
 * random ones. With no class, they are all random.
 */
export function classStarts(
  task: Task,
  likely: readonly Program[] | undefined,
  count: number,
  random: Random,
): Starts {
  const anyProgram = randomStarts(task, random);
  const slip = slipsIn(task, random);
  const bases = [...(likely ?? []), ...task.solutions, task.start].map(withoutLocks);
  const draw = unsolved(task, () => {
    const kind = random.next();
    if (!likely || kind < SHARES.random) return anyProgram();
    const base = random.pick(bases);
    return kind < SHARES.random + SHARES.slipped ? slip(base) : base;
  });
  const wanted = Math.ceil(count * (1 + SHARES.heldOut));
  const pool = new Map<string, Program>();
  for (let tries = 0; pool.size < wanted && tries < 10 * wanted; tries++) {
    const program = draw();
    pool.set(printProgram(program), program);
  }
  const programs = random.shuffled([...pool.values()]);
  const heldOut = programs.slice(0, Math.ceil((programs.length * SHARES.heldOut) / (1 + SHARES.heldOut)));
  const practised = programs.length > 1 ? programs.slice(heldOut.length) : programs;
  return { draw: () => random.pick(practised), heldOut };
}

/** Makes a few careless edits. */
export function slipsIn(task: Task, random: Random): (program: Program) => Program {
  const heads = [...placeableHeads(task), ...distinctHeads(task.solutions)];
  return (program) => withSlips(task, program, heads, random);
}

export function withSlips(task: Task, solution: Program, heads: readonly Head[], random: Random): Program {
  let program = solution;
  for (let slips = 1 + random.below(MOST_SLIPS); slips > 0; slips--) {
    const edits = listEdits(program, random.pick(SLIP_KINDS), [random.pick(heads)]);
    if (edits.length > 0) program = refereeFor(task, program)(random.pick(edits)) ?? program;
  }
  return program;
}

/** The empty program never wins, so it stands in for a solved one. */
function unsolved(task: Task, draw: () => Program): () => Program {
  return () => {
    const program = draw();
    return isSolved(task, program) ? [] : program;
  };
}
