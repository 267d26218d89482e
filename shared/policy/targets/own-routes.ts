import { getOrCreate } from '../../collections';
import { BLOCKS, isUnset } from '../../language/blocks';
import { conceptsOf } from '../../language/concepts';
import { withoutLocks } from '../../language/locks';
import { isSameProgram, makeBlock, type Block, type Program } from '../../language/program';
import { idealSize, isSolved, type Task } from '../../task/task';
import { placeableHeads } from '../../task/toolbox';
import { startState } from '../../world/kit';
import type { State } from '../../world/state';
import { sharedPrefix } from './shape';

/** Bounds the search in a world whose squares can change. */
const MOST_STATES = 6_000;

/** A state that actions can reach from the start. */
interface Node {
  readonly state: State;
  readonly depth: number;
  /** The keys of the states that lead here, each with its action. */
  readonly arrivals: { readonly from: number; readonly block: Block }[];
}

/** A shortest way from some state to a win. */
interface Finish {
  readonly length: number;
  readonly first?: Block;
  readonly rest?: Finish;
}

/** On a task that is a plain route, finishes a learner's own start, whichever way that goes. */
export class OwnRoutes {
  private readonly task: Task;
  /** By a state's key. */
  private finishes: ReadonlyMap<number, Finish> | undefined;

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
    const shared = Math.max(...task.solutions.map((solution) => sharedPrefix(program, solution)));
    const found: Program[] = [];
    for (let length = 1; length <= program.length && perform(program[length - 1], state); length++) {
      if (length <= shared) continue;
      this.finishes ??= this.findFinishes();
      const finish = this.finishes.get(state.key);
      if (!finish || length + finish.length > idealSize(task)) break;
      const whole = [...withoutLocks(program.slice(0, length))];
      for (let rest: Finish | undefined = finish; rest?.first; rest = rest.rest) whole.push(rest.first);
      if (!(found[0] && isSameProgram(found[0], whole)) && isSolved(task, whole)) found.unshift(whole);
    }
    return found;
  }

  /** Searches breadth first from the start, and then back from the states that win. */
  private findFinishes(): Map<number, Finish> {
    const { world, grids } = this.task;
    const actions = placeableHeads(this.task)
      .filter(({ type }) => BLOCKS[type].action)
      .map(({ type, field }) => makeBlock(type, field));
    const ideal = idealSize(this.task);
    const nodes = new Map<number, Node>();
    const nodeFor = (state: State, depth: number): Node =>
      getOrCreate(nodes, state.key, () => ({ state, depth, arrivals: [] }));
    nodeFor(startState(world, grids[0]), 0);

    const finishes = new Map<number, Finish>();
    for (const [key, node] of nodes) {
      if (!world.unmet(node.state)) finishes.set(key, { length: 0 });
      else if (node.depth < ideal && nodes.size < MOST_STATES) {
        for (const block of actions) {
          const state = node.state.copy();
          if (perform(block, state)) nodeFor(state, node.depth + 1).arrivals.push({ from: key, block });
        }
      }
    }
    for (const [key, rest] of finishes) {
      for (const { from, block } of nodes.get(key)?.arrivals ?? [])
        if (!finishes.has(from)) finishes.set(from, { length: rest.length + 1, first: block, rest });
    }
    return finishes;
  }
}

/** False if the block is no action, or crashes. */
function perform(block: Block, state: State): boolean {
  const { action } = BLOCKS[block.type];
  return action !== undefined && !isUnset(block) && !action.apply(state, block.field as string);
}
