import { LIMITS } from '../limits';
import { applyEdit } from '../language/edit';
import { listEdits } from '../edits/enumerate';
import { conceptsOf } from '../language/concepts';
import { countCalls, definitionsOf } from '../language/functions';
import { countLocksKept, locksOf } from '../language/locks';
import { findFollowedFinal, sizeOf, type Program } from '../language/program';
import { isFinished, runDraftOn, type Playfield, type StepWatcher } from '../language/run';
import { seededRandom } from '../random';
import type { Task } from '../task/task';
import type { Grid } from '../world/grid';
import type { State } from '../world/state';
import type { Budget } from './budget';
import { Estimator } from './estimate';
import { dropUncalledFunctions } from './extract-function';
import { workSquares } from './item-work';
import { Mutator } from './mutations';
import { excessOf, needsLeft } from './needs';
import { RUN_WORK, type Winners } from './winners';

/** In blocks: what it costs to break a rule once, to lose at all, and to be a step further from a win. */
const COST = { broken: 2.5, loss: 1, distance: 1.2 };
/** A change that costs this much more is taken about one time in three. Chains take turns at each. */
const TEMPERATURES = [0.5, 0.8, 1.3];
/** A chain ends after this many changes with no new best. */
const PATIENCE = 1500;
const WORK = { change: 60, block: 6 };
/** A run is cut short after this many loop rounds for each open square and each thing to do. */
const ROUNDS_EACH = 4;

/**
 * Changes programs at random, and mostly keeps the changes that get nearer to a win or save blocks. It proves
 * nothing, but it repairs a program that is nearly right, and shortens one that is too long for the other searches.
 */
export class Annealer {
  private readonly task: Task;
  private readonly winners: Winners;
  private readonly field: Playfield;
  private readonly random = seededRandom(1);
  private readonly mutator: Mutator;
  private readonly estimator: Estimator;
  private readonly squaresByGrid = new Map<Grid, Set<number>>();
  private readonly mostInnerCalls: number;
  private spent = 0;
  private chains = 0;

  constructor(task: Task, winners: Winners) {
    const { world, grids, rules } = task;
    const { open, items } = grids[grids.length - 1];
    const things = items.reduce((sum, { amount }) => sum + Math.abs(amount), open.length);
    const mostRounds = Math.min(
      world.mostRounds ?? LIMITS.runSteps,
      ROUNDS_EACH * things + LIMITS.repeatCount,
    );
    this.task = task;
    this.winners = winners;
    this.field = { world: { ...world, mostRounds }, grids, rules };
    this.mutator = new Mutator(task, this.random);
    this.estimator = new Estimator(world);
    this.mostInnerCalls = countCalls(definitionsOf(task.start));
  }

  /** Starts from each seed in turn, and between them from one of the best winners so far. */
  search(seeds: readonly Program[], budget: Budget): void {
    const ranked = seeds
      .map((program) => ({ program, cost: this.costOf(program, Infinity).cost }))
      .sort((a, b) => a.cost - b.cost);
    for (let turn = 0; this.mayGoOn(budget); turn++) {
      this.follow(ranked[turn % ranked.length].program, budget);
      const best = this.winners.programs;
      if (best.length > 0 && turn % 2 === 0) this.follow(this.random.pick(best), budget);
    }
    this.trim();
  }

  /** The work may run out just after a find, which must not keep a block that can simply go. */
  private trim(): void {
    const { winners } = this;
    const best = winners.programs.at(0);
    if (!best) return;
    for (const edit of [...listEdits(best, 'remove', []), ...listEdits(best, 'unwrap', [])]) {
      const shorter = applyEdit(best, edit);
      if (this.costOf(shorter, Infinity).isSolved) winners.offer(shorter);
      if (winners.shortestSize < sizeOf(best)) return this.trim();
    }
  }

  private mayGoOn(budget: Budget): boolean {
    const { estimator, winners } = this;
    budget.spend(this.spent + estimator.spent + winners.spent);
    this.spent = estimator.spent = winners.spent = 0;
    return !budget.isSpent && winners.bound >= 0;
  }

  private follow(seed: Program, budget: Budget): void {
    const { random, winners } = this;
    const temperature = TEMPERATURES[this.chains++ % TEMPERATURES.length];
    let program = seed;
    let cost = this.costOf(seed, Infinity).cost;
    let best = cost;
    for (let idle = 0; idle < PATIENCE && this.mayGoOn(budget); idle++) {
      const next = dropUncalledFunctions(this.task, this.mutator.mutate(program));
      const most = cost - temperature * Math.log(1 - random.next());
      const rated = this.costOf(next, most);
      if (rated.cost > most || rated.cost === Infinity) continue;
      // Only a gain is offered, since programs of one size are many and each takes long to confirm.
      const isGain = rated.isSolved && sizeOf(next) < winners.shortestSize + Number(rated.cost < cost);
      program = next;
      cost = rated.cost;
      if (isGain && winners.offer(next) === 'new grid') best = cost = this.costOf(next, Infinity).cost;
      if (cost < best) idle = 0;
      best = Math.min(best, cost);
    }
  }

  /** Stops adding up once the cost is above `most`. */
  private costOf(program: Program, most: number): { cost: number; isSolved: boolean } {
    const { sample } = this.winners;
    const size = sizeOf(program);
    this.spent += WORK.change + WORK.block * size;
    // With no more calls inside functions than the start code has, it writes no recursion.
    if (findFollowedFinal(program) || countCalls(definitionsOf(program)) > this.mostInnerCalls)
      return { cost: Infinity, isSolved: false };
    let cost = size > most ? Infinity : size + COST.broken * this.countBroken(program);
    for (let index = 0; index < sample.length && cost <= most; index++)
      cost += this.costOfRun(sample[index], program) / sample.length;
    return { cost, isSolved: cost === size };
  }

  private countBroken(program: Program): number {
    const { task, winners } = this;
    const { skeleton } = locksOf(task.start);
    return (
      excessOf(task, program) +
      needsLeft(task, program).reduce((sum, { count }) => sum + count, 0) +
      (sizeOf(skeleton) - countLocksKept(program, skeleton)) +
      Number(!isFinished(program)) +
      Number(winners.without !== undefined && conceptsOf(program).has(winners.without))
    );
  }

  private costOfRun(grid: Grid, program: Program): number {
    const squares = this.squaresByGrid.get(grid) ?? new Set(workSquares(grid));
    this.squaresByGrid.set(grid, squares);
    // Work where there is none to do may spoil a grid for good, so the run is judged as it stood then.
    let spoilt: State | undefined;
    const watch: StepWatcher = (kind, state) => {
      this.spent += RUN_WORK.step;
      if (kind === 'work' && !squares.has(state.square)) spoilt ??= state.copy();
    };
    const { outcome, end } = runDraftOn(this.field, grid, program, watch);
    this.spent += RUN_WORK.start;
    if (outcome === 'won') return 0;
    return (
      COST.loss + COST.distance * (this.estimator.estimate(spoilt ?? end) + Number(spoilt !== undefined))
    );
  }
}
