import { countBlocks } from '../checks/finding';
import { conceptsOf, type Concept } from '../language/concepts';
import { sizeOf, type Program } from '../language/program';
import { describeRequirement } from '../solver/describe';
import { findWinner } from '../solver/query';
import type { Task } from '../task/task';
import type { Context } from './context';

/** A kind of program that must not win: one of at most this size, and without this concept if one is given. */
export interface ShortcutKind {
  readonly largest: number;
  readonly without?: Concept;
}

export interface Shortcut {
  readonly shortcut: Program;
  readonly kind: ShortcutKind;
}

/** `unproved` are the kinds that the search could not rule out. */
interface NoShortcut {
  readonly shortcut?: undefined;
  readonly unproved: readonly ShortcutKind[];
}

/** The most blocks for which a proof is tried, and the work for one. Work on items makes many more states. */
const PROOFS = { walking: { reach: 9, work: 60_000_000 }, working: { reach: 8, work: 12_000_000 } };
const LOOK_WORK = 1_000_000;
const GLANCE_WORK = 2_500_000;
const SETUP_WORK = 20_000;

/** The concepts that all the programs use. */
export function sharedConcepts(programs: readonly Program[]): Concept[] {
  return [...conceptsOf(programs[0])].filter((concept) =>
    programs.every((other) => conceptsOf(other).has(concept)),
  );
}

/** A shorter program, or one as short without a concept. What has no loop has no nested loop, so one question covers both. */
export function shortcutKindsFor(program: Program): ShortcutKind[] {
  const concepts = [...conceptsOf(program)];
  const largest = sizeOf(program);
  const strongest = concepts.filter((concept) => !concepts.some((other) => other === `nested ${concept}`));
  return [{ largest: largest - 1 }, ...strongest.map((without) => ({ largest, without }))];
}

export function isOfKind(program: Program, { largest, without }: ShortcutKind): boolean {
  return sizeOf(program) <= largest && !(without && conceptsOf(program).has(without));
}

/**
 * Takes a quick look for every kind before it tries to prove any away, since most grids fail at once. It yields
 * before each question to the solver. `lookWork` is for a look that must be as thorough as another search's.
 */
export function* findShortcut(
  context: Context,
  task: Task,
  kinds: readonly ShortcutKind[],
  lookWork = LOOK_WORK,
): Generator<void, Shortcut | NoShortcut> {
  const { reach, work: proofWork } = task.world.items.length > 0 ? PROOFS.working : PROOFS.walking;
  const charge = (spent: number): void => void (context.spent += spent + SETUP_WORK);
  let unproved = kinds;
  for (const isProof of [false, true]) {
    for (const kind of unproved) {
      const isInReach = kind.largest <= reach;
      if (isProof && !isInReach) continue;
      yield;
      const effort = isProof
        ? { work: 0, proofWork }
        : { work: lookWork, proofWork: isInReach ? Math.max(lookWork, GLANCE_WORK) : 0 };
      const { answer, program } = findWinner(task, { ...kind, ...effort, anySize: true, charge });
      if (program) return { shortcut: program, kind };
      if (answer === 'no') unproved = unproved.filter((other) => other !== kind);
    }
  }
  return { unproved };
}

export function describeUnproved({ largest, without }: ShortcutKind): string {
  const program = without
    ? `No program of up to ${countBlocks(largest)} was found that wins without ${describeRequirement(without)}`
    : `No program of fewer than ${countBlocks(largest + 1)} was found that wins`;
  return `${program}, but it is not proved that there is none.`;
}
