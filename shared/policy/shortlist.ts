import { MISPLACED_COST, MISSING_COST } from '../edits/alignment';
import { splice, type Edit, type Step } from '../edits/edit';
import { listEdits } from '../edits/enumerate';
import { distinctHeads, legalSteps, refereeFor } from '../edits/legal';
import { outlineOf } from '../edits/outline';
import { idealSize, isSolved, placeableHeads, type Task } from '../maze/task';
import { BLOCKS, type Head } from '../program/blocks';
import { printProgram } from '../program/print';
import { blockAt, comparePaths, sizeOf, type Program } from '../program/program';
import type { Bearing, Goal, Goals } from './goals';
import { findWayForward } from './progress';
import type { Walk } from './route';
import { isBranch } from './shape';
import { tallyOf, type Tally } from './tally';
import type { Choice } from './view';

export interface Candidate extends Choice {
  /** To the goal that is nearest before the edit. */
  readonly distance: number;
  readonly walk: Walk;
  readonly nearsMilestone: boolean;
}

/** A program, where it stands, and the edits that the network chooses among. */
export interface Situation {
  readonly program: Program;
  readonly size: number;
  readonly tally: Tally;
  readonly goal: Goal;
  readonly distance: number;
  readonly walk: Walk;
  readonly candidates: readonly Candidate[];
}

type Standing = Omit<Situation, 'candidates'>;

export type EditFilter = (program: Program, edit: Edit) => boolean;

const MOST_CANDIDATES = 24;
/** Edits grow with the square of the size or faster, so the wider searches are for small programs. */
const SMALL_PROGRAM = 12;
const TINY_PROGRAM = 7;
/** A program with this many blocks more than its goal is only cut down. */
const OVERGROWN = 8;

/**
 * Narrows the legal edits to those that a teacher might weigh. Every way of taking blocks out stays in,
 * good or bad. An edit that puts something in must come nearer to a solution or get further in the maze.
 */
export class Shortlister {
  private readonly task: Task;
  private readonly goals: Goals;
  private readonly allows: EditFilter;
  private readonly heads: readonly Head[];
  private readonly ideal: number;

  constructor(task: Task, goals: Goals, allows: EditFilter = () => true) {
    this.task = task;
    this.goals = goals;
    this.allows = allows;
    this.heads = placeableHeads(task);
    this.ideal = idealSize(task);
  }

  /** The program must not be solved. Whatever the checker says, one candidate is a way forward. */
  survey(program: Program): Situation {
    const { goal, distance: toGo } = this.goals.nearest(program);
    const standing = {
      program,
      size: sizeOf(program),
      tally: tallyOf(program),
      goal,
      distance: toGo - goal.handicap,
      walk: goal.route.walk(program, true),
    };
    const placings = this.placings(standing);
    if (placings.length > 0) return { ...standing, candidates: placings };
    const milestone = this.goals.nextMilestone(program, toGo);
    const referee = refereeFor(this.task, program);
    const seen = new Set([printProgram(program)]);
    const candidates: Candidate[] = [];
    for (const edit of this.editsWorthTrying(standing, milestone?.goal)) {
      // The checker is the cheapest test, and removes the most.
      const next = this.allows(program, edit) ? referee(edit) : undefined;
      const candidate = next && this.weigh(standing, { edit, next }, milestone);
      if (!candidate || seen.has(candidate.text)) continue;
      seen.add(candidate.text);
      candidates.push(candidate);
    }
    if (candidates.length > MOST_CANDIDATES) candidates.sort(byPromise).length = MOST_CANDIDATES;
    if (!candidates.some(({ distance }) => distance < standing.distance)) {
      const step = findWayForward(this.task, this.goals, program);
      const candidate = this.describe(step, goal, goal.distance.from(step.next), false);
      if (!candidates.some(({ text }) => text === candidate.text)) candidates.push(candidate);
    }
    return { ...standing, candidates };
  }

  /** Where a block that cannot be deleted is out of place, the moves that best put that right. */
  private placings({ program, goal, distance }: Standing): Candidate[] {
    if (distance % MISSING_COST < MISPLACED_COST) return [];
    const longestRun = sizeOf(program) <= TINY_PROGRAM ? Infinity : 1;
    const moves = legalSteps(this.task, program, ['move'], [], longestRun).map((step) => ({
      step,
      after: goal.distance.from(step.next),
    }));
    const least = moves.reduce((best, { after }) => Math.min(best, after), distance - MISPLACED_COST / 2);
    return moves
      .filter(({ after }) => after === least)
      .slice(0, MOST_CANDIDATES)
      .map(({ step, after }) => this.describe(step, goal, after, false));
  }

  private weigh(standing: Standing, step: Step, milestone: Bearing | undefined): Candidate | undefined {
    const { program, goal, size } = standing;
    const { edit, next } = step;
    const outline = outlineOf(next);
    const distance = goal.distance.from(next, outline);
    const isNearer = distance < standing.distance && !onlyGathersJunk(program, edit, goal, distance);
    const nearsMilestone =
      milestone !== undefined && milestone.goal.distance.from(next, outline) < milestone.distance;
    const isCut = edit.kind === 'remove' || edit.kind === 'unwrap';
    if (isNearer || nearsMilestone || isCut || isSwitch(program, edit, goal)) {
      return this.describe(step, goal, distance, nearsMilestone);
    }
    // What is left may still lead to a working program of the learner's own, if the run gets as far as it.
    if (size > SMALL_PROGRAM || ('count' in edit && outline.length > this.ideal)) return undefined;
    const { culprit } = standing.walk;
    if (culprit && !('count' in edit) && edit.at[0] > culprit[0]) return undefined;
    const walk = goal.route.walk(next);
    const mustWin = 'count' in edit || goal.heads.some(isBranch);
    const isWorthIt = mustWin ? walk.outcome === 'won' : walk.progress > standing.walk.progress;
    return isWorthIt ? this.describe(step, goal, distance, false, walk) : undefined;
  }

  private describe(
    { edit, next }: Step,
    goal: Goal,
    distance: number,
    nearsMilestone: boolean,
    walk: Walk = goal.route.walk(next),
  ): Candidate {
    const solved = walk.outcome === 'won' && isSolved(this.task, next);
    return {
      edit,
      next,
      text: printProgram(next),
      size: sizeOf(next),
      isSolved: solved,
      distance,
      walk,
      nearsMilestone,
    };
  }

  private editsWorthTrying({ program, size, tally, goal }: Standing, milestone: Goal | undefined): Edit[] {
    // Of two like neighbours the later is named, so later places come first.
    const cuts = [...listEdits(program, 'remove', []).reverse(), ...listEdits(program, 'unwrap', [])];
    if (size > goal.size + OVERGROWN) return cuts;
    const isSmall = size <= SMALL_PROGRAM;
    const wanted = milestone ? distinctHeads([goal.program, milestone.program]) : goal.heads;
    const lacking = wanted.filter(
      (head) => tally.head(head) < Math.max(goal.tally.head(head), milestone?.tally.head(head) ?? 0),
    );
    // A loop or test that is there already is put right, not wrapped in another.
    const wrappers = lacking.filter(
      (head) => milestone !== undefined || tally.type(head) < goal.tally.type(head),
    );
    const otherChoices = this.heads.filter(
      (head) => BLOCKS[head.type].fields !== 'count' && tally.type(head) > 0 && goal.tally.head(head) === 0,
    );
    return [
      ...cuts,
      ...listEdits(program, 'change', isSmall ? [...wanted, ...otherChoices] : wanted),
      ...listEdits(program, 'add', isSmall ? wanted : lacking).reverse(),
      ...listEdits(program, 'wrap', wrappers, longestWrap(goal)),
      ...(isSmall ? listEdits(program, 'move', [], size <= TINY_PROGRAM ? size : 1) : []),
    ];
  }
}

/** A few blocks more than could belong in a body. A large goal has many containers, so its bound is tighter. */
function longestWrap({ program, size }: Goal): number {
  return 2 + (size <= SMALL_PROGRAM ? size : Math.max(...program.map((block) => sizeOf([block]))));
}

/** Sets a block's own dropdown or count to one that the goal uses. */
function isSwitch(program: Program, edit: Edit, goal: Goal): boolean {
  return (
    edit.kind === 'change' &&
    blockAt(program, edit.at)?.type === edit.head.type &&
    goal.tally.head(edit.head) > 0
  );
}

/** Piling wrong blocks into one, to remove them at a stroke, saves edits but teaches nothing. */
function onlyGathersJunk(program: Program, edit: Edit, goal: Goal, nextDistance: number): boolean {
  if (!('count' in edit)) return false;
  const without = goal.distance.from(splice(program, edit.at, edit.count, []));
  return edit.kind === 'wrap' ? without < nextDistance : without <= nextDistance;
}

function byPromise(a: Candidate, b: Candidate): number {
  return (
    Number(b.isSolved) - Number(a.isSolved) ||
    Number(b.nearsMilestone) - Number(a.nearsMilestone) ||
    a.distance - b.distance ||
    comparePaths(b.edit.at, a.edit.at)
  );
}
