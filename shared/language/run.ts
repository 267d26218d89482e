import { LIMITS } from '../limits';
import { STEP_X, STEP_Y, isOpen, type Cell, type Maze, type Pose } from '../world/terrain';
import { BLOCKS, UNSET, headingOf, sideOf } from './blocks';
import { listBlocks, type Block, type Path, type PlacedBlock, type Program } from './program';

export const RULE_SETS = ['code.org', 'blockly-games'] as const;
export type Rules = (typeof RULE_SETS)[number];

export interface World {
  readonly maze: Maze;
  readonly rules: Rules;
}

/** `stopped`: it ran out of blocks away from the goal. `unfinished`: it was refused before running. */
export type Outcome = 'won' | 'crashed' | 'stopped' | 'endless' | 'unfinished';

export interface TraceStep {
  readonly path: Path;
  readonly action: 'move' | 'turn' | 'test' | 'crash';
  /** The pose after the step. */
  readonly pose: Pose;
  /** For a test: whether the (first) body runs. */
  readonly passed?: boolean;
}

export interface Run {
  readonly outcome: Outcome;
  readonly end: Pose;
  /** The block that crashed, the loop that never ends, or the block that is unfinished. */
  readonly culprit?: Path;
  /** The wall, obstacle or cell off the map that was hit. */
  readonly hit?: Cell;
}

export interface TracedRun extends Run {
  /** An endless run is cut once it is certain to go round. */
  readonly trace: readonly TraceStep[];
}

/** Sees every step. `path` is reused between calls. */
export type StepWatcher = (
  action: TraceStep['action'],
  x: number,
  y: number,
  heading: number,
  path: Path,
  passed?: boolean,
) => void;

export function runProgram(world: World, program: Program, watch?: StepWatcher): Run {
  const unfinished = world.rules === 'code.org' ? findUnfinished(program) : undefined;
  if (unfinished) return { outcome: 'unfinished', end: world.maze.start, culprit: unfinished.path };
  return runDraft(world, program, watch);
}

/** Runs even a program that the rules would refuse: an empty body or an unset field does nothing. */
export function runDraft(world: World, program: Program, watch?: StepWatcher): Run {
  return new Machine(world, watch).run(program);
}

export function traceProgram(world: World, program: Program): TracedRun {
  const trace: TraceStep[] = [];
  const run = runProgram(world, program, (action, x, y, heading, path, passed) => {
    trace.push({
      path: [...path],
      action,
      pose: { x, y, heading },
      ...(passed === undefined ? {} : { passed }),
    });
  });
  return { ...run, trace };
}

/** The first block with an empty body or an unset field. */
export function findUnfinished(program: Program): PlacedBlock | undefined {
  return isFinished(program) ? undefined : listBlocks(program).find(({ block }) => isUnfinished(block));
}

export function isFinished(program: Program): boolean {
  return program.every((block) => !isUnfinished(block) && block.bodies.every(isFinished));
}

function isUnfinished(block: Block): boolean {
  return block.field === UNSET || block.bodies.some((body) => body.length === 0);
}

/** Each method returns the outcome if the run is over, and leaves `path` at the block that ended it. */
class Machine {
  private readonly maze: Maze;
  private readonly winsAtOnce: boolean;
  private readonly watch: StepWatcher | undefined;
  private readonly path: number[] = [];
  private x: number;
  private y: number;
  private heading: number;
  private steps = 0;
  private hit: Cell | undefined;

  constructor({ maze, rules }: World, watch: StepWatcher | undefined) {
    this.maze = maze;
    this.winsAtOnce = rules === 'code.org';
    this.watch = watch;
    this.x = maze.start.x;
    this.y = maze.start.y;
    this.heading = maze.start.heading;
  }

  run(program: Program): Run {
    const outcome = this.sequence(program) ?? (this.isAtGoal() ? 'won' : 'stopped');
    const culprit = outcome === 'crashed' || outcome === 'endless' ? this.path : undefined;
    return { outcome, end: { x: this.x, y: this.y, heading: this.heading }, culprit, hit: this.hit };
  }

  private sequence(blocks: Program): Outcome | undefined {
    const level = this.path.push(0) - 1;
    for (let index = 0; index < blocks.length; index++) {
      this.path[level] = index;
      const outcome = ++this.steps > LIMITS.runSteps ? 'endless' : this.block(blocks[index]);
      if (outcome) return outcome;
    }
    this.path.pop();
    return undefined;
  }

  private block(block: Block): Outcome | undefined {
    if (block.field === UNSET) return undefined;
    const { behaviour } = BLOCKS[block.type];
    switch (behaviour.does) {
      case 'step':
        return this.step((this.heading + behaviour.side) % 4);
      case 'face and step':
        this.heading = headingOf(block.field);
        return this.step(this.heading);
      case 'turn':
        this.heading = (this.heading + sideOf(block.field)) % 4;
        this.report('turn');
        return undefined;
      case 'branch': {
        const passed = this.seesPath(sideOf(block.field));
        this.report('test', passed);
        return passed ? this.body(block, 0) : block.bodies.length > 1 ? this.body(block, 1) : undefined;
      }
      case 'count':
        return this.loop(block, typeof block.field === 'number' ? block.field : 0);
      case 'loop':
        return this.loop(block, behaviour.until);
    }
  }

  private loop(block: Block, until: number | 'goal' | 'blocked'): Outcome | undefined {
    // The pose is the whole state, so an open loop that meets a pose again never ends (Brent's method).
    let savedPose = -1;
    for (let round = 0; ; round++) {
      if (++this.steps > LIMITS.runSteps) return 'endless';
      const passed =
        until === 'goal' ? !this.isAtGoal() : until === 'blocked' ? this.seesPath(0) : round < until;
      this.report('test', passed);
      if (!passed) return undefined;
      const pose = (this.y * this.maze.width + this.x) * 4 + this.heading;
      if (pose === savedPose && typeof until !== 'number') return 'endless';
      if ((round & (round - 1)) === 0) savedPose = pose;
      const outcome = this.body(block, 0);
      if (outcome) return outcome;
    }
  }

  private body(block: Block, index: number): Outcome | undefined {
    this.path.push(index);
    const outcome = this.sequence(block.bodies[index]);
    if (!outcome) this.path.pop();
    return outcome;
  }

  private step(heading: number): Outcome | undefined {
    const x = this.x + STEP_X[heading];
    const y = this.y + STEP_Y[heading];
    if (!isOpen(this.maze, x, y)) {
      this.hit = { x, y };
      this.report('crash');
      return 'crashed';
    }
    this.x = x;
    this.y = y;
    this.report('move');
    return this.winsAtOnce && this.isAtGoal() ? 'won' : undefined;
  }

  private seesPath(side: number): boolean {
    const heading = (this.heading + side) % 4;
    return isOpen(this.maze, this.x + STEP_X[heading], this.y + STEP_Y[heading]);
  }

  private isAtGoal(): boolean {
    return this.x === this.maze.goal.x && this.y === this.maze.goal.y;
  }

  private report(action: TraceStep['action'], passed?: boolean): void {
    this.watch?.(action, this.x, this.y, this.heading, this.path, passed);
  }
}
