import type { Grid } from '../world/grid';
import { startState } from '../world/kit';
import type { State } from '../world/state';
import { STEP_X, STEP_Y, cellOf, squareOf, stepsTo } from '../world/terrain';
import type { World } from '../world/world';
import { workSquares, gapOn, countOwedTests, tryEveryAction } from './item-work';

/** What is left on a grid, wherever the run stands. */
interface Remainder {
  readonly squares: readonly number[];
  readonly cost: number;
}

/** A tree that joins more squares than this takes too long to find, and says little. */
const MOST_JOINED = 40;
/** A square that is left costs this besides the work on it and the way there. */
const SQUARE_COST = 2;
/** Of a large amount, each piece counts for less, since a loop does them all. */
const costOfGap = (gap: number): number => (gap === 0 ? 0 : 1 + Math.log2(gap));
const MOST_REMEMBERED = 50_000;

/** Guesses how far a state is from a win: the work that is left, and the length of a walk to all of it. */
export class Estimator {
  /** The work done since the search last took it off its budget. */
  spent = 0;
  private readonly world: World;
  private readonly distances = new Map<number, Int16Array>();
  private readonly squaresByGrid = new Map<Grid, number[]>();
  private readonly remainders = new Map<string, Remainder>();

  constructor(world: World) {
    this.world = world;
  }

  /** It is 0 only for a state that wins. */
  estimate(state: State): number {
    const fault = this.world.unmet(state);
    if (!fault) return 0;
    const { grid } = state;
    const { squares, cost } = this.remainderOf(state);
    const short = Math.max(0, (fault.values?.need ?? 0) - (fault.values?.have ?? 0));
    const end = grid.goal ?? grid.after?.pose;
    const targets = squares.length > 0 ? squares : end ? [squareOf(grid, end)] : [];
    let nearest = targets.length > 0 ? Infinity : 0;
    for (const target of targets) nearest = Math.min(nearest, this.walk(state, target));
    this.spent += 10 + targets.length;
    return 1 + cost + nearest + costOfGap(short);
  }

  /** The steps to a square, and half a step if the first is not the one ahead. */
  private walk({ grid, square, heading }: State, target: number): number {
    const steps = this.distancesTo(grid, target);
    const ahead = steps[square + STEP_X[heading] + STEP_Y[heading] * grid.width];
    return steps[square] + (steps[square] === 0 || ahead === steps[square] - 1 ? 0 : 0.5);
  }

  private distancesTo(grid: Grid, square: number): Int16Array {
    const key = grid.drawing * 2 ** 12 + square;
    let steps = this.distances.get(key);
    if (!steps) this.distances.set(key, (steps = stepsTo(grid, cellOf(grid, square))));
    return steps;
  }

  /** The squares that can be reached and have something to do. Where there is a goal square, it alone counts. */
  private workSquaresOf(grid: Grid): number[] {
    let squares = this.squaresByGrid.get(grid);
    if (!squares) {
      const steps = this.distancesTo(grid, squareOf(grid, grid.start));
      const start = startState(this.world, grid);
      squares = (grid.goal ? [] : workSquares(grid)).filter(
        (square) =>
          steps[square] >= 0 &&
          (tryEveryAction(this.world, start, square) || countOwedTests(this.world, start, square) > 0),
      );
      this.squaresByGrid.set(grid, squares);
    }
    return squares;
  }

  private remainderOf(state: State): Remainder {
    const { grid } = state;
    const key = `${grid.index} ${state.key - 4 * state.square - state.heading}`;
    const known = this.remainders.get(key);
    if (known) return known;
    const squares: number[] = [];
    let cost = 0;
    for (const square of this.workSquaresOf(grid)) {
      const own = costOfGap(gapOn(state, square)) + countOwedTests(this.world, state, square);
      this.spent += 10;
      if (own === 0) continue;
      squares.push(square);
      cost += own + SQUARE_COST;
    }
    const remainder = { squares, cost: cost + this.lengthOfTree(grid, squares) };
    if (this.remainders.size === MOST_REMEMBERED) this.remainders.clear();
    this.remainders.set(key, remainder);
    return remainder;
  }

  /** Prim's method. */
  private lengthOfTree(grid: Grid, squares: readonly number[]): number {
    if (squares.length > MOST_JOINED) return grid.open.length + squares.length * (grid.width + grid.height);
    const [first, ...rest] = squares;
    const gaps = rest.map(() => Infinity);
    let length = 0;
    for (let joined = first; rest.length > 0;) {
      const steps = this.distancesTo(grid, joined);
      let best = 0;
      for (let index = 0; index < rest.length; index++) {
        gaps[index] = Math.min(gaps[index], steps[rest[index]]);
        if (gaps[index] < gaps[best]) best = index;
      }
      length += gaps.splice(best, 1)[0];
      [joined] = rest.splice(best, 1);
    }
    this.spent += squares.length * (4 + squares.length / 8);
    return length;
  }
}
