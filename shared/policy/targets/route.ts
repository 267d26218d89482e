import QuickLRU from 'quick-lru';
import { getOrCreate } from '../../collections';
import type { Path, Program } from '../../language/program';
import { findLostRun, runDraftOn, type Playfield, type Run } from '../../language/run';
import type { Grid } from '../../world/grid';
import { startState } from '../../world/kit';

/** A run on one grid, measured against the route that a solution takes there. It is `won` only if all grids are. */
export interface MeasuredRun extends Pick<Run, 'outcome' | 'culprit'> {
  readonly grid: Grid;
  /** How many of the route's states lie behind the furthest one that it reached. */
  readonly progress: number;
  /** The same for the state in which it ended, or -1 if that is off the route. */
  readonly endProgress: number;
  /** The block that ran next after it was last at its furthest state. */
  readonly departure: Path | undefined;
  /** How many actions it took after that. */
  readonly strayActions: number;
  readonly actions: number;
  /** How many squares it went over that the route never does. Counted only by `measureFirstLoss`. */
  readonly squaresAstray: number;
}

interface Visits {
  /** By a state's key: how many other states came before it. */
  readonly order: ReadonlyMap<number, number>;
  readonly squares: ReadonlySet<number>;
}

const MOST_GRIDS_KEPT = 128;

/** The states that a solution passes through on each grid, in order. */
export class Route {
  private readonly field: Playfield;
  private readonly solution: Program;
  private readonly visits = new QuickLRU<Grid, Visits>({ maxSize: MOST_GRIDS_KEPT });

  constructor(field: Playfield, solution: Program) {
    this.field = field;
    this.solution = solution;
  }

  /** Runs a learner's program on the first grid that it fails, and finds where it leaves the route. */
  measureFirstLoss(program: Program): MeasuredRun {
    const { grids } = this.field;
    const lost = grids.length > 1 ? findLostRun(this.field, program) : undefined;
    return this.measure(program, lost?.end.grid ?? grids[0], true);
  }

  measureOn(program: Program, grid: Grid): MeasuredRun {
    const run = this.measure(program, grid, false);
    if (run.outcome !== 'won' || this.field.grids.length === 1) return run;
    const lost = findLostRun(this.field, program);
    return lost ? { ...run, outcome: lost.outcome, culprit: lost.culprit } : run;
  }

  /** `departure` is found only on request, since it costs a copy of the path at every step. */
  private measure(program: Program, grid: Grid, findDeparture: boolean): MeasuredRun {
    const { order, squares } = this.visitsOn(grid);
    let progress = 0;
    let strayActions = 0;
    let actions = 0;
    let departure: Path | undefined;
    const astray: number[] = [];
    const { outcome, end, culprit } = runDraftOn(this.field, grid, program, (kind, state, path) => {
      if (kind === 'test' || kind === 'call') return;
      actions++;
      if (findDeparture && !squares.has(state.square) && !astray.includes(state.square))
        astray.push(state.square);
      const reached = kind === 'crash' ? -1 : (order.get(state.key) ?? -1);
      if (reached >= progress) {
        progress = reached;
        strayActions = 0;
        departure = undefined;
      } else if (strayActions++ === 0 && findDeparture) {
        departure = [...path];
      }
    });
    if (outcome === 'won') progress = Math.max(1, order.size - 1);
    const endProgress = outcome === 'won' ? progress : (order.get(end.key) ?? -1);
    const squaresAstray = astray.length;
    return { grid, outcome, culprit, progress, endProgress, departure, strayActions, actions, squaresAstray };
  }

  private visitsOn(grid: Grid): Visits {
    return getOrCreate(this.visits, grid, () => {
      const start = startState(this.field.world, grid);
      const visits = { order: new Map([[start.key, 0]]), squares: new Set([start.square]) };
      runDraftOn(this.field, grid, this.solution, (_kind, { key, square }) => {
        if (!visits.order.has(key)) visits.order.set(key, visits.order.size);
        visits.squares.add(square);
      });
      return visits;
    });
  }
}
