import { BLOCKS, roleOf } from '../../shared/language/blocks';
import { blockAt, type Block, type Path, type Program } from '../../shared/language/program';
import { traceProgram, type Playfield, type TraceStep, type TracedRun } from '../../shared/language/run';
import { testOf } from '../../shared/language/tests';
import type { Grid } from '../../shared/world/grid';
import { startState } from '../../shared/world/kit';
import type { State } from '../../shared/world/state';
import { STEP_X, STEP_Y, type Cell, type Pose } from '../../shared/world/terrain';
import type { World } from '../../shared/world/world';

/** `crashed` into something, or `puzzled` by work that cannot be done. */
export type Mood = 'working' | 'crashed' | 'puzzled' | 'won';

/** One moment of a run. */
export interface Scene {
  /** It also names the grid. */
  readonly state: State;
  /** The heading is not wrapped, so that each turn is drawn the short way round. */
  readonly pose: Pose;
  readonly trail: readonly Cell[];
  /** The squares that the hero has stood on, which hide nothing any more. */
  readonly visited: ReadonlySet<number>;
  readonly stepCount: number;
  /** Once the run is over, nothing on the grid is hidden. */
  readonly isOver?: boolean;
  readonly block?: Path;
  /** Where a test looked, and its answer. */
  readonly testMark?: { readonly cell: Cell; readonly holds: boolean };
  /** The work action that has just been done. */
  readonly work?: string;
  readonly mood?: Mood;
}

/** By how far a new heading lies to the right, the short way there. */
const QUARTER_TURNS = [0, 1, 2, -1];

const poseOf = ({ x, y, heading }: Pose): Pose => ({ x, y, heading });

/** A state on its own, with no trail. */
export function sceneOf(state: State): Scene {
  return { state, pose: poseOf(state), trail: [], visited: new Set([state.square]), stepCount: 0 };
}

/** The scene after the first `stepCount` steps of a run. */
export function sceneAfter(world: World, program: Program, run: TracedRun, stepCount: number): Scene {
  const steps = run.trace.slice(0, stepCount);
  const start = startState(world, run.end.grid);
  const trail: Cell[] = [start];
  const visited = new Set([start.square]);
  let [heading, facing] = [start.heading, start.heading];
  for (const { action, state } of steps) {
    heading += QUARTER_TURNS[(state.heading - facing + 4) % 4];
    facing = state.heading;
    if (action !== 'move') continue;
    trail.push(state);
    visited.add(state.square);
  }
  const last = steps.at(-1);
  const state = last?.state ?? start;
  const block = last && blockAt(program, last.path);
  const pose = { ...poseOf(state), heading };
  return { state, pose, trail, visited, stepCount, block: last?.path, ...(block && showStep(block, last)) };
}

/** Where a run leaves the hero, with its trail behind it. */
export function lastScene(world: World, program: Program, run: TracedRun): Scene {
  const scene = sceneAfter(world, program, run, run.trace.length);
  const mood = run.outcome === 'won' ? 'won' : run.outcome === 'crashed' ? scene.mood : undefined;
  return { ...scene, mood, block: undefined, testMark: undefined, isOver: scene.stepCount > 0 };
}

/** The last scene on `grid`, or else on the first grid that the program does not win. */
export function endOfRun(field: Playfield, program: Program, grid?: Grid): Scene {
  return { ...lastScene(field.world, program, traceProgram(field, program, grid)), work: undefined };
}

function showStep(block: Block, { action, state, passed }: TraceStep): Partial<Scene> {
  if (action === 'crash') return { mood: roleOf(block) === 'work' ? 'puzzled' : 'crashed' };
  if (action === 'work') return { mood: 'working', work: block.type };
  const test = BLOCKS[block.type].fields === 'test' ? testOf(block.field) : undefined;
  if (!test) return {};
  const { side } = test.sensor;
  const looking = (state.heading + (side ?? 0)) % 4;
  const [right, down] = side === undefined ? [0.3, -0.3] : [0.7 * STEP_X[looking], 0.7 * STEP_Y[looking]];
  const holds = passed === (block.type !== 'until');
  return { testMark: { cell: { x: state.x + right, y: state.y + down }, holds } };
}
