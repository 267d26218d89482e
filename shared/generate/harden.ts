import { countBlocks, quoteProgram } from '../checks/finding';
import { listSolutions, settleSolutions } from '../checks/solutions';
import { InputError } from '../errors';
import type { Concept } from '../language/concepts';
import { printProgram } from '../language/print';
import { sizeOf, type Program } from '../language/program';
import { LIMITS } from '../limits';
import { describeRequirement } from '../solver/describe';
import { USUAL_WORK } from '../solver/query';
import { withDrawings } from '../task/drawings';
import { toTask } from '../task/read-task';
import { idealSize } from '../task/task';
import { withFormat, type TaskFile } from '../task/task-file';
import { addGridAgainst } from './add-grid';
import { carveAgainst } from './carve';
import { changedCells, describeChanges, undoingsOf, type ChangedCell } from './changes';
import { rivalFlaw, type Flaw } from './needs';
import { countGrids, goalsOf, puzzleOf, redrawn, type Puzzle } from './puzzle';
import { describeUnproved, findRival, isThreat, sharedConcepts, type Threat } from './rivals';
import { styleOf, type Style } from './style';
import { findUnknown, testedPlaces, withItem } from './unknowns';
import { Workshop, type Progress } from './workshop';

/** A program that still wins, since no grid was found that stops it. */
export interface OpenShortcut {
  readonly example: string;
  /** What it does without, and the task could require. Missing for one that is only shorter. */
  readonly concept?: Concept;
  readonly message: string;
}

export interface Hardened {
  readonly file: TaskFile;
  /** In sentences. With none, the file is as it was. */
  readonly changes: readonly string[];
  /** The changed squares of the grids that were there. Added grids are the last of `moreGrids`. */
  readonly cells: readonly ChangedCell[];
  readonly open: readonly OpenShortcut[];
  readonly unproved: readonly string[];
}

/** One way to stop a rival. It gives nothing if it cannot. */
type Remedy = (puzzle: Puzzle, rival: Program, flaws: readonly Flaw[]) => Puzzle | undefined;

interface Closed {
  readonly puzzle: Puzzle;
  readonly unproved: readonly Threat[];
}

type Closing = Closed | { readonly puzzle?: undefined; readonly rival: Program; readonly threat: Threat };

const MOST_ROUNDS = 24;
/** More changed squares than this are a larger change than one more grid. */
const MOST_CELLS = 6;
const LARGEST_SIDE = LIMITS.mazeSide - 2;
const MOST_ADDED = 4;
const GRIDS_COMPARED = 25;
const MOST_WORK = 600_000_000;
/** The work by which the bar is two thirds full. */
const TYPICAL_WORK = 20_000_000;

/**
 * Changes or adds grids until no program wins that is shorter than the solutions, or is within the ideal and lacks one
 * of their concepts. Throws an InputError for a task whose solutions do not work.
 */
export function* hardenTask(
  file: TaskFile,
  { seed }: { readonly seed: number },
): Generator<Progress, Hardened> {
  const shop = new Workshop(seed);
  const search = harden(shop, file);
  for (let step = search.next(); ; step = search.next()) {
    if (step.done) return step.value;
    yield { kind: 'progress', share: 1 - Math.exp(-shop.spent / TYPICAL_WORK) };
  }
}

function* harden(shop: Workshop, file: TaskFile): Generator<void, Hardened> {
  const listed = listSolutions(file);
  if (listed.length === 0)
    throw new InputError(
      'The task lists no solution, so nothing says which way is meant. List one, and try again.',
    );
  const { task, errors } = settleSolutions(toTask(file), listed);
  if (errors.length > 0) throw new InputError(errors[0].message);
  const original = puzzleOf(task, file);
  const largest = Math.min(idealSize(task), LIMITS.programBlocks);
  const plainFirst = sharedConcepts(task.solutions).sort((a, b) => a.length - b.length);
  let threats: Threat[] = [
    ...plainFirst.map((without) => ({ largest, without })),
    { largest: Math.min(...task.solutions.map(sizeOf)) - 1 },
  ];
  const closer = new Closer(shop, original);
  const given: { rival: Program; threat: Threat }[] = [];
  for (;;) {
    const closing = yield* closer.close(threats);
    if (closing.puzzle) {
      const { puzzle } = closing;
      const changes = describeChanges(original, puzzle);
      const changed = (): TaskFile =>
        withFormat({ ...withDrawings(file, puzzle.drawings), goals: goalsOf(puzzle), unproved: undefined });
      // One that no grid could stop by itself may have been stopped along with another.
      const still = yield* findStillOpen(shop, puzzle, given);
      return {
        file: changes.length > 0 ? changed() : file,
        changes,
        cells: changedCells(original, puzzle),
        open: still.map(({ rival, threat }) => toOpenShortcut(puzzle, rival, threat)),
        unproved: closing.unproved.map(describeUnproved),
      };
    }
    given.push(closing);
    threats = threats.filter((threat) => threat !== closing.threat);
  }
}

function* findStillOpen<T extends { rival: Program; threat: Threat }>(
  shop: Workshop,
  puzzle: Puzzle,
  given: readonly T[],
): Generator<void, T[]> {
  const still: T[] = [];
  for (const one of given) {
    const { rival } = shop.wins(puzzle, one.rival)
      ? one
      : yield* findRival(shop, puzzle, [one.threat], USUAL_WORK);
    if (rival) still.push({ ...one, rival });
  }
  return still;
}

/** Tries the smallest kind of change first. */
class Closer {
  private readonly shop: Workshop;
  private readonly original: Puzzle;
  private readonly style: Style;
  private readonly rivals: Program[] = [];

  constructor(shop: Workshop, original: Puzzle) {
    this.shop = shop;
    this.original = original;
    this.style = styleOf(shop, original, original.solutions[0]);
  }

  *close(threats: readonly Threat[]): Generator<void, Closing> {
    const edit: Remedy = (puzzle, rival, flaws) => {
      const next = carveAgainst(this.shop, puzzle, rival, flaws) ?? this.cover(puzzle, rival);
      return next && changedCells(this.original, next).length <= MOST_CELLS ? next : undefined;
    };
    const add: Remedy = (puzzle, _rival, flaws) => this.replaceLast(puzzle, flaws) ?? this.add(puzzle, flaws);
    const edited = yield* this.closeBy(threats, edit);
    const closing = edited.puzzle
      ? edited
      : yield* this.closeBy(threats, (...given) => add(...given) ?? carveAgainst(this.shop, ...given));
    return closing.puzzle ? yield* this.takeBackNeedless(closing, threats) : closing;
  }

  /** A later change may also stop the rival that an earlier one was for. */
  private *takeBackNeedless(closed: Closed, threats: readonly Threat[]): Generator<void, Closed> {
    const { shop, original } = this;
    const rivals = this.rivals.filter((rival) => threats.some((threat) => isThreat(rival, threat)));
    let least = closed;
    for (const undo of undoingsOf(original, closed.puzzle)) {
      const next = redrawn(shop, least.puzzle, undo(least.puzzle.drawings));
      const winsIt = (program: Program): boolean => shop.wins(next, program);
      if (rivals.some(winsIt) || !next.solutions.every(winsIt)) continue;
      const inquiry = yield* findRival(shop, next, threats, USUAL_WORK);
      if (!inquiry.rival && inquiry.unproved.length <= least.unproved.length)
        least = { puzzle: next, unproved: inquiry.unproved };
    }
    return least;
  }

  private *closeBy(threats: readonly Threat[], remedy: Remedy): Generator<void, Closing> {
    const { shop, rivals } = this;
    const threatOf = (rival: Program): Threat | undefined =>
      threats.find((threat) => isThreat(rival, threat));
    let puzzle = this.original;
    for (let round = 0; ; round++) {
      yield;
      const standing = puzzle;
      let rival = rivals.find((known) => threatOf(known) && shop.wins(standing, known));
      if (!rival) {
        const inquiry = yield* findRival(shop, puzzle, threats, USUAL_WORK);
        if (!inquiry.rival) return { puzzle, unproved: inquiry.unproved };
        rivals.push((rival = inquiry.rival));
      }
      const flaws = rivals.filter(threatOf).map((known) => rivalFlaw(shop, known));
      const next = round < MOST_ROUNDS && shop.spent < MOST_WORK ? remedy(puzzle, rival, flaws) : undefined;
      if (!next) return { rival, threat: threatOf(rival) as Threat };
      puzzle = next;
    }
  }

  /** Makes one tested square a cloud or an unknown amount. */
  private cover(puzzle: Puzzle, rival: Program): Puzzle | undefined {
    const { shop, style } = this;
    for (const [index, drawing] of puzzle.drawings.entries()) {
      for (const place of testedPlaces(shop, puzzle, drawing, puzzle.solutions[0])) {
        const unknown = findUnknown(shop, puzzle, drawing, place, style);
        const drawings = unknown && puzzle.drawings.with(index, withItem(drawing, place, unknown));
        if (!drawings || countGrids(drawings) > LIMITS.grids) continue;
        const next = redrawn(shop, puzzle, drawings);
        if (next.solutions.every((solution) => shop.wins(next, solution)) && !shop.wins(next, rival))
          return next;
      }
    }
    return undefined;
  }

  /** Puts a grid that stops every rival in the place of the one that was added last. */
  private replaceLast(puzzle: Puzzle, flaws: readonly Flaw[]): Puzzle | undefined {
    if (puzzle.drawings.length === this.original.drawings.length) return undefined;
    const next = this.add(redrawn(this.shop, puzzle, puzzle.drawings.slice(0, -1)), flaws);
    return next && !flaws.some((flaw) => flaw.isOn(next)) ? next : undefined;
  }

  private add(puzzle: Puzzle, flaws: readonly Flaw[]): Puzzle | undefined {
    const { shop, style, original } = this;
    if (puzzle.drawings.length >= original.drawings.length + MOST_ADDED) return undefined;
    const left = flaws.filter((flaw) => flaw.isOn(puzzle));
    const { width, height } = original.grids[0];
    const own = { width: Math.max(1, width - 2), height: Math.max(1, height - 2) };
    const { world, rules, grids } = original;
    const endsEarly = style.hasGoal && world.winCheck(rules, grids[0]) === 'after moves';
    const larger = {
      width: Math.min(Math.max(width + 2, 12), LARGEST_SIDE / 2),
      height: Math.min(Math.max(height + 2, 10), LARGEST_SIDE / 2),
    };
    return (
      addGridAgainst(
        shop,
        puzzle,
        left,
        { ...style, room: own, length: style.length * 1.2 },
        GRIDS_COMPARED,
      ) ??
      addGridAgainst(
        shop,
        puzzle,
        left,
        { ...style, room: larger, length: style.length * 1.5 + 6 },
        GRIDS_COMPARED,
      ) ??
      addGridAgainst(
        shop,
        puzzle,
        left,
        { ...style, room: { width: 2 * larger.width, height: 2 * larger.height }, endsEarly },
        GRIDS_COMPARED,
      )
    );
  }
}

function toOpenShortcut(puzzle: Puzzle, rival: Program, { without }: Threat): OpenShortcut {
  const size = sizeOf(rival);
  const isIdealLoose = puzzle.solutions.every((solution) => sizeOf(solution) < size);
  const found = `No grid was found that keeps the solution and stops every program like ${quoteProgram(rival)}`;
  const message = without
    ? `${found}, which wins without ${describeRequirement(without)}. Require ${describeRequirement(without)}${isIdealLoose ? `, or set the ideal below ${size}` : ''}.`
    : `${found}, which has only ${countBlocks(size)}. List it as a solution, or limit a block.`;
  return { example: printProgram(rival), ...(without && { concept: without }), message };
}
