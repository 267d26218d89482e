import { BLOCKS } from '../language/blocks';
import { withoutLocks } from '../language/locks';
import { printProgram } from '../language/print';
import { allBlocks, isSameProgram, sizeOf, type Program } from '../language/program';
import { LIMITS } from '../limits';
import { isSolved, type Task } from '../task/task';
import { findBrokenLimit, limitOf } from '../task/toolbox';
import type { DrawingFile } from '../world/drawing-file';
import { sizeOfDrawing } from '../world/transform-drawing';
import { addGridAgainst, withGrid } from './add-grid';
import { canonicalKey, routeOf } from './canonical';
import { carveAgainst } from './carve';
import type { Context } from './context';
import { drawGrid } from './draw';
import { blockFlawsOf, countFlawsOf, shortcutFlaw, type Flaw } from './flaws';
import { startFor } from './new-task';
import { framed, puzzleOf, redrawn, trimmed, type Puzzle } from './puzzle';
import { describeUnproved, findShortcut, isOfKind, shortcutKindsFor } from './shortcuts';
import type { Source } from './source';
import { isSteering, walkOf, type Style, type Walk } from './style';

/** What a try may settle for. */
export interface Tolerance {
  readonly drawings: number;
  /** A route that another task has, or a straight one, among other decoys. */
  readonly allowsPlainRoutes: boolean;
  /** Programs that break the locks, or lack what the task requires, need not lose. */
  readonly reliesOnRules: boolean;
}

export interface Made {
  readonly puzzle: Puzzle;
  readonly unproved: readonly string[];
}

const LEAST_MOVES = 3;
const MOST_REPAIRS = 30;
/** A shortcut that wins on this many grids in a row, however they are repaired, is taken to win on all. */
const MOST_LIKE_FAILURES = 20;
const SHORTCUTS_KEPT = 120;
const GRIDS_COMPARED = 6;
const RELIES_ON_RULES =
  'A program that breaks the locks, or lacks what the task requires, may win with no more blocks.';

/** Makes puzzles for programs, each unlike all before it. It remembers the shortcuts that it meets, since most come again. */
export class PuzzleMaker {
  /** The last program that beat the source's own. */
  lastShortcut: Program | undefined;
  private readonly context: Context;
  private readonly source: Source;
  private readonly drawings = new Set<string>();
  private readonly routes = new Set<string>();
  private readonly model: Walk;
  /** By tolerance and program: the shortcut that no repair stopped in the last tries, and how many tries those are. */
  private readonly failures = new Map<string, { cause: string; count: number }>();
  private shortcuts: Program[] = [];

  constructor(context: Context, source: Source) {
    this.context = context;
    this.source = source;
    this.model = walkOf(context, source.example);
  }

  /** No later puzzle will be like this one. */
  avoid(puzzle: Puzzle): void {
    const { context } = this;
    for (const drawing of puzzle.drawings) this.drawings.add(this.keyOfStart(drawing));
    for (const program of puzzle.solutions)
      this.routes.add(canonicalKey(context, routeOf(context, puzzle, program)));
  }

  /** One try. It yields between pieces of work. */
  *make(
    program: Program,
    style: Style,
    tolerance: Tolerance,
    isWanted: (puzzle: Puzzle) => boolean,
  ): Generator<void, Made | undefined> {
    const { context, source } = this;
    const start = startFor(source, program);
    const blank = puzzleOf({
      ...source.task,
      solutions: [program],
      start,
      milestones: [],
      idealBlocks: sizeOf(program),
    });
    const key = `${JSON.stringify(tolerance)} ${printProgram(program)}`;
    const failures = this.failures.get(key);
    if (findBrokenLimit(blank, program) || failures?.count === MOST_LIKE_FAILURES) return undefined;
    if (!tolerance.allowsPlainRoutes && style.canSteer && !allBlocks(program).some(isSteering))
      return undefined;
    const first = drawGrid(context, blank, style);
    let puzzle = first && redrawn(context, blank, [first]);
    if (!puzzle || !isWanted(puzzle) || (!tolerance.allowsPlainRoutes && this.isPlain(puzzle, style)))
      return undefined;
    // The source's number of grids is only a model: a program may have just one shape.
    for (let more = 1; more < style.drawings; more++) puzzle = this.withAnother(puzzle, style) ?? puzzle;

    const kinds = shortcutKindsFor(program);
    const known = this.shortcuts.filter((shortcut) => kinds.some((kind) => isOfKind(shortcut, kind)));
    const flaws: Flaw[] = [
      ...blockFlawsOf(context, program),
      ...known.map((shortcut) => shortcutFlaw(context, shortcut)),
    ];
    if (!isSameProgram(program, source.program)) flaws.push(...countFlawsOf(context, program));
    for (let repairs = 0; puzzle && repairs < MOST_REPAIRS; repairs++) {
      const tidy: Puzzle = redrawn(context, puzzle, framed(puzzle.drawings));
      if (!flaws.some((flaw) => flaw.isOn(tidy))) {
        if (this.drawings.has(this.keyOfStart(tidy.drawings[0])) || isSolved(tidy, start)) return undefined;
        const found = yield* findShortcut(context, asStrictTask(tidy, tolerance), kinds);
        if (!found.shortcut) {
          this.failures.delete(key);
          const caveats = tolerance.reliesOnRules ? [RELIES_ON_RULES] : [];
          return isSolved(tidy, program)
            ? { puzzle: tidy, unproved: [...found.unproved.map(describeUnproved), ...caveats] }
            : undefined;
        }
        this.shortcuts = [found.shortcut, ...this.shortcuts].slice(0, SHORTCUTS_KEPT);
        if (isSameProgram(program, source.program)) this.lastShortcut = asWritten(tidy, found.shortcut);
        flaws.push(shortcutFlaw(context, found.shortcut));
      }
      puzzle = this.repair(tidy, flaws, style, tolerance);
      if (puzzle) continue;
      const cause = printProgram(flaws.find((flaw) => flaw.isOn(tidy))?.shortcut ?? []);
      this.failures.set(key, { cause, count: cause === failures?.cause ? failures.count + 1 : 1 });
    }
    return undefined;
  }

  /** For when the rules have changed, by which a program is a shortcut. */
  forgetShortcuts(): void {
    this.shortcuts = [];
  }

  /** Two grids that start alike look alike, however they must be left. */
  private keyOfStart(drawing: DrawingFile): string {
    return canonicalKey(this.context, { ...drawing, after: undefined });
  }

  private isPlain(puzzle: Puzzle, { canSteer }: Style): boolean {
    const route = routeOf(this.context, puzzle, puzzle.solutions[0]);
    const { width, height } = sizeOfDrawing(route);
    return (
      (canSteer && Math.min(width, height) === 1) ||
      this.isDull(puzzle) ||
      this.routes.has(canonicalKey(this.context, route))
    );
  }

  /** Its first grid has next to nothing to do, or a varied program goes round and round on it. */
  private isDull(puzzle: Puzzle): boolean {
    const { model, source } = this;
    const { moves, works, retraced } = walkOf(this.context, puzzle);
    const goesRound = retraced > model.retraced + 1 && !isSameProgram(puzzle.solutions[0], source.program);
    return moves < Math.min(LEAST_MOVES, model.moves - 1) || works < Math.min(1, model.works) || goesRound;
  }

  private withAnother(puzzle: Puzzle, style: Style): Puzzle | undefined {
    const { context } = this;
    const keyOf = (drawing: DrawingFile): string =>
      canonicalKey(context, routeOf(context, redrawn(context, puzzle, [drawing]), puzzle.solutions[0]));
    const taken = puzzle.drawings.map(keyOf);
    for (let tries = 0; tries < GRIDS_COMPARED; tries++) {
      const drawing = drawGrid(context, puzzle, style);
      if (drawing && !taken.includes(keyOf(drawing)) && !this.isDull(redrawn(context, puzzle, [drawing])))
        return withGrid(context, puzzle, drawing);
    }
    return undefined;
  }

  private repair(
    puzzle: Puzzle,
    flaws: readonly Flaw[],
    style: Style,
    tolerance: Tolerance,
  ): Puzzle | undefined {
    const { context } = this;
    const left = flaws.filter((flaw) => flaw.isOn(puzzle));
    const { shortcut } = left[0];
    // One more row of wall gives room to carve in.
    const roomy = (): Puzzle =>
      redrawn(
        context,
        puzzle,
        puzzle.drawings.map((drawing) => trimmed(drawing, 2)),
      );
    const carved = shortcut && carveAgainst(context, roomy(), shortcut, flaws);
    if (carved || puzzle.drawings.length >= tolerance.drawings) return carved;
    return addGridAgainst(context, puzzle, left, style, GRIDS_COMPARED);
  }
}

/** The task with every program that a learner could argue for, so that a proof about it holds for the real one. */
function asStrictTask(task: Task, { reliesOnRules }: Tolerance): Task {
  const { world, rules, grids, toolbox } = task;
  // The solver's counts stop at the grid's side, but where a run wins on the way, a huge count is a loop to the goal.
  const isEndless =
    limitOf(task, 'repeat') === Infinity &&
    !task.counts &&
    grids.some((grid) => world.winCheck(rules, grid) === 'after moves');
  const loose = isEndless ? { ...task, toolbox: [...toolbox, 'repeat until goal'] } : task;
  return reliesOnRules
    ? loose
    : { ...loose, start: withoutLocks(task.start), requires: [], requiredBlocks: [] };
}

/** A shortcut of the strict task, in blocks that the real one has. */
function asWritten(task: Task, program: Program): Program {
  return program.map((block) => {
    const isLacking = BLOCKS[block.type].isFinal && limitOf(task, block.type) === 0;
    const head = isLacking ? { type: 'repeat', field: LIMITS.repeatCount } : block;
    return { ...head, bodies: block.bodies.map((body) => asWritten(task, body)) };
  });
}
