import { STEP_X, STEP_Y, isOpen, type Maze, type Pose } from '../../world/terrain';

/** A straight part of the way to the goal, after `turn` quarter turns to the right. */
export interface Stretch {
  readonly turn: number;
  readonly heading: number;
  readonly steps: number;
}

const STRAIGHT_ON_FIRST = [0, 3, 1, 2];

export function hasPath(maze: Maze, { x, y, heading }: Pose, side: number): boolean {
  const towards = (heading + side) % 4;
  return isOpen(maze, x + STEP_X[towards], y + STEP_Y[towards]);
}

/** The pose after each step of a shortest way to the goal. */
export function walkToGoal(maze: Maze, from: Pose): Pose[] {
  const distanceOf = ({ x, y }: Pose): number => maze.stepsToGoal[y * maze.width + x];
  const poses: Pose[] = [];
  for (let pose = from; distanceOf(pose) > 0; poses.push(pose)) {
    const { x, y, heading: facing } = pose;
    const distance = distanceOf(pose);
    for (const side of STRAIGHT_ON_FIRST) {
      const heading = (facing + side) % 4;
      pose = { x: x + STEP_X[heading], y: y + STEP_Y[heading], heading };
      if (isOpen(maze, pose.x, pose.y) && distanceOf(pose) < distance) break;
    }
  }
  return poses;
}

export function stretchesToGoal(maze: Maze, from: Pose): Stretch[] {
  const stretches: { turn: number; heading: number; steps: number }[] = [];
  for (const { heading } of walkToGoal(maze, from)) {
    const last = stretches.at(-1);
    if (last?.heading === heading) last.steps++;
    else stretches.push({ turn: (heading - (last ?? from).heading + 4) % 4, heading, steps: 1 });
  }
  return stretches;
}

/** How often the way goes through one pattern of steps and turns, if it does so at least twice. */
export function countPatternRounds(stretches: readonly Stretch[]): number | undefined {
  if (stretches.length < 3) return undefined;
  const actions = stretches.map(({ turn, steps }) => (turn || '') + 'm'.repeat(steps)).join('');
  for (let period = 2; 2 * period <= actions.length + 1; period++) {
    if (actions.startsWith(actions.slice(period))) return Math.ceil(actions.length / period);
  }
  return undefined;
}
