import { LIMITS } from '../limits';
import type { Grid } from '../world/grid';
import { startState } from '../world/kit';
import type { State } from '../world/state';
import type { Action, Fault, Rules, WinCheck, World } from '../world/world';
import { BLOCKS, UNSET } from './blocks';
import { countDefinitions, findDefinition } from './functions';
import type { Block, Path, Program } from './program';
import { holds, testOf } from './tests';

/** `stopped`: it ran out of blocks without winning. `unfinished`: it was refused before running. */
export type Outcome = 'won' | 'crashed' | 'stopped' | 'endless' | 'unfinished';

export interface Run {
  readonly outcome: Outcome;
  /** The state in which it ended, which also names the grid. */
  readonly end: State;
  /** The block that crashed, the loop that never ends, or the block that is unfinished. */
  readonly culprit?: Path;
  /** What crashed it, or what it left undone. */
  readonly fault?: Fault;
}

export type TraceKind = Action['role'] | 'test' | 'call' | 'crash';

/** Sees each step once it is taken. `state` and `path` are reused. `passed`: whether a test lets the first body run. */
export type StepWatcher = (kind: TraceKind, state: State, path: Path, passed?: boolean) => void;

/** The interpreter. Each method returns the outcome if the run is over, and leaves `path` at the block that ended it. */
export class Machine {
  private readonly world: World;
  private readonly program: Program;
  private readonly state: State;
  private readonly winCheck: WinCheck;
  private readonly watch: StepWatcher | undefined;
  private path: number[] = [];
  private steps = 0;
  private depth = 0;
  private roundsLeft: number;
  private fault: Fault | undefined;

  constructor(world: World, rules: Rules, grid: Grid, program: Program, watch?: StepWatcher, from?: State) {
    this.world = world;
    this.program = program;
    this.state = from?.copy() ?? startState(world, grid);
    this.winCheck = world.winCheck(rules, grid);
    this.watch = watch;
    this.roundsLeft = world.mostRounds ?? LIMITS.runSteps;
  }

  run(): Run {
    const end = this.state;
    const outcome = this.sequence(this.program, countDefinitions(this.program));
    if (outcome)
      return { outcome, end, culprit: outcome === 'won' ? undefined : this.path, fault: this.fault };
    const fault = this.world.unmet(end);
    return { outcome: fault ? 'stopped' : 'won', end, culprit: undefined, fault };
  }

  private sequence(blocks: Program, from: number): Outcome | undefined {
    const level = this.path.push(0) - 1;
    for (let index = from; index < blocks.length; index++) {
      this.path[level] = index;
      const outcome = ++this.steps > LIMITS.runSteps ? 'endless' : this.block(blocks[index]);
      if (outcome) return outcome;
    }
    this.path.pop();
    return undefined;
  }

  private block(block: Block): Outcome | undefined {
    const { role, action } = BLOCKS[block.type];
    if (role === 'call') return this.call(block);
    if (block.field === UNSET) return undefined;
    if (action) return this.act(action, block);
    if (role !== 'branch') return this.loop(block);
    const test = testOf(block.field);
    const passed = test !== undefined && holds(test, this.state);
    this.watch?.('test', this.state, this.path, passed);
    return passed ? this.body(block, 0) : block.bodies.length > 1 ? this.body(block, 1) : undefined;
  }

  private act(action: Action, { field }: Block): Outcome | undefined {
    this.fault = action.apply(this.state, field as string);
    this.watch?.(this.fault ? 'crash' : action.role, this.state, this.path);
    if (this.fault) return 'crashed';
    const mayWin = action.role === 'move' && this.winCheck === 'after moves';
    return mayWin && !this.world.unmet(this.state) ? 'won' : undefined;
  }

  private loop(block: Block): Outcome | undefined {
    const { state } = this;
    const { type, field } = block;
    const count = typeof field === 'number' ? field : undefined;
    const test = count === undefined ? testOf(field) : undefined;
    const cost = test?.sensor.isFreeToLoop ? 0 : 1;
    // An open loop that meets a state again never ends (Brent's method).
    let savedKey = -1;
    for (let round = 0; ; round++) {
      if (++this.steps > LIMITS.runSteps) return 'endless';
      const passed =
        count !== undefined
          ? round < count
          : test
            ? holds(test, state) === (type === 'while')
            : this.world.unmet(state) !== undefined;
      this.watch?.('test', state, this.path, passed);
      if (!passed) return field === null && this.winCheck !== 'at the end' ? 'won' : undefined;
      if ((this.roundsLeft -= cost) < 0) return 'endless';
      if (count === undefined) {
        if (state.key === savedKey) return 'endless';
        if ((round & (round - 1)) === 0) savedKey = state.key;
      }
      const outcome = this.body(block, 0);
      if (outcome) return outcome;
    }
  }

  private call({ field: name }: Block): Outcome | undefined {
    const index = findDefinition(this.program, name);
    if (index < 0) return undefined;
    this.watch?.('call', this.state, this.path);
    if (--this.roundsLeft < 0 || this.depth >= LIMITS.runDepth) return 'endless';
    const caller = this.path;
    this.path = [index];
    const outcome = this.body(this.program[index], 0);
    if (!outcome) this.path = caller;
    return outcome;
  }

  private body(block: Block, index: number): Outcome | undefined {
    this.path.push(index);
    this.depth++;
    const outcome = this.sequence(block.bodies[index], 0);
    this.depth--;
    if (!outcome) this.path.pop();
    return outcome;
  }
}
