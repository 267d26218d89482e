import type { Program } from '../language/program';
import { runDraftOn, type Playfield, type Run, type StepWatcher } from '../language/run';
import { seededRandom, type Random } from '../random';
import type { Grid } from '../world/grid';

/** What it costs, in steps of the solver's search, to start a run and to take one of its steps. */
const RUN_WORK = { start: 60, step: 3 };

/** How far a search has got, from 0 to 1. */
export interface Progress {
  readonly kind: 'progress';
  readonly share: number;
}

/** The random numbers and the count of work that one generation shares. It has no clock, so a seed always gives the same result. */
export class Context {
  readonly random: Random;
  /** In steps of the solver's search. */
  spent = 0;

  constructor(seed: number) {
    this.random = seededRandom(seed);
  }

  chance(probability: number): boolean {
    return this.random.next() < probability;
  }

  /** A whole number, with both ends included. */
  between(least: number, most: number): number {
    return least + this.random.below(most - least + 1);
  }

  /** An empty body does nothing here, even where the rules would refuse it. */
  run(field: Playfield, grid: Grid, program: Program, watch?: StepWatcher): Run {
    this.spent += RUN_WORK.start;
    return runDraftOn(field, grid, program, (kind, state, path, passed) => {
      this.spent += RUN_WORK.step;
      watch?.(kind, state, path, passed);
    });
  }

  wins(field: Playfield, program: Program): boolean {
    return field.grids.every((grid) => this.run(field, grid, program).outcome === 'won');
  }
}
