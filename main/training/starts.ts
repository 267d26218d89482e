import { listEdits } from '../../shared/edits/enumerate';
import { distinctHeads, refereeFor } from '../../shared/edits/legal';
import { isSolved, placeableHeads, type Task } from '../../shared/task/task';
import { paperSteps } from '../../shared/policy/paper-observer';
import type { Head } from '../../shared/language/blocks';
import { lockSkeleton, withoutLocks } from '../../shared/language/locks';
import { sizeOf, type Program } from '../../shared/language/program';
import { randomProgram } from '../../shared/edits/random-program';
import type { Random } from '../../shared/random';

export const LARGEST_RANDOM_START = 8;
const SLIP_KINDS = ['remove', 'remove', 'change', 'change', 'add', 'add', 'unwrap'] as const;
const MOST_SLIPS = 4;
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
    const steps = paperSteps(task, program).filter(({ next }) => sizeOf(next) <= mostBlocks);
    const kind = random.pick([...new Set(steps.map(({ edit }) => edit.kind))]);
    if (kind) program = random.pick(steps.filter(({ edit }) => edit.kind === kind)).next;
    return program;
  });
}

/** Mixes random programs with those that learners are likely to have: near misses, and `likely` ones. */
export function learnerStarts(task: Task, likely: readonly Program[], random: Random): () => Program {
  const anyProgram = randomStarts(task, random);
  const heads = [...placeableHeads(task), ...distinctHeads(task.solutions)];
  const named = [[], task.start, ...task.milestones].map(withoutLocks);
  return unsolved(task, () => {
    const draw = random.next();
    if (draw < 0.5) return anyProgram();
    if (draw < 0.6) return random.pick(named);
    if (draw < 0.8 && likely.length > 0) return random.pick(likely);
    return withSlips(task, withoutLocks(random.pick(task.solutions)), heads, random);
  });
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
