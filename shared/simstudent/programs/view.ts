import type { Maze, Pose } from '../../world/terrain';
import type { Task } from '../../task/task';
import { BLOCKS, sideOf } from '../../language/blocks';
import { blockAt, indexOf, sequenceAt, type Block, type Path, type Program } from '../../language/program';
import { runDraft, type Outcome } from '../../language/run';
import { countPatternRounds, hasPath, stretchesToGoal, walkToGoal, type Stretch } from './route';

/** What a learner can see or imagine while writing at one gap in a program. */
export interface View {
  readonly task: Task;
  readonly maze: Maze;
  /** Where it imagines the character to be when the run first gets to the gap. */
  readonly pose: Pose;
  readonly way: readonly Stretch[];
  readonly patternRounds?: number;
  /** How the program would end as it stands. */
  readonly outcome: Outcome;
  /** The blocks that the gap is in, innermost first. */
  readonly around: readonly Block[];
  readonly isInElse: boolean;
  readonly previous?: Block;
  readonly following?: Block;
}

export function lookAt(task: Task, program: Program, cursor: Path): View {
  const { maze } = task;
  const around: Block[] = [];
  let pose = maze.start;
  for (let level = 0; level < cursor.length; level += 2) {
    const before = sequenceAt(program, cursor.slice(0, level + 1)).slice(0, cursor[level]);
    pose = runDraft({ rules: task.rules, maze: { ...maze, start: pose } }, before).end;
    const block = level + 1 < cursor.length ? blockAt(program, cursor.slice(0, level + 1)) : undefined;
    if (!block) continue;
    around.unshift(block);
    if (BLOCKS[block.type].behaviour.does === 'branch') {
      pose = findPoseForBranch(maze, pose, sideOf(block.field), cursor[level + 1] === 0);
    }
  }
  const way = stretchesToGoal(maze, pose);
  return {
    task,
    maze,
    pose,
    way,
    patternRounds: countPatternRounds(way),
    outcome: runDraft(task, program).outcome,
    around,
    isInElse: cursor.at(-2) === 1,
    previous: sequenceAt(program, cursor)[indexOf(cursor) - 1],
    following: blockAt(program, cursor),
  };
}

/** To fill in a branch, one thinks of the first place on the way where it would be taken. */
function findPoseForBranch(maze: Maze, from: Pose, side: number, isPath: boolean): Pose {
  const poses = [from, ...walkToGoal(maze, from).slice(0, -1)];
  return poses.find((pose) => hasPath(maze, pose, side) === isPath) ?? from;
}
