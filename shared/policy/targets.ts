import { distinctHeads } from '../edits/legal';
import { LockedDistance } from '../edits/locked-distance';
import { outlineOf } from '../edits/outline';
import { limitOf, type Task } from '../task/task';
import { type Head } from '../language/blocks';
import { sizeOf, type Program } from '../language/program';
import { Route } from './route';
import { sequencesByPlace, tallyOf, type Tally } from './tally';

/** A solved program that hints can lead to. */
export interface Target {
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
  readonly target: Target;
  readonly distance: number;
}

const OTHER_SOLUTION_HANDICAP = 1;
const LONGEST_DETOUR = 2;

/** The task's solutions, and other solved programs that a learner may be on the way to. */
export class Targets {
  readonly all: readonly Target[];
  /** Each with its own distance from a solution, the farthest first. */
  private readonly milestones: readonly { readonly target: Target; readonly toGo: number }[];

  constructor(task: Task, otherSolutions: readonly Program[], blockByBlock = false) {
    const isLimited = (from: Head, to: Head): boolean =>
      from.type !== to.type && limitOf(task, to.type) < Infinity;
    const targetOf = (program: Program, handicap: number): Target => ({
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
      ...task.solutions.map((program) => targetOf(program, 0)),
      ...otherSolutions.map((program) => targetOf(program, OTHER_SOLUTION_HANDICAP)),
    ];
    this.milestones = task.milestones
      .map((program) => ({ target: targetOf(program, 0), toGo: this.nearest(program).distance }))
      .sort((a, b) => b.toGo - a.toGo);
  }

  /** The first milestone that the program has not passed, unless it is far out of the way. */
  nextMilestone(program: Program, toGo: number): Bearing | undefined {
    return this.milestones
      .map(({ target, toGo: then }) => ({
        target,
        then,
        distance: target.distance.from(program),
      }))
      .find(({ then, distance }) => then < toGo && distance > 0 && distance + then <= toGo + LONGEST_DETOUR);
  }

  nearest(program: Program): Bearing {
    const outline = outlineOf(program);
    let nearest = this.all[0];
    let least = Infinity;
    for (const target of this.all) {
      const distance = target.distance.from(program, outline) + target.handicap;
      if (distance < least) [nearest, least] = [target, distance];
    }
    return { target: nearest, distance: least };
  }
}
