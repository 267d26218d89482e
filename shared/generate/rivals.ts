import { countBlocks } from '../checks/finding';
import { conceptsOf, type Concept } from '../language/concepts';
import { sizeOf, type Program } from '../language/program';
import { describeRequirement } from '../solver/describe';
import { findWinner } from '../solver/query';
import type { Task } from '../task/task';
import type { Workshop } from './workshop';

/** A kind of program that must not win: one of at most this size, and without this concept if one is given. */
export interface Threat {
  readonly largest: number;
  readonly without?: Concept;
}

/** `rival` answers `threat`. With no rival, `unproved` are the threats that the search could not rule out. */
export type Inquiry =
  | { readonly rival: Program; readonly threat: Threat }
  | { readonly rival?: undefined; readonly unproved: readonly Threat[] };

/** The work for one question, by the size that it asks about. Past the reach of a proof, it only looks for a rival. */
const WORK = { proof: 8_000_000, look: 1_200_000 };
const PROOF_REACH = { walking: 8, working: 7 };
const SETUP_WORK = 20_000;

/** About the largest size up to which the solver can try every program. */
export function proofReach({ world }: Task): number {
  return world.items.length > 0 ? PROOF_REACH.working : PROOF_REACH.walking;
}

/** The concepts that all the programs use. */
export function sharedConcepts(programs: readonly Program[]): Concept[] {
  return [...conceptsOf(programs[0])].filter((concept) =>
    programs.every((other) => conceptsOf(other).has(concept)),
  );
}

/** A shorter program, or one as short without a concept. What has no loop has no nested loop, so one question covers both. */
export function threatsTo(program: Program): Threat[] {
  const concepts = sharedConcepts([program]);
  const largest = sizeOf(program);
  const strongest = concepts.filter((concept) => !concepts.some((other) => other === `nested ${concept}`));
  return [{ largest: largest - 1 }, ...strongest.map((without) => ({ largest, without }))];
}

export function isThreat(program: Program, { largest, without }: Threat): boolean {
  return sizeOf(program) <= largest && !(without && conceptsOf(program).has(without));
}

/** Yields before each question to the solver. `leastWork` is for one that must be as thorough as another search. */
export function* findRival(
  shop: Workshop,
  task: Task,
  threats: readonly Threat[],
  leastWork = 0,
): Generator<void, Inquiry> {
  const reach = proofReach(task);
  const unproved: Threat[] = [];
  for (const threat of threats) {
    yield;
    const work = Math.max(leastWork, threat.largest <= reach ? WORK.proof : WORK.look);
    const charge = (spent: number): void => void (shop.spent += spent + SETUP_WORK);
    const { answer, program } = findWinner(task, { ...threat, anySize: true, work, charge });
    if (program) return { rival: program, threat };
    if (answer === 'unknown') unproved.push(threat);
  }
  return { unproved };
}

export function describeUnproved({ largest, without }: Threat): string {
  const program = without
    ? `No program of up to ${countBlocks(largest)} was found that wins without ${describeRequirement(without)}`
    : `No program of fewer than ${countBlocks(largest + 1)} was found that wins`;
  return `${program}, but it is not proved that there is none.`;
}
