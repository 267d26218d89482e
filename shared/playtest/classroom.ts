import { parseMaze, DIRECTIONS, type Maze } from '../world/terrain';
import { findBrokenLimit, isSolved, keepsLocks, limitOf, placeableHeads, type Task } from '../task/task';
import { LIMITS } from '../limits';
import { BLOCKS, type Head } from '../language/blocks';
import { printProgram } from '../language/print';
import { depthOf, findFollowedFinal, listBlocks, sizeOf, type Path, type Program } from '../language/program';
import { isFinished, runProgram, type Run } from '../language/run';
import type { Student, Thought } from '../simstudent/core/student';
import { Draft, type Step } from '../simstudent/programs/draft';
import { thinkAt, type Conscience } from '../simstudent/programs/reflect';
import { hasPath, walkToGoal } from '../simstudent/programs/route';

export interface Trial extends Run {
  readonly text: string;
  readonly isSolved: boolean;
}

const MOST_WRONG_CORRIDORS = 3;

/** What the learners of one class have in common, with everything that any of them has worked out. */
export class Classroom {
  readonly task: Task;
  readonly conscience?: Conscience;
  readonly actions: readonly Head[];
  readonly hasLoops: boolean;
  /** The task as seen by a learner who overlooks loops and conditions. */
  readonly byHand: Task;
  /** The task as seen by learners who take a dead end for the way. */
  readonly wrongCorridors: readonly Task[];
  /** The number of moves and turns that it takes to reach the goal. */
  readonly longhand: number;
  private readonly drafts = new Map<Task, Map<string, Draft>>();
  private readonly thoughts = new WeakMap<Student, Map<Draft, Thought>>();
  private readonly trials = new Map<string, Trial>();

  constructor(task: Task, conscience?: Conscience) {
    this.task = task;
    this.conscience = conscience;
    this.actions = placeableHeads(task).filter(({ type }) => BLOCKS[type].bodyCount === 0);
    const toolbox = task.toolbox.filter((type) => BLOCKS[type].bodyCount === 0);
    this.hasLoops = toolbox.length < task.toolbox.length;
    this.byHand = {
      ...task,
      toolbox,
      limits: Object.fromEntries(toolbox.map((type) => [type, limitOf(task, type)])),
    };
    this.wrongCorridors = deadEndsOf(task.maze).map((maze) => ({ ...task, maze, solutions: [] }));
    const way = [task.maze.start, ...walkToGoal(task.maze, task.maze.start)];
    this.longhand = way
      .slice(1)
      .reduce((sum, { heading }, at) => sum + (heading === way[at].heading ? 1 : 2), 0);
  }

  draftOf(seen: Task, program: Program, cursor: Path): Draft {
    const drafts = this.drafts.get(seen) ?? new Map<string, Draft>();
    const key = `${cursor.join()} ${printProgram(program, true)}`;
    const draft = drafts.get(key) ?? new Draft(seen, program, cursor);
    this.drafts.set(seen, drafts.set(key, draft));
    return draft;
  }

  think(student: Student, draft: Draft): Thought {
    const thoughts = this.thoughts.get(student) ?? new Map<Draft, Thought>();
    const thought = thoughts.get(draft) ?? thinkAt(student, draft, this.conscience, this.nearestStep);
    this.thoughts.set(student, thoughts.set(draft, thought));
    return thought;
  }

  /** A learner who looks for “if” and finds only “if … else” takes that. */
  readonly nearestStep = (step: Step): Step =>
    step.action === 'if' && limitOf(this.task, 'if') === 0 ? { ...step, action: 'if else' } : step;

  /** Whether the editor lets one build it, and the learner would call it finished. */
  canRun(program: Program): boolean {
    return (
      isFinished(program) &&
      sizeOf(program) <= LIMITS.programBlocks &&
      depthOf(program) <= LIMITS.programDepth &&
      listBlocks(program).every(
        ({ block }) => typeof block.field !== 'number' || block.field <= LIMITS.repeatCount,
      ) &&
      !findFollowedFinal(program) &&
      !findBrokenLimit(this.task, program) &&
      keepsLocks(this.task, program)
    );
  }

  run(program: Program): Trial {
    const text = printProgram(program);
    let trial = this.trials.get(text);
    if (!trial) {
      const run = runProgram(this.task, program);
      trial = { ...run, text, isSolved: run.outcome === 'won' && isSolved(this.task, program) };
      this.trials.set(text, trial);
    }
    return trial;
  }
}

/** The maze with its goal at each of the dead ends that are nearest to the real one. */
function deadEndsOf(maze: Maze): Maze[] {
  const { width, rows, start, stepsToGoal } = maze;
  return [...stepsToGoal.entries()]
    .map(([at, steps]) => ({ x: at % width, y: Math.floor(at / width), heading: 0, steps }))
    .filter((cell) => cell.steps > 0 && rows[cell.y][cell.x] === '.')
    .filter((cell) => [0, 1, 2, 3].filter((side) => hasPath(maze, cell, side)).length === 1)
    .sort((a, b) => a.steps - b.steps)
    .slice(0, MOST_WRONG_CORRIDORS)
    .map(({ x, y }) => {
      const cleared = rows.map((row) => row.replace('G', '.'));
      const moved = cleared.with(y, [...cleared[y]].with(x, 'G').join(''));
      return parseMaze(moved, DIRECTIONS[start.heading]);
    });
}
