import { BLOCKS, isBranch } from '../language/blocks';
import { allBlocks, blockAt, type Block, type Path, type Program } from '../language/program';
import type { Playfield, TraceKind } from '../language/run';
import { countOwedTests } from '../solver/item-work';
import type { Grid, Item } from '../world/grid';
import { SHORT_OF_GOAL } from '../world/kit';
import type { State } from '../world/state';
import { squareOf } from '../world/terrain';
import { Contents, type Content } from './contents';
import type { Context } from './context';
import { Layout } from './layout';
import { cellBeside, sensorAt, type Style } from './style';

/** A layout that the program gets through, with no more on it than the run has met. */
export interface Sketch {
  readonly layout: Layout;
  readonly end: State;
  readonly moves: number;
  /** Steps onto a square that the run had already been on. */
  readonly retraced: number;
}

/** What was chosen for a square, first, and what else is left to try. */
type Decision =
  | { readonly about: 'path'; readonly square: number; readonly options: boolean[] }
  | { readonly about: 'item'; readonly square: number; readonly options: (Content | undefined)[] };

/** A watcher can end a run only by throwing. */
class Halt {
  readonly verdict: 'done' | 'again' | 'failed';
  constructor(verdict: Halt['verdict']) {
    this.verdict = verdict;
  }
}

const MOST_RUNS = 400;
/** After this many runs that get no further, the fault lies too far back to be found by backtracking. */
const PATIENCE = 80;
const LEAST_ROUNDS = 2;
/** How much further a run may go to take a branch that it has not yet taken. */
const SPARE_MOVES = 10;
const RUN_SETUP_WORK = 150;

/**
 * Runs a program on a grid that is not drawn yet. Each square is decided when the run first asks about it, and the run
 * starts again whenever a decision changes the grid. After a crash, or with work left behind, the last decision is
 * taken back. The interpreter and the world do all the judging, so this knows no world's rules.
 */
export class Sketcher {
  private readonly context: Context;
  private readonly field: Playfield;
  private readonly program: Program;
  private readonly style: Style;
  private readonly contents: Contents;
  private readonly branchWays: number;
  private readonly heading: number;
  private readonly grid: Grid;
  private readonly decisions: Decision[] = [];
  /** How likely a path is to go on ahead or aside and a square to be bare, and how long a walk is wanted. */
  private readonly odds: { ahead: number; aside: number; bare: number; length: number };
  private readonly keepsApart: boolean;
  private readonly mayRetrace: boolean;
  private readonly mayReturn: boolean;

  // The run at hand.
  private layout: Layout;
  private decided = 0;
  private visited = new Set<number>();
  private ways = new Set<string>();
  private tally = { moves: 0, retraced: 0, rounds: 0 };
  private last = { square: 0, isNew: false };
  private arrival: State | undefined;
  private end: State | undefined;

  constructor(
    context: Context,
    { world, rules }: Playfield,
    program: Program,
    style: Style,
    heading: number,
  ) {
    const { next } = context.random;
    this.context = context;
    // A grid that is half drawn must not count as won.
    this.field = { world: { ...world, unmet: () => SHORT_OF_GOAL }, rules, grids: [] };
    this.program = program;
    this.style = style;
    this.contents = new Contents(context, world, program, style);
    this.branchWays = 2 * allBlocks(program).filter((block) => isBranch(block)).length;
    this.heading = heading;
    this.layout = new Layout(style.room, heading);
    this.grid = this.layout.blankGrid();
    const length = context.chance(0.15) ? context.between(3, 12) : style.length * (0.7 + 0.7 * next());
    this.odds = {
      ahead: 0.55 + 0.35 * next(),
      aside: 0.2 + 0.4 * next(),
      bare: 0.1 + 0.7 * next(),
      length,
    };
    this.keepsApart = style.endsEarly || context.chance(style.hasGoal ? 0.8 : 0.5);
    this.mayRetrace = !style.endsEarly && context.chance(0.4);
    this.mayReturn = this.mayRetrace && context.chance(0.25);
  }

  sketch(): Sketch | undefined {
    let furthest = { decided: 0, runs: 0 };
    for (let runs = 0; runs < Math.min(MOST_RUNS, furthest.runs + PATIENCE); runs++) {
      const verdict = this.run();
      if (this.decided > furthest.decided) furthest = { decided: this.decided, runs };
      if (verdict === 'done') return { layout: this.layout, end: this.end as State, ...this.tally };
      if (verdict === 'failed' && !this.takeBack()) break;
    }
    return undefined;
  }

  private run(): Halt['verdict'] {
    const grid = this.decidedGrid();
    this.context.spent += RUN_SETUP_WORK;
    this.layout = new Layout(this.style.room, this.heading);
    this.decided = 0;
    this.last = { square: squareOf(grid, grid.start), isNew: false };
    this.visited = new Set([this.last.square]);
    this.ways = new Set();
    this.arrival = undefined;
    this.tally = { moves: 0, retraced: 0, rounds: 0 };
    try {
      const { outcome, end } = this.context.run(this.field, grid, this.program, (kind, state, path, passed) =>
        this.watch(kind, state, path, passed),
      );
      return outcome === 'stopped' && this.finish(end) ? 'done' : 'failed';
    } catch (halt) {
      if (halt instanceof Halt) return halt.verdict;
      throw halt;
    }
  }

  /** What is not decided is bare path. */
  private decidedGrid(): Grid {
    const { open, itemIndexes } = this.grid;
    const items: Item[] = [];
    open.fill(1);
    itemIndexes.fill(-1);
    for (const { about, square, options } of this.decisions) {
      if (about === 'path') open[square] = Number(options[0]);
      else if (options[0])
        itemIndexes[square] = items.push(this.layout.itemFor(square, options[0], items.length)) - 1;
    }
    return { ...this.grid, items };
  }

  private takeBack(): boolean {
    const { decisions } = this;
    decisions.length = this.decided;
    while (decisions.at(-1)?.options.length === 1) decisions.pop();
    decisions.at(-1)?.options.shift();
    return decisions.length > 0;
  }

  private watch(kind: TraceKind, state: State, path: Path, passed = false): void {
    if (kind === 'move') return this.step(state);
    if (kind === 'turn' || kind === 'call') return;
    const block = blockAt(this.program, path) as Block;
    if (kind !== 'test') return BLOCKS[block.type].role === 'work' ? this.work(state) : undefined;
    const sensor = sensorAt(this.program, path);
    if (sensor?.side !== undefined) this.decidePath(state, sensor.side);
    else if (sensor) this.decideItem(state, () => this.contents.forTest(this.context.chance(this.odds.bare)));
    if (isBranch(block)) this.ways.add(`${path.join()} ${passed}`);
    if (BLOCKS[block.type].isFinal && this.isLongEnough() && this.finish(state)) throw new Halt('done');
  }

  private step(state: State): void {
    const { layout, visited, last, tally } = this;
    const { square } = state;
    const isNew = !visited.has(square);
    const isAllowed = isNew ? layout.floor.has(square) || this.mayOpen(square, last.square) : this.mayRetrace;
    if (!isAllowed && this.style.endsEarly && this.arrival && this.finish(this.arrival))
      throw new Halt('done');
    if (!isAllowed || !(this.mayReturn || this.isSettled(state, last.square))) throw new Halt('failed');
    layout.open(square);
    visited.add(square);
    tally.moves++;
    tally.retraced += Number(!isNew);
    this.last = { square, isNew };
    if (this.style.endsEarly) this.arrival = state.copy();
  }

  private mayOpen(square: number, from: number): boolean {
    const { layout } = this;
    const touches = (): boolean =>
      layout.neighbours(square).some((other) => other !== from && layout.floor.has(other));
    return layout.hasRoomFor(square) && !(this.keepsApart && touches());
  }

  private decidePath(state: State, side: number): void {
    const { layout, odds } = this;
    const square = squareOf(state.grid, cellBeside(state, side));
    if (layout.floor.has(square) || layout.walls.has(square)) return;
    const [isOpen] = this.decide(() => {
      const isOpenFirst = this.context.chance(side === 0 ? odds.ahead : odds.aside);
      return {
        about: 'path',
        square,
        options: this.mayOpen(square, state.square) ? [isOpenFirst, !isOpenFirst] : [false],
      };
    });
    if (isOpen) layout.open(square);
    else layout.walls.add(square);
  }

  private work(state: State): void {
    this.decideItem(state, () => this.contents.forWork());
    if (!state.item && !this.field.world.hasAfter) throw new Halt('failed');
  }

  private decideItem({ square }: State, listOptions: () => (Content | undefined)[]): void {
    if (this.layout.contents.has(square)) return;
    const [content] = this.decide(() => ({ about: 'item', square, options: listOptions() }));
    this.layout.contents.set(square, content as Content | undefined);
  }

  /** Runs are alike up to their last decision, so the next one on the list is for the square at hand. */
  private decide(make: () => Decision): Decision['options'] {
    if (this.decided < this.decisions.length) return this.decisions[this.decided++].options;
    const decision = make();
    this.decided = this.decisions.push(decision);
    const isAsAssumed = decision.options[0] === (decision.about === 'path' ? true : undefined);
    if (!isAsAssumed) throw new Halt('again');
    return decision.options;
  }

  private isSettled(state: State, square: number): boolean {
    const { world } = this.field;
    if (world.hasAfter || !this.layout.contents.get(square)) return true;
    return state.amountOn(square) === 0 && countOwedTests(world, state, square) === 0;
  }

  private isLongEnough(): boolean {
    const { tally, odds, ways } = this;
    const spare = ways.size < this.branchWays ? SPARE_MOVES : 0;
    return tally.rounds++ >= LEAST_ROUNDS && tally.moves >= odds.length + spare;
  }

  /** Whether the run can end here. */
  private finish(state: State): boolean {
    this.end = state;
    if (this.style.hasGoal && !this.last.isNew) return false;
    return [...this.layout.contents.keys()].every((square) => this.isSettled(state, square));
  }
}
