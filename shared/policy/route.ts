import type { Pose } from '../world/terrain';
import type { Path, Program } from '../language/program';
import { runDraft, type Run, type World } from '../language/run';

/** A run, measured against the route that a solution takes. */
export interface Walk extends Run {
  /** How many of the route's poses lie behind the furthest one that it reached. */
  readonly progress: number;
  /** The same for the pose in which it ended, or -1 if that is off the route. */
  readonly endProgress: number;
  /** The block that ran next after it was last at its furthest pose. */
  readonly departure: Path | undefined;
  /** How many moves and turns it made after that. */
  readonly strayActions: number;
  readonly actions: number;
}

/** The poses that a solution passes through, in order. */
export class Route {
  readonly length: number;
  private readonly world: World;
  private readonly order: Int16Array;

  constructor(world: World, solution: Program) {
    this.world = world;
    this.order = new Int16Array(world.maze.open.length * 4).fill(-1);
    let count = 0;
    const visit = (x: number, y: number, heading: number): void => {
      const pose = (y * world.maze.width + x) * 4 + heading;
      if (this.order[pose] < 0) this.order[pose] = count++;
    };
    const { start } = world.maze;
    visit(start.x, start.y, start.heading);
    runDraft(world, solution, (_action, x, y, heading) => visit(x, y, heading));
    this.length = Math.max(1, count - 1);
  }

  /** `departure` is found only on request, since it costs a copy of the path at every step. */
  walk(program: Program, findDeparture = false): Walk {
    const { order } = this;
    const { width } = this.world.maze;
    let progress = 0;
    let strayActions = 0;
    let actions = 0;
    let departure: Path | undefined;
    const { outcome, end, culprit } = runDraft(this.world, program, (action, x, y, heading, path) => {
      if (action === 'test') return;
      actions++;
      const reached = action === 'crash' ? -1 : order[(y * width + x) * 4 + heading];
      if (reached >= progress) {
        progress = reached;
        strayActions = 0;
        departure = undefined;
      } else if (strayActions++ === 0 && findDeparture) {
        departure = [...path];
      }
    });
    if (outcome === 'won') progress = this.length;
    const endProgress = outcome === 'won' ? progress : this.progressAt(end);
    return { outcome, end, culprit, progress, endProgress, departure, strayActions, actions };
  }

  private progressAt({ x, y, heading }: Pose): number {
    return this.order[(y * this.world.maze.width + x) * 4 + heading];
  }
}
