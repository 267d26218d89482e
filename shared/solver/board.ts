import { STEP_X, STEP_Y, isOpen, type Maze } from '../world/terrain';

/** A maze as tables. A cell is `y * width + x`, and a pose is `cell * 4 + heading`. */
export interface Board {
  readonly start: number;
  readonly goal: number;
  /** By pose: the cell ahead, or -1 for a wall. */
  readonly ahead: Int16Array;
  /** The same, without the steps that the search should not try. */
  readonly steps: Int16Array;
}

/** With `onlyCloser`, a step that does not lead towards the goal counts as a crash. */
export function toBoard(maze: Maze, onlyCloser: boolean): Board {
  const { width, start, goal, stepsToGoal } = maze;
  const ahead = new Int16Array(maze.open.length * 4).map((_, pose) => {
    const x = ((pose >> 2) % width) + STEP_X[pose & 3];
    const y = Math.floor((pose >> 2) / width) + STEP_Y[pose & 3];
    return isOpen(maze, x, y) ? y * width + x : -1;
  });
  return {
    start: (start.y * width + start.x) * 4 + start.heading,
    goal: goal.y * width + goal.x,
    ahead,
    steps: onlyCloser
      ? ahead.map((cell, pose) => (stepsToGoal[cell] < stepsToGoal[pose >> 2] ? cell : -1))
      : ahead,
  };
}
