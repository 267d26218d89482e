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
import { changedCells, describeChanges, listUndos, type ChangedCell } from './changes';
import { shortcutFlaw, type Flaw } from './flaws';
import { countGrids, goalsOf, puzzleOf, redrawn, type Puzzle } from './puzzle';
import { describeUnproved, findShortcut, isOfKind, sharedConcepts, type ShortcutKind } from './shortcuts';
import { styleOf, type Style } from './style';
import { findUnknown, testedPlaces, withItem } from './unknowns';
import { Context, type Progress } from './context';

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

/** One way to stop a shortcut. It gives nothing if it cannot. */
type Remedy = (puzzle: Puzzle, shortcut: Program, flaws: readonly Flaw[]) => Puzzle | undefined;

interface Closed {
  readonly puzzle: Puzzle;
  readonly unproved: readonly ShortcutKind[];
}

type Closing =
  Closed | { readonly puzzle?: undefined; readonly shortcut: Program; readonly kind: ShortcutKind };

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
  const context = new Context(seed);
  const search = harden(context, file);
  for (let step = search.next(); ; step = search.next()) {
    if (step.done) return step.value;
    yield { kind: 'progress', share: 1 - Math.exp(-context.spent / TYPICAL_WORK) };
  }
}

function* harden(context: Context, file: TaskFile): Generator<void, Hardened> {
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
  let kinds: ShortcutKind[] = [
    ...plainFirst.map((without) => ({ largest, without })),
    { largest: Math.min(...task.solutions.map(sizeOf)) - 1 },
  ];
  const closer = new Closer(context, original);
  const given: { shortcut: Program; kind: ShortcutKind }[] = [];
  for (;;) {
    const closing = yield* closer.close(kinds);
    if (closing.puzzle) {
      const { puzzle } = closing;
      const changes = describeChanges(original, puzzle);
      const changed = (): TaskFile =>
        withFormat({ ...withDrawings(file, puzzle.drawings), goals: goalsOf(puzzle), unproved: undefined });
      // One that no grid could stop by itself may have been stopped along with another.
      const still = yield* findStillOpen(context, puzzle, given);
      return {
        file: changes.length > 0 ? changed() : file,
        changes,
        cells: changedCells(original, puzzle),
        open: still.map(({ shortcut, kind }) => toOpenShortcut(puzzle, shortcut, kind)),
        unproved: closing.unproved.map(describeUnproved),
      };
    }
    given.push(closing);
    kinds = kinds.filter((kind) => kind !== closing.kind);
  }
}

function* findStillOpen<T extends { shortcut: Program; kind: ShortcutKind }>(
  context: Context,
  puzzle: Puzzle,
  given: readonly T[],
): Generator<void, T[]> {
  const still: T[] = [];
  for (const one of given) {
    const { shortcut } = context.wins(puzzle, one.shortcut)
      ? one
      : yield* findShortcut(context, puzzle, [one.kind], USUAL_WORK);
    if (shortcut) still.push({ ...one, shortcut });
  }
  return still;
}

/** Tries the smallest kind of change first. */
class Closer {
  private readonly context: Context;
  private readonly original: Puzzle;
  private readonly style: Style;
  private readonly shortcuts: Program[] = [];

  constructor(context: Context, original: Puzzle) {
    this.context = context;
    this.original = original;
    this.style = styleOf(context, original, original.solutions[0]);
  }

  *close(kinds: readonly ShortcutKind[]): Generator<void, Closing> {
    const edit: Remedy = (puzzle, shortcut, flaws) => {
      const next = carveAgainst(this.context, puzzle, shortcut, flaws) ?? this.cover(puzzle, shortcut);
      return next && changedCells(this.original, next).length <= MOST_CELLS ? next : undefined;
    };
    const add: Remedy = (puzzle, _rival, flaws) => this.replaceLast(puzzle, flaws) ?? this.add(puzzle, flaws);
    const edited = yield* this.closeBy(kinds, edit);
    const closing = edited.puzzle
      ? edited
      : yield* this.closeBy(kinds, (...given) => add(...given) ?? carveAgainst(this.context, ...given));
    return closing.puzzle ? yield* this.takeBackNeedless(closing, kinds) : closing;
  }

  /** A later change may also stop the shortcut that an earlier one was for. */
  private *takeBackNeedless(closed: Closed, kinds: readonly ShortcutKind[]): Generator<void, Closed> {
    const { context, original } = this;
    const shortcuts = this.shortcuts.filter((shortcut) => kinds.some((kind) => isOfKind(shortcut, kind)));
    let least = closed;
    for (const undo of listUndos(original, closed.puzzle)) {
      const next = redrawn(context, least.puzzle, undo(least.puzzle.drawings));
      const winsIt = (program: Program): boolean => context.wins(next, program);
      if (shortcuts.some(winsIt) || !next.solutions.every(winsIt)) continue;
      const found = yield* findShortcut(context, next, kinds, USUAL_WORK);
      if (!found.shortcut && found.unproved.length <= least.unproved.length)
        least = { puzzle: next, unproved: found.unproved };
    }
    return least;
  }

  private *closeBy(kinds: readonly ShortcutKind[], remedy: Remedy): Generator<void, Closing> {
    const { context, shortcuts } = this;
    const kindOf = (shortcut: Program): ShortcutKind | undefined =>
      kinds.find((kind) => isOfKind(shortcut, kind));
    let puzzle = this.original;
    for (let round = 0; ; round++) {
      yield;
      const standing = puzzle;
      let shortcut = shortcuts.find((known) => kindOf(known) && context.wins(standing, known));
      if (!shortcut) {
        const found = yield* findShortcut(context, puzzle, kinds, USUAL_WORK);
        if (!found.shortcut) return { puzzle, unproved: found.unproved };
        shortcuts.push((shortcut = found.shortcut));
      }
      const flaws = shortcuts.filter(kindOf).map((known) => shortcutFlaw(context, known));
      const next =
        round < MOST_ROUNDS && context.spent < MOST_WORK ? remedy(puzzle, shortcut, flaws) : undefined;
      if (!next) return { shortcut, kind: kindOf(shortcut) as ShortcutKind };
      puzzle = next;
    }
  }

  /** Makes one tested square a cloud or an unknown amount. */
  private cover(puzzle: Puzzle, shortcut: Program): Puzzle | undefined {
    const { context, style } = this;
    for (const [index, drawing] of puzzle.drawings.entries()) {
      for (const place of testedPlaces(context, puzzle, drawing, puzzle.solutions[0])) {
        const unknown = findUnknown(context, puzzle, drawing, place, style);
        const drawings = unknown && puzzle.drawings.with(index, withItem(drawing, place, unknown));
        if (!drawings || countGrids(drawings) > LIMITS.grids) continue;
        const next = redrawn(context, puzzle, drawings);
        if (next.solutions.every((solution) => context.wins(next, solution)) && !context.wins(next, shortcut))
          return next;
      }
    }
    return undefined;
  }

  /** Puts a grid that stops every shortcut in the place of the one that was added last. */
  private replaceLast(puzzle: Puzzle, flaws: readonly Flaw[]): Puzzle | undefined {
    if (puzzle.drawings.length === this.original.drawings.length) return undefined;
    const next = this.add(redrawn(this.context, puzzle, puzzle.drawings.slice(0, -1)), flaws);
    return next && !flaws.some((flaw) => flaw.isOn(next)) ? next : undefined;
  }

  private add(puzzle: Puzzle, flaws: readonly Flaw[]): Puzzle | undefined {
    const { context, style, original } = this;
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
        context,
        puzzle,
        left,
        { ...style, room: own, length: style.length * 1.2 },
        GRIDS_COMPARED,
      ) ??
      addGridAgainst(
        context,
        puzzle,
        left,
        { ...style, room: larger, length: style.length * 1.5 + 6 },
        GRIDS_COMPARED,
      ) ??
      addGridAgainst(
        context,
        puzzle,
        left,
        { ...style, room: { width: 2 * larger.width, height: 2 * larger.height }, endsEarly },
        GRIDS_COMPARED,
      )
    );
  }
}

function toOpenShortcut(puzzle: Puzzle, shortcut: Program, { without }: ShortcutKind): OpenShortcut {
  const size = sizeOf(shortcut);
  const isIdealLoose = puzzle.solutions.every((solution) => sizeOf(solution) < size);
  const found = `No grid was found that keeps the solution and stops every program like ${quoteProgram(shortcut)}`;
  const message = without
    ? `${found}, which wins without ${describeRequirement(without)}. Require ${describeRequirement(without)}${isIdealLoose ? `, or set the ideal below ${size}` : ''}.`
    : `${found}, which has only ${countBlocks(size)}. List it as a solution, or limit a block.`;
  return { example: printProgram(shortcut), ...(without && { concept: without }), message };
}
