import { BLOCKS, type Head } from '../language/blocks';
import { conceptsOf } from '../language/concepts';
import { isSameProgram, makeBlock, type Program } from '../language/program';
import { idealSize, isSolved, placeableHeads, type Task } from '../task/task';
import { startState } from '../world/kit';
import type { State } from '../world/state';

/** Bounds the search in a world whose squares can change. */
const MOST_STATES = 6_000;

interface Place {
  readonly state: State;
  readonly depth: number;
  readonly arrivals: [from: Place, by: Head][];
  /** The first action of a shortest way from here to a win, and where it leads. */
  onward?: [by: Head, to: Place];
  toGo: number;
}

/** On a task that is a plain route, finishes a learner's own start, whichever way that goes. */
export class OwnRoutes {
  private readonly task: Task;
  private places: ReadonlyMap<number, Place> | undefined;

  private constructor(task: Task) {
    this.task = task;
  }

  static of(task: Task): OwnRoutes | undefined {
    const isPlain =
      task.grids.length === 1 && task.solutions.some((solution) => conceptsOf(solution).size === 0);
    return isPlain ? new OwnRoutes(task) : undefined;
  }

  /** A solved program for each of the program's beginnings that has one and that no listed solution shares, the longest first. */
  completions(program: Program): Program[] {
    const { task } = this;
    const state = startState(task.world, task.grids[0]);
    const found: Program[] = [];
    for (const [index, block] of program.entries()) {
      const { action } = BLOCKS[block.type];
      if (
        !action ||
        (action.choices && !action.choices.includes(String(block.field))) ||
        action.apply(state, block.field as string)
      )
        break;
      const begun = program.slice(0, index + 1);
      if (task.solutions.some((solution) => isSameProgram(solution.slice(0, index + 1), begun))) continue;
      let place = (this.places ??= this.explore()).get(state.key);
      if (!place || begun.length + place.toGo > idealSize(task)) break;
      const whole = begun.map(({ type, field }) => makeBlock(type, field));
      for (; place.onward; place = place.onward[1])
        whole.push(makeBlock(place.onward[0].type, place.onward[0].field));
      if (!(found[0] && isSameProgram(found[0], whole)) && isSolved(task, whole)) found.unshift(whole);
    }
    return found;
  }

  private explore(): Map<number, Place> {
    const { world, grids } = this.task;
    const heads = placeableHeads(this.task).filter(({ type }) => BLOCKS[type].action);
    const ideal = idealSize(this.task);
    const start = startState(world, grids[0]);
    const places = new Map<number, Place>([
      [start.key, { state: start, depth: 0, arrivals: [], toGo: Infinity }],
    ]);
    const finishing: Place[] = [];
    for (const place of places.values()) {
      if (!world.unmet(place.state)) finishing.push(Object.assign(place, { toGo: 0 }));
      else if (place.depth < ideal && places.size < MOST_STATES) {
        for (const head of heads) {
          const state = place.state.copy();
          if (BLOCKS[head.type].action?.apply(state, head.field as string)) continue;
          const next = places.get(state.key) ?? {
            state,
            depth: place.depth + 1,
            arrivals: [],
            toGo: Infinity,
          };
          next.arrivals.push([place, head]);
          places.set(state.key, next);
        }
      }
    }
    for (const place of finishing) {
      for (const [from, by] of place.arrivals) {
        if (from.toGo === Infinity)
          finishing.push(Object.assign(from, { toGo: place.toGo + 1, onward: [by, place] }));
      }
    }
    return places;
  }
}
