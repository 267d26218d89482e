import type { Program } from '../language/program';
import { LIMITS } from '../limits';
import { USUAL_WORK } from '../solver/query';
import { addGridAgainst } from './add-grid';
import { carveAgainst } from './carve';
import { changedCells, listUndos } from './changes';
import type { Context } from './context';
import { shortcutFlaw, type Flaw } from './flaws';
import { countGrids, redrawn, type Puzzle } from './puzzle';
import { findShortcut, isOfKind, type Shortcut, type ShortcutKind } from './shortcuts';
import { canWinEarly, styleOf, type Style } from './style';
import { findUnknown, testedPlaces, withItem } from './unknowns';

/** One way to stop a shortcut. It gives nothing if it cannot. */
type Remedy = (puzzle: Puzzle, shortcut: Program, flaws: readonly Flaw[]) => Puzzle | undefined;

interface Closed {
  readonly puzzle: Puzzle;
  readonly unproved: readonly ShortcutKind[];
}

/** The puzzle with every shortcut closed, or one that could not be. */
type Closing = Closed | (Shortcut & { readonly puzzle?: undefined });

const MOST_ROUNDS = 24;
/** More changed squares than this are a larger change than one more grid. */
const MOST_CELLS = 6;
const LARGEST_SIDE = LIMITS.mazeSide - 2;
const MOST_ADDED = 4;
const GRIDS_COMPARED = 25;
const MOST_WORK = 600_000_000;

/** Changes an author's grids until no shortcut wins. It tries the smallest kind of change first. */
export class ShortcutCloser {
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
    const larger = {
      width: Math.min(Math.max(width + 2, 12), LARGEST_SIDE / 2),
      height: Math.min(Math.max(height + 2, 10), LARGEST_SIDE / 2),
    };
    const largest = { width: 2 * larger.width, height: 2 * larger.height };
    const styles: Style[] = [
      { ...style, room: own, length: style.length * 1.2 },
      { ...style, room: larger, length: style.length * 1.5 + 6 },
      { ...style, room: largest, endsEarly: canWinEarly(original, style) },
    ];
    for (const tried of styles) {
      const next = addGridAgainst(context, puzzle, left, tried, GRIDS_COMPARED);
      if (next) return next;
    }
    return undefined;
  }
}
