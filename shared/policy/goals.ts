import { distinctHeads } from '../edits/legal';
import { LockedDistance } from '../edits/locked-distance';
import { outlineOf } from '../edits/outline';
import { limitOf, type Task } from '../maze/task';
import { type Head } from '../program/blocks';
import { sizeOf, type Program } from '../program/program';
import { Route } from './route';
import { sequencesByPlace, tallyOf, type Tally } from './tally';

/** A solved program that hints can lead to. */
export interface Goal {
  readonly program: Program;
  readonly size: number;
  readonly heads: readonly Head[];
  readonly tally: Tally;
  readonly sequences: ReadonlyMap<number, readonly Program[]>;
  readonly route: Route;
  readonly distance: LockedDistance;
  /** Added to its distance, so that the author's solutions win unless another is clearly nearer. */
  readonly handicap: number;
}

export interface Bearing {
  readonly goal: Goal;
  readonly distance: number;
}

const OTHER_SOLUTION_HANDICAP = 1;
const LONGEST_DETOUR = 2;

/** The task's solutions, and other solved programs that a learner may be on the way to. */
export class Goals {
  readonly all: readonly Goal[];
  /** Each with its own distance from a solution, the farthest first. */
  private readonly milestones: readonly { readonly goal: Goal; readonly toGo: number }[];

  constructor(task: Task, otherSolutions: readonly Program[], blockByBlock = false) {
    const isLimited = (from: Head, to: Head): boolean =>
      from.type !== to.type && limitOf(task, to.type) < Infinity;
    const goalOf = (program: Program, handicap: number): Goal => ({
      program,
      size: sizeOf(program),
      heads: distinctHeads([program]),
      tally: tallyOf(program),
      sequences: sequencesByPlace(program),
      route: new Route(task, program),
      distance: new LockedDistance(program, task.start, { isLimited, blockByBlock }),
      handicap,
    });
    this.all = [
      ...task.solutions.map((program) => goalOf(program, 0)),
      ...otherSolutions.map((program) => goalOf(program, OTHER_SOLUTION_HANDICAP)),
    ];
    this.milestones = task.milestones
      .map((program) => ({ goal: goalOf(program, 0), toGo: this.nearest(program).distance }))
      .sort((a, b) => b.toGo - a.toGo);
  }

  /** The first milestone that the program has not passed, unless it is far out of the way. */
  nextMilestone(program: Program, toGo: number): Bearing | undefined {
    return this.milestones
      .map(({ goal, toGo: then }) => ({
        goal,
        then,
        distance: goal.distance.from(program),
      }))
      .find(({ then, distance }) => then < toGo && distance > 0 && distance + then <= toGo + LONGEST_DETOUR);
  }

  nearest(program: Program): Bearing {
    const outline = outlineOf(program);
    let nearest = this.all[0];
    let least = Infinity;
    for (const goal of this.all) {
      const distance = goal.distance.from(program, outline) + goal.handicap;
      if (distance < least) [nearest, least] = [goal, distance];
    }
    return { goal: nearest, distance: least };
  }
}
