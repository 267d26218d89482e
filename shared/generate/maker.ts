import { BLOCKS } from '../language/blocks';
import { withoutLocks } from '../language/locks';
import { isSameProgram, sizeOf, type Program } from '../language/program';
import { LIMITS } from '../limits';
import { findBrokenLimit, isSolved, limitOf, type Task } from '../task/task';
import type { DrawingFile } from '../world/drawing-file';
import { sizeOfDrawing } from '../world/transform-drawing';
import { addGridAgainst, withGrid } from './add-grid';
import { carveAgainst } from './carve';
import { drawGrid } from './draw';
import { likenessOf, routeOf } from './likeness';
import { blockFlawsOf, countFlawsOf, rivalFlaw, type Flaw } from './needs';
import { startFor } from './new-task';
import { framed, puzzleOf, redrawn, trimmed, type Puzzle } from './puzzle';
import { describeUnproved, findRival, isThreat, threatsTo } from './rivals';
import type { Source } from './source';
import { walkOf, type Style, type Walk } from './style';
import type { Workshop } from './workshop';

/** What a try may settle for. */
export interface Leeway {
  readonly drawings: number;
  /** A route that another task has, or a straight one, among other decoys. */
  readonly allowsPlainRoutes: boolean;
  /** Programs that break the locks, or lack what the task requires, need not lose. */
  readonly leansOnRules: boolean;
}

export interface Made {
  readonly puzzle: Puzzle;
  readonly unproved: readonly string[];
}

const LEAST_MOVES = 3;
const MOST_MENDS = 30;
const RIVALS_KEPT = 120;
const GRIDS_COMPARED = 6;
const LEANS_ON_RULES =
  'A program that breaks the locks, or lacks what the task requires, may win with no more blocks.';

/** Makes puzzles for programs, each unlike all before it. It remembers the rivals that it meets, since most come again. */
export class Maker {
  /** The last program that beat the source's own. */
  lastRival: Program | undefined;
  private readonly shop: Workshop;
  private readonly source: Source;
  private readonly drawings = new Set<string>();
  private readonly routes = new Set<string>();
  private readonly model: Walk;
  private rivals: Program[] = [];

  constructor(shop: Workshop, source: Source) {
    this.shop = shop;
    this.source = source;
    this.model = walkOf(shop, source.example);
  }

  /** No later puzzle will be like this one. */
  avoid(puzzle: Puzzle): void {
    const { shop } = this;
    for (const drawing of puzzle.drawings) this.drawings.add(this.lookOf(drawing));
    for (const program of puzzle.solutions) this.routes.add(likenessOf(shop, routeOf(shop, puzzle, program)));
  }

  /** One try. It yields between pieces of work. */
  *make(
    program: Program,
    style: Style,
    leeway: Leeway,
    isWanted: (puzzle: Puzzle) => boolean,
  ): Generator<void, Made | undefined> {
    const { shop, source } = this;
    const start = startFor(source, program);
    const blank = puzzleOf({
      ...source.task,
      solutions: [program],
      start,
      milestones: [],
      idealBlocks: sizeOf(program),
    });
    if (findBrokenLimit(blank, program)) return undefined;
    const first = drawGrid(shop, blank, style);
    let puzzle = first && redrawn(shop, blank, [first]);
    if (!puzzle || !isWanted(puzzle) || (!leeway.allowsPlainRoutes && this.isPlain(puzzle, style)))
      return undefined;
    // The source's number of grids is only a model: a program may have just one shape.
    for (let more = 1; more < style.drawings; more++) puzzle = this.withAnother(puzzle, style) ?? puzzle;

    const threats = threatsTo(program);
    const known = this.rivals.filter((rival) => threats.some((threat) => isThreat(rival, threat)));
    const flaws: Flaw[] = [...blockFlawsOf(shop, program), ...known.map((rival) => rivalFlaw(shop, rival))];
    if (!isSameProgram(program, source.program)) flaws.push(...countFlawsOf(shop, program));
    for (let mends = 0; puzzle && mends < MOST_MENDS; mends++) {
      const tidy: Puzzle = redrawn(shop, puzzle, framed(puzzle.drawings));
      if (!flaws.some((flaw) => flaw.isOn(tidy))) {
        if (this.drawings.has(this.lookOf(tidy.drawings[0])) || isSolved(tidy, start)) return undefined;
        const inquiry = yield* findRival(shop, asStrictTask(tidy, leeway), threats);
        if (!inquiry.rival) {
          const leans = leeway.leansOnRules ? [LEANS_ON_RULES] : [];
          return isSolved(tidy, program)
            ? { puzzle: tidy, unproved: [...inquiry.unproved.map(describeUnproved), ...leans] }
            : undefined;
        }
        this.rivals = [inquiry.rival, ...this.rivals].slice(0, RIVALS_KEPT);
        if (isSameProgram(program, source.program)) this.lastRival = asWritten(tidy, inquiry.rival);
        flaws.push(rivalFlaw(shop, inquiry.rival));
      }
      puzzle = this.mend(tidy, flaws, style, leeway);
    }
    return undefined;
  }

  /** For when the rules have changed, by which a program is a rival. */
  forgetRivals(): void {
    this.rivals = [];
  }

  /** Two grids that start alike look alike, however they must be left. */
  private lookOf(drawing: DrawingFile): string {
    return likenessOf(this.shop, { ...drawing, after: undefined });
  }

  private isPlain(puzzle: Puzzle, { canSteer }: Style): boolean {
    const route = routeOf(this.shop, puzzle, puzzle.solutions[0]);
    const { width, height } = sizeOfDrawing(route);

    return (
      (canSteer && Math.min(width, height) === 1) ||
      this.isDull(puzzle) ||
      this.routes.has(likenessOf(this.shop, route))
    );
  }

  /** Its first grid has next to nothing to do, or a varied program goes round and round on it. */
  private isDull(puzzle: Puzzle): boolean {
    const { model, source } = this;
    const { moves, works, retraced } = walkOf(this.shop, puzzle);
    const goesRound = retraced > model.retraced + 1 && !isSameProgram(puzzle.solutions[0], source.program);
    return moves < Math.min(LEAST_MOVES, model.moves - 1) || works < Math.min(1, model.works) || goesRound;
  }

  private withAnother(puzzle: Puzzle, style: Style): Puzzle | undefined {
    const { shop } = this;
    const keyOf = (drawing: DrawingFile): string =>
      likenessOf(shop, routeOf(shop, redrawn(shop, puzzle, [drawing]), puzzle.solutions[0]));
    const taken = puzzle.drawings.map(keyOf);
    for (let tries = 0; tries < GRIDS_COMPARED; tries++) {
      const drawing = drawGrid(shop, puzzle, style);
      if (drawing && !taken.includes(keyOf(drawing)) && !this.isDull(redrawn(shop, puzzle, [drawing])))
        return withGrid(shop, puzzle, drawing);
    }
    return undefined;
  }

  private mend(puzzle: Puzzle, flaws: readonly Flaw[], style: Style, leeway: Leeway): Puzzle | undefined {
    const { shop } = this;
    const left = flaws.filter((flaw) => flaw.isOn(puzzle));
    const { rival } = left[0];
    // One more row of wall gives room to carve in.
    const roomy = (): Puzzle =>
      redrawn(
        shop,
        puzzle,
        puzzle.drawings.map((drawing) => trimmed(drawing, /[^#]/, 2)),
      );
    const carved = rival && carveAgainst(shop, roomy(), rival, flaws);
    if (carved || puzzle.drawings.length >= leeway.drawings) return carved;
    return addGridAgainst(shop, puzzle, left, style, GRIDS_COMPARED);
  }
}

/** The task with every program that a learner could argue for, so that a proof about it holds for the real one. */
function asStrictTask(task: Task, { leansOnRules }: Leeway): Task {
  const { world, rules, grids, toolbox } = task;
  // The solver's counts stop at the grid's side, but where a run wins on the way, a huge count is a loop to the goal.
  const isEndless =
    limitOf(task, 'repeat') === Infinity &&
    !task.counts &&
    grids.some((grid) => world.winCheck(rules, grid) === 'after moves');
  const loose = isEndless ? { ...task, toolbox: [...toolbox, 'repeat until goal'] } : task;
  return leansOnRules
    ? loose
    : { ...loose, start: withoutLocks(task.start), requires: [], requiredBlocks: [] };
}

/** A rival of the strict task, in blocks that the real one has. */
function asWritten(task: Task, program: Program): Program {
  return program.map((block) => {
    const isLacking = BLOCKS[block.type].isFinal && limitOf(task, block.type) === 0;
    const head = isLacking ? { type: 'repeat', field: LIMITS.repeatCount } : block;
    return { ...head, bodies: block.bodies.map((body) => asWritten(task, body)) };
  });
}
