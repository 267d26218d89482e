import { getOrCreate } from '../../../shared/collections';
import { withoutLocks } from '../../../shared/language/locks';
import { sizeOf, type Program } from '../../../shared/language/program';
import { paperEdits } from '../../../shared/policy/paper-observer';
import type { Random } from '../../../shared/random';
import { idealSize, type Task } from '../../../shared/task/task';
import type { Environment } from '../environment';
import type { Mdp } from '../reinforce';
import { randomStarts, unsolved } from '../starts';
import { EMBEDDING, type PaperSettings } from './settings';

const RESTART_CHANCE = 0.25;
/** The paper has no bound on size. Ours ends an episode when the program has this many blocks too many. */
const MOST_SURPLUS = 2;

/** The edit is made, and rewarded by how far it leaves the program from a solution. */
export function paperMdp(environment: Environment, { rewards, horizon }: PaperSettings, random: Random): Mdp {
  const { task } = environment.context;
  const mostBlocks = Math.max(idealSize(task), EMBEDDING.largest) + MOST_SURPLUS;
  const distances = new WeakMap<Program, number>();
  const distanceOf = (program: Program): number =>
    getOrCreate(distances, program, () => environment.distance(program));
  return {
    start: randomWalks(task, random),
    step(program, { observation, index }, time) {
      const { next, isSolved } = observation.choices[index];
      // With no discount, the return also depends on how many steps are left.
      const outcome = { program: next, bonus: 0, baselineKey: `${distanceOf(program)} ${time}` };
      if (isSolved) return { ending: 'solved', reward: rewards.solved, ...outcome };
      const reward = rewards.step + rewards.distance * distanceOf(next);
      if (sizeOf(next) <= mostBlocks) return { reward, ...outcome };
      // It is charged as if the distance went up by one at each of the steps that are left.
      const left = horizon - time - 1;
      const charge = left * (reward + (rewards.distance * (left + 1)) / 2);
      return { ending: 'abandoned', reward: reward + charge, ...outcome };
    },
  };
}

/**
 * The paper's S₀, which it leaves open: short random walks, from a random program or from a solution.
 * Walks also give the embedding some programs that are an edit or two apart.
 */
export function randomWalks(task: Task, random: Random): () => Program {
  const anyProgram = randomStarts(task, random, EMBEDDING.largest);
  const mostBlocks = Math.max(EMBEDDING.largest, ...task.solutions.map(sizeOf));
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
