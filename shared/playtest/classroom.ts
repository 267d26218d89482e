import type { Grid } from '../world/grid';
import { startState } from '../world/kit';
import { cellOf, stepsTo } from '../world/terrain';
import { readBlockName } from '../language/block-names';
import { isSolved, limitOf, type Task } from '../task/task';
import { BLOCKS, type Head } from '../language/blocks';
import { printProgram } from '../language/print';
import { sizeOf, type Path, type Program } from '../language/program';
import { conceptsOf, type Concept } from '../language/concepts';
import type { Misconception } from '../mistakes/misconception';
import { canBuild, wrongProgramsOf, type Mistake } from '../mistakes/rewrite';
import { MISCONCEPTIONS } from '../mistakes/table';
import { givenBlocks } from '../simstudent/programs/given';
import { isFinished, runProgram, type Run } from '../language/run';
import type { Student, Thought } from '../simstudent/core/student';
import { Draft, type WritingStep } from '../simstudent/programs/draft';
import { thinkAt, type Conscience } from '../simstudent/programs/reflect';
import { offeredHeads } from '../mistakes/offered';
import { findWay, hasPath, lengthOfWay } from '../mistakes/way';
import { countDifferences } from './mend';

export interface JudgedRun extends Run {
  readonly text: string;
  readonly isSolved: boolean;
}

const MOST_WRONG_CORRIDORS = 3;
/** Learners come to these by the way that they write, and not by changing what they meant. */
const MADE_IN_WRITING = ['wrong-route', 'unfinished', 'written-out-loop'];

/** What the learners of one class have in common, with everything that any of them has worked out. */
export class Classroom {
  readonly task: Task;
  readonly conscience?: Conscience;
  readonly heads: readonly Head[];
  /** The heads without bodies. */
  readonly actions: readonly Head[];
  readonly hasLoops: boolean;
  /** The task as seen by a learner who overlooks loops and conditions. */
  readonly byHand: Task;
  /** The task as seen by learners who take a dead end for the way. */
  readonly wrongCorridors: readonly Task[];
  /** The number of actions that it takes to win the first grid. */
  readonly longhand: number;
  /** What stays when the start code is cleared away. */
  readonly given: Program;
  /** The start code is there to be put right, and is more than a first block. */
  readonly isDebugging: boolean;
  /** Those that every solution uses. */
  readonly concepts: readonly Concept[];
  readonly misconceptions: readonly Misconception[] = MISCONCEPTIONS.filter(
    ({ id }) => !MADE_IN_WRITING.includes(id),
  );
  private readonly mistakes = new Map<string, Mistake[]>();
  private readonly firstDrafts = new Map<Task, Draft>();
  private readonly drafts = new Map<Task, Map<string, Draft>>();
  private readonly thoughts = new WeakMap<Student, Map<Draft, Thought>>();
  private readonly runs = new Map<string, JudgedRun>();

  constructor(task: Task, conscience?: Conscience) {
    this.task = task;
    this.conscience = conscience;
    this.given = givenBlocks(task);
    this.isDebugging = sizeOf(task.start) > sizeOf(this.given) + 1;
    const used = task.solutions.map(conceptsOf);
    this.concepts = [...used[0]].filter((concept) => used.every((some) => some.has(concept)));
    this.heads = offeredHeads(task);
    this.actions = this.heads.filter(({ type }) => BLOCKS[type].bodyCount === 0);
    const toolbox = task.toolbox.filter((name) => BLOCKS[readBlockName(name).type].action);
    this.hasLoops = toolbox.length < task.toolbox.length;
    const limits = Object.entries(task.limits).filter(([name]) => BLOCKS[readBlockName(name).type].action);
    const [grid] = task.grids;
    this.byHand = { ...task, grids: [grid], toolbox, limits: Object.fromEntries(limits) };
    this.wrongCorridors = deadEndsOf(grid).map((other) => ({ ...task, grids: [other], solutions: [] }));
    this.longhand = lengthOfWay(findWay(task.world, startState(task.world, grid)));
  }

  firstDraftOf(seen: Task): Draft {
    const draft = this.firstDrafts.get(seen) ?? Draft.begin(seen);
    this.firstDrafts.set(seen, draft);
    return draft;
  }

  nearestSolution(program: Program): Program {
    const { solutions } = this.task;
    const distances =
      solutions.length > 1 ? solutions.map((solution) => countDifferences(program, solution)) : [0];
    return solutions[distances.indexOf(Math.min(...distances))];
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
  readonly nearestStep = (step: WritingStep): WritingStep =>
    step.action === 'if' && limitOf(this.task, 'if') === 0 ? { ...step, action: 'if else' } : step;

  /** Whether the editor lets one build it, and the learner would call it finished. */
  canRun(program: Program): boolean {
    return isFinished(program) && canBuild(this.task, program);
  }

  /** What a learner who has not grasped the concept may make of a right program. Where its blocks are locked, anything. */
  mistakesAbout(concept: Concept, right: Program): Mistake[] {
    const key = `${concept} ${printProgram(right)}`;
    let mistakes = this.mistakes.get(key);
    if (!mistakes) {
      const all = this.misconceptions.flatMap((misconception) =>
        wrongProgramsOf(this.task, right, misconception),
      );
      const own = all.filter(({ misconception }) => misconception.concept === concept.replace('nested ', ''));
      this.mistakes.set(key, (mistakes = own.length > 0 ? own : all));
    }
    return mistakes;
  }

  run(program: Program): JudgedRun {
    const text = printProgram(program);
    let run = this.runs.get(text);
    if (!run) {
      const result = runProgram(this.task, program);
      run = { ...result, text, isSolved: result.outcome === 'won' && isSolved(this.task, program) };
      this.runs.set(text, run);
    }
    return run;
  }
}

/** The grid with its goal at each of the dead ends that are nearest to the real one. */
function deadEndsOf(grid: Grid): Grid[] {
  if (!grid.goal) return [];
  return [...stepsTo(grid, grid.goal).entries()]
    .map(([square, steps]) => ({ ...cellOf(grid, square), heading: 0, steps }))
    .filter((cell) => cell.steps > 0 && grid.rows[cell.y][cell.x] === '.')
    .filter((cell) => [0, 1, 2, 3].filter((side) => hasPath(grid, cell, side)).length === 1)
    .sort((a, b) => a.steps - b.steps)
    .slice(0, MOST_WRONG_CORRIDORS)
    .map(({ x, y }) => ({ ...grid, goal: { x, y } }));
}
