import { Aligner, outlineOf, type EditCosts } from '../edits/alignment';
import { distinctHeads } from '../edits/legal';
import { limitOf, type Task } from '../maze/task';
import { BLOCK_TYPES, type Head } from '../program/blocks';
import { lockMarkings, lockSkeleton, markLocks } from '../program/locks';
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
  readonly aligner: Pick<Aligner, 'distanceFrom'>;
  /** Added to its distance, so that the author's solutions win unless another is clearly nearer. */
  readonly handicap: number;
}

export interface Bearing {
  readonly goal: Goal;
  readonly distance: number;
}

const OTHER_SOLUTION_HANDICAP = 1;
const LONGEST_DETOUR = 2;
const MOST_MARKINGS = 32;

/** The task's solutions, and other solved programs that a learner may be on the way to. */
export class Goals {
  readonly all: readonly Goal[];
  /** Each with its own distance from a solution, the farthest first. */
  private readonly milestones: readonly { readonly goal: Goal; readonly toGo: number }[];

  constructor(task: Task, otherSolutions: readonly Program[], blockByBlock = false) {
    const skeleton = lockSkeleton(task.start);
    const limitedTypes = BLOCK_TYPES.filter((type) => limitOf(task, type) < Infinity);
    const goalOf = (program: Program, handicap: number): Goal => ({
      program,
      size: sizeOf(program),
      heads: distinctHeads([program]),
      tally: tallyOf(program),
      sequences: sequencesByPlace(program),
      route: new Route(task, program),
      aligner: alignerFor(program, skeleton, { limitedTypes, blockByBlock }),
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
        distance: goal.aligner.distanceFrom(outlineOf(program)),
      }))
      .find(({ then, distance }) => then < toGo && distance > 0 && distance + then <= toGo + LONGEST_DETOUR);
  }

  nearest(program: Program): Bearing {
    const outline = outlineOf(program);
    let nearest = this.all[0];
    let least = Infinity;
    for (const goal of this.all) {
      const distance = goal.aligner.distanceFrom(outline) + goal.handicap;
      if (distance < least) [nearest, least] = [goal, distance];
    }
    return { goal: nearest, distance: least };
  }
}

/** A workspace says which of its blocks are locked, and they may stand for any like blocks of the goal. */
function alignerFor(goal: Program, skeleton: Program, costs: EditCosts): Goal['aligner'] {
  const forText = new Aligner(markLocks(goal, skeleton), costs);
  const all = [forText];
  for (const marking of lockMarkings(goal, skeleton)) {
    if (all.push(new Aligner(marking, costs)) > MOST_MARKINGS) break;
  }
  return {
    distanceFrom: (source) =>
      source.hasLocks
        ? Math.min(...all.map((aligner) => aligner.distanceFrom(source)))
        : forText.distanceFrom(source),
  };
}
