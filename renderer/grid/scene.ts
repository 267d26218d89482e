import { STEP_X, STEP_Y, type Cell, type Pose } from '../../shared/world/terrain';
import { BLOCKS, sideOf } from '../../shared/language/blocks';
import { blockAt, type Path, type Program } from '../../shared/language/program';
import type { TraceStep } from '../../shared/language/run';

/** One moment of a run. */
export interface Scene {
  /** The heading is not wrapped, so that each turn is drawn the short way round. */
  readonly pose: Pose;
  readonly thread: readonly Cell[];
  readonly block?: Path;
  /** The cell that a test looked at, and what it saw. */
  readonly glance?: { readonly cell: Cell; readonly isPath: boolean };
  readonly mood?: 'crashed' | 'won';
}

export function sceneAfter(start: Pose, program: Program, steps: readonly TraceStep[]): Scene {
  let pose = start;
  const thread: Cell[] = [start];
  for (const step of steps) {
    const turn = ((((step.pose.heading - pose.heading + 1) % 4) + 4) % 4) - 1;
    pose = { ...step.pose, heading: pose.heading + turn };
    if (step.action === 'move') thread.push(step.pose);
  }
  const last = steps.at(-1);
  const mood = last?.action === 'crash' ? 'crashed' : undefined;
  return { pose, thread, block: last?.path, glance: last && glanceOf(program, last), mood };
}

function glanceOf(program: Program, { path, pose, passed = false }: TraceStep): Scene['glance'] {
  const block = blockAt(program, path);
  if (!block) return undefined;
  const { behaviour } = BLOCKS[block.type];
  if (behaviour.does !== 'branch' && !(behaviour.does === 'loop' && behaviour.until === 'blocked'))
    return undefined;
  const heading = (pose.heading + sideOf(block.field)) % 4;
  return { cell: { x: pose.x + 0.7 * STEP_X[heading], y: pose.y + 0.7 * STEP_Y[heading] }, isPath: passed };
}
