import { BLOCKS, type Head } from '../language/blocks';
import type { Playfield } from '../language/run';
import { holds, testOf, type Test } from '../language/tests';
import type { Grid } from '../world/grid';
import { startState } from '../world/kit';
import type { State } from '../world/state';
import { stepsTo } from '../world/terrain';
import type { Action } from '../world/world';
import { isHelpful } from './item-work';

/** In place of a state: the run is over. */
export const LOST = -1;
export const WON = -2;
const UNKNOWN = -3;

/** The steps that a search leaves out, to get further. They count as lost. */
export interface Pruning {
  /** Only steps towards the goal square. */
  readonly onlyCloser?: boolean;
  /** Only work that helps. */
  readonly onlyHelpful?: boolean;
}

/** Work can go on for ever without a fault, so a run is given up once it has done this much that does not help. */
const MOST_WASTE = 12;
const MOST_BYTES = 40_000_000;
const STATE_BYTES = 400;
/** What it costs, in steps of the search, to ask the world, and to copy the amounts of a square. */
const WORK = { question: 20, square: 0.1 };

/** Numbers states as a search meets them, and remembers what each action and test makes of each. */
export class StateTable {
  /** The work done since the search last took it off its budget. */
  spent = 0;
  /** It has as many states as memory allows, and has begun to call new ones lost. */
  isFull = false;
  readonly states: State[] = [];
  /** By state: whether a run that ends there wins. */
  readonly wins: boolean[] = [];

  private readonly field: Playfield;
  private readonly pruning: Pruning;
  private readonly operations: readonly Head[];
  private readonly width: number;
  private readonly waste: number[] = [];
  private readonly numbers = new Map<Grid, Map<number, number>>();
  private readonly stepsToGoal = new Map<Grid, Int16Array>();
  private answers = new Int32Array();
  private bytes = 0;

  /** An operation is the head of an action, or of a block with a test. */
  constructor(field: Playfield, operations: readonly Head[], pruning: Pruning) {
    this.field = field;
    this.operations = operations;
    this.width = operations.length;
    this.pruning = pruning;
  }

  start(grid: Grid): number {
    return this.numberOf(startState(this.field.world, grid), 0);
  }

  /** For an action, the next state. For a test, which may leave a trace, twice the next state, plus 1 if it holds. */
  answer(state: number, operation: number): number {
    const known = this.answers[state * this.width + operation];
    return known === UNKNOWN ? this.ask(state, operation) : known;
  }

  private ask(from: number, operation: number): number {
    const { type, field } = this.operations[operation];
    const { action } = BLOCKS[type];
    // With no items there are no more states than poses.
    if (this.field.world.items.length > 0) this.spent += WORK.question;
    const answer = action ? this.act(from, action, field as string) : this.read(from, testOf(field) as Test);
    this.answers[from * this.width + operation] = answer;
    return answer;
  }

  private read(from: number, test: Test): number {
    const state = this.states[from].copy();
    const passed = holds(test, state);
    const next = state.key === this.states[from].key ? from : this.numberOf(state, this.waste[from]);
    return next === LOST ? LOST : 2 * next + Number(passed);
  }

  private act(from: number, action: Action, choice: string): number {
    const { world, rules } = this.field;
    const before = this.states[from];
    const state = before.copy();
    if (action.apply(state, choice)) return LOST;
    let waste = this.waste[from];
    if (action.role === 'work') {
      this.spent += WORK.question + WORK.square * state.grid.open.length;
      this.bytes += state.grid.open.length * Int16Array.BYTES_PER_ELEMENT;
      waste = isHelpful(world, before, state) ? Math.max(0, waste - 1) : waste + 1;
      if (waste > (this.pruning.onlyHelpful ? 0 : MOST_WASTE)) return LOST;
    }
    if (action.role !== 'move') return this.numberOf(state, waste);
    if (this.pruning.onlyCloser && !this.isCloser(before, state)) return LOST;
    const next = this.numberOf(state, waste);
    return this.wins[next] && world.winCheck(rules, state.grid) === 'after moves' ? WON : next;
  }

  private isCloser(before: State, { grid, square }: State): boolean {
    if (!grid.goal) return true;
    const steps = this.stepsToGoal.get(grid) ?? stepsTo(grid, grid.goal);
    this.stepsToGoal.set(grid, steps);
    return steps[square] < steps[before.square];
  }

  private numberOf(state: State, waste: number): number {
    let numbers = this.numbers.get(state.grid);
    if (!numbers) this.numbers.set(state.grid, (numbers = new Map<number, number>()));
    const known = numbers.get(state.key);
    if (known !== undefined) return known;
    if ((this.bytes += STATE_BYTES) > MOST_BYTES) {
      this.isFull = true;
      return LOST;
    }
    const number = this.states.push(state) - 1;
    numbers.set(state.key, number);
    this.wins.push(!this.field.world.unmet(state));
    this.waste.push(waste);
    if (this.states.length * this.width > this.answers.length) {
      const grown = new Int32Array(2 * this.states.length * this.width).fill(UNKNOWN);
      grown.set(this.answers);
      this.answers = grown;
    }
    return number;
  }
}
