import { getOrCreate } from '../collections';
import type { Grid } from '../world/grid';
import { startState } from '../world/kit';
import { cellOf, stepsTo } from '../world/terrain';
import { readBlockName } from '../language/block-names';
import { idealSize, keepsRules, type Task } from '../task/task';
import { limitOf } from '../task/toolbox';
import { BLOCKS, type Head } from '../language/blocks';
import { printProgram } from '../language/print';
import { sizeOf, type Path, type Program } from '../language/program';
import { conceptsOf, type Concept } from '../language/concepts';
import type { KnownMisconception } from '../mistakes/misconception';
import { canBuild, wrongProgramsOf, type Mistake } from '../mistakes/rewrite';
import { MISCONCEPTIONS } from '../mistakes/table';
import type { Random } from '../random';
import { givenBlocks } from '../simstudent/programs/given';
import { isFinished, runProgram, type Run } from '../language/run';
import type { Student } from '../simstudent/core/student';
import { Draft, type EditCheck, type WritingStep } from '../simstudent/programs/draft';
import { thinkAt } from '../simstudent/programs/reflect';
import { runOnce } from '../simstudent/programs/run-once';
import { offeredHeads } from '../mistakes/offered';
import { findWay, hasPath, lengthOfWay } from '../simstudent/programs/way';
import { alignedDistance } from '../edits/distance';

export interface JudgedRun extends Run {
  readonly text: string;
  readonly isSolved: boolean;
}

/** The steps that a SimStudent thinks of at a gap, the best first, and what it has become by reflecting on them. */
interface Options {
  readonly student: Student;
  readonly steps: readonly WritingStep[];
}

const MOST_WRONG_CORRIDORS = 3;
/** Learners come to these by the way that they write, and not by changing what they meant. */
const MADE_IN_WRITING = ['wrong-route', 'unfinished', 'written-out-loop'];

/** What the learners of one class have in common, with everything that any of them has worked out. */
export class Classroom {
  readonly task: Task;
  readonly check?: EditCheck;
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
  /** What a learner allows itself, before it overspends. */
  readonly usualBudget: number;
  /** What stays when the start code is cleared away. */
  readonly given: Program;
  /** The start code is there to be put right, and is more than a first block. */
  readonly isDebugging: boolean;
  /** Those that every solution uses. */
  readonly concepts: readonly Concept[];
  readonly misconceptions: readonly KnownMisconception[] = MISCONCEPTIONS.filter(
    ({ id }) => !MADE_IN_WRITING.includes(id),
  );
  private readonly actionWeights: readonly number[];
  private readonly lacksIf: boolean;
  private readonly mistakes = new Map<string, Mistake[]>();
  private readonly firstDrafts = new Map<Task, Draft>();
  private readonly drafts = new Map<Task, Map<string, Draft>>();
  private readonly thoughts = new Map<Draft, Map<Student, Options>>();
  private readonly buildable = new Map<string, boolean>();
  private readonly runs = new Map<string, JudgedRun>();

  constructor(task: Task, check?: EditCheck) {
    this.task = task;
    this.check = check;
    this.given = givenBlocks(task);
    this.isDebugging = sizeOf(task.start) > sizeOf(this.given) + 1;
    const used = task.solutions.map(conceptsOf);
    this.concepts = [...used[0]].filter((concept) => used.every((some) => some.has(concept)));
    this.heads = offeredHeads(task);
    this.actions = this.heads.filter(({ type }) => BLOCKS[type].bodyCount === 0);
    this.actionWeights = this.actions.map(
      ({ type }) => 1 / this.actions.filter((other) => other.type === type).length,
    );
    const toolbox = task.toolbox.filter((name) => BLOCKS[readBlockName(name).type].action);
    this.hasLoops = toolbox.length < task.toolbox.length;
    const limits = Object.entries(task.limits).filter(([name]) => BLOCKS[readBlockName(name).type].action);
    const [grid] = task.grids;
    this.byHand = { ...task, grids: [grid], toolbox, limits: Object.fromEntries(limits) };
    this.wrongCorridors = deadEndsOf(grid).map((other) => ({ ...task, grids: [other], solutions: [] }));
    this.longhand = lengthOfWay(findWay(task.world, startState(task.world, grid)));
    this.usualBudget = Math.min(idealSize(task), Math.max(this.longhand, ...task.solutions.map(sizeOf))) + 1;
    this.lacksIf = limitOf(task, 'if') === 0;
  }

  firstDraftOf(seen: Task): Draft {
    return getOrCreate(this.firstDrafts, seen, () => Draft.begin(seen));
  }

  nearestSolution(program: Program): Program {
    const { solutions } = this.task;
    if (solutions.length === 1) return solutions[0];
    const distances = solutions.map((solution) => alignedDistance(program, solution));
    return solutions[distances.indexOf(Math.min(...distances))];
  }

  draftOf(seen: Task, program: Program, cursor: Path): Draft {
    const drafts = getOrCreate(this.drafts, seen, () => new Map());
    const key = `${cursor.join()} ${printProgram(program, true)}`;
    return getOrCreate(drafts, key, () => new Draft(seen, program, cursor));
  }

  think(student: Student, draft: Draft): Options {
    const thoughts = getOrCreate(this.thoughts, draft, () => new Map());
    return getOrCreate(thoughts, student, () => {
      const thought = thinkAt(student, draft, this.check, this.nearestStep);
      return { student: thought.student, steps: thought.proposals.map(({ act }) => this.nearestStep(act)) };
    });
  }

  /** A learner who looks for “if” and finds only “if … else” takes that. */
  private readonly nearestStep = (step: WritingStep): WritingStep =>
    step.action === 'if' && this.lacksIf ? { ...step, action: 'if else' } : step;

  /** A move is as likely as the turns together. */
  pickAction(random: Random): Head {
    return this.actions[random.weighted(this.actionWeights)];
  }

  /** Whether the editor lets one build it, and the learner would call it finished. */
  canRun(program: Program): boolean {
    return isFinished(program) && this.canBuild(program);
  }

  canBuild(program: Program): boolean {
    return getOrCreate(this.buildable, printProgram(program, true), () => canBuild(this.task, program));
  }

  /** What a learner who has not grasped the concept may make of a right program. Where its blocks are locked, anything. */
  mistakesAbout(concept: Concept, right: Program): Mistake[] {
    return getOrCreate(this.mistakes, `${concept} ${printProgram(right)}`, () => {
      const own = this.misconceptions.filter((one) => one.concept === concept.replace('nested ', ''));
      const madeBy = (some: readonly KnownMisconception[]): Mistake[] =>
        some.flatMap((misconception) => wrongProgramsOf(this.task, right, misconception));
      const mistakes = madeBy(own);
      return mistakes.length > 0 ? mistakes : madeBy(this.misconceptions);
    });
  }

  run(program: Program): JudgedRun {
    const { task } = this;
    const text = printProgram(program);
    return getOrCreate(this.runs, text, () => {
      const { outcome, end, culprit } = isFinished(program)
        ? runOnce(task, program)
        : runProgram(task, program);
      const isSolved = outcome === 'won' && sizeOf(program) <= idealSize(task) && keepsRules(task, program);
      return { outcome, end, culprit, text, isSolved };
    });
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
