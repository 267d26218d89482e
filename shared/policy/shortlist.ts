import { MISPLACED_COST, MISSING_COST } from '../edits/alignment';
import { splice, type Edit, type EditResult } from '../language/edit';
import { legalEdits, refereeFor } from '../edits/legal';
import { outlineOf } from '../edits/outline';
import { idealSize, isSolved, placeableHeads, type Task } from '../task/task';
import { isBranch, type Head } from '../language/blocks';
import { countDefinitions } from '../language/functions';
import { printProgram } from '../language/print';
import { blockAt, comparePaths, sizeOf, type Program } from '../language/program';
import type { Bearing, Target, Targets } from './targets';
import { focusOf } from './focus';
import { findWayForward } from './progress';
import type { Walk } from './route';
import { proposeRewrites, type MeasuredStep } from './proposals/rewrites';
import { TINY_PROGRAM, listEditsToTry, searchesWidely } from './edits-to-try';
import { standingOf, type Standing } from './standing';

export interface Candidate extends EditResult {
  /** The canonical text of `next`. */
  readonly text: string;
  readonly size: number;
  readonly isSolved: boolean;
  /** To the target that is nearest before the edit. */
  readonly distance: number;
  readonly walk: Walk;
  readonly nearsMilestone: boolean;
}

/** A program's standing, the edits that are worth weighing, and the rewrites that some of them begin. */
export interface Shortlist extends Standing {
  readonly candidates: readonly Candidate[];
  readonly rewrites: readonly MeasuredStep[];
  readonly milestone?: Bearing;
}

export type EditFilter = (program: Program, edit: Edit) => boolean;

const MOST_CANDIDATES = 24;

/**
 * Narrows the legal edits to those that a teacher might weigh. Every way of taking blocks out stays in,
 * good or bad. An edit that puts something in must come nearer to a solution or get further in the maze.
 */
export class Shortlister {
  private readonly task: Task;
  private readonly targets: Targets;
  readonly allows: EditFilter;
  private readonly heads: readonly Head[];
  private readonly ideal: number;

  constructor(task: Task, targets: Targets, allows: EditFilter = () => true) {
    this.task = task;
    this.targets = targets;
    this.allows = allows;
    this.heads = placeableHeads(task);
    this.ideal = idealSize(task);
  }

  /** The program must not be solved. Whatever the checker says, one candidate is a way forward. */
  survey(program: Program): Shortlist {
    const standing = standingOf(this.targets, program);
    const { target } = standing;
    const placings = this.placings(standing);
    if (placings.length > 0) return { candidates: placings, rewrites: [], milestone: undefined, ...standing };
    const milestone = this.targets.nextMilestone(program, standing.toGo);
    const isWide = searchesWidely(standing);
    const referee = refereeFor(this.task, program);
    const seen = new Set([printProgram(program)]);
    const candidates: Candidate[] = [];
    const isInFocus = focusOf(standing);
    for (const edit of listEditsToTry(standing, this.heads, isWide, milestone?.target)) {
      if (!isInFocus(edit.at)) continue;
      // The checker is the cheapest test, and removes the most.
      const next = this.allows(program, edit) ? referee(edit) : undefined;
      const candidate = next && this.weigh(standing, { edit, next }, isWide, milestone);
      if (!candidate || seen.has(candidate.text)) continue;
      seen.add(candidate.text);
      candidates.push(candidate);
    }
    if (candidates.length > MOST_CANDIDATES) candidates.sort(byPromise).splice(MOST_CANDIDATES);
    const rewrites = proposeRewrites(this.task, standing);
    for (const {
      openings: [edit],
    } of rewrites) {
      const next = this.allows(program, edit) ? referee(edit) : undefined;
      const text = next && printProgram(next);
      if (next && !candidates.some((other) => other.text === text))
        candidates.push(this.describe({ edit, next }, standing, target.distance.from(next), false));
    }
    if (!candidates.some(({ distance }) => distance < standing.distance)) {
      const step = findWayForward(this.task, this.targets, program);
      const candidate = this.describe(step, standing, target.distance.from(step.next), false);
      if (!candidates.some(({ text }) => text === candidate.text)) candidates.push(candidate);
    }
    return { candidates, rewrites, milestone, ...standing };
  }

  /** Where a block that cannot be deleted is out of place, the moves that best put that right. */
  private placings(standing: Standing): Candidate[] {
    const { program, target, distance } = standing;
    if (distance % MISSING_COST < MISPLACED_COST) return [];
    const longestRun = sizeOf(program) <= TINY_PROGRAM ? Infinity : 1;
    const moves = legalEdits(this.task, program, ['move'], [], longestRun).map((step) => ({
      step,
      after: target.distance.from(step.next),
    }));
    const least = moves.reduce((best, { after }) => Math.min(best, after), distance - MISPLACED_COST / 2);
    return moves
      .filter(({ after }) => after === least)
      .slice(0, MOST_CANDIDATES)
      .map(({ step, after }) => this.describe(step, standing, after, false));
  }

  private weigh(
    standing: Standing,
    step: EditResult,
    isWide: boolean,
    milestone: Bearing | undefined,
  ): Candidate | undefined {
    const { program, target } = standing;
    const { edit, next } = step;
    const outline = outlineOf(next);
    const distance = target.distance.from(next, outline);
    const isNearer = distance < standing.distance && !onlyGathersJunk(program, edit, target, distance);
    const nearsMilestone =
      milestone !== undefined && milestone.target.distance.from(next, outline) < milestone.distance;
    const isCut = edit.kind === 'remove' || edit.kind === 'unwrap';
    if (isNearer || nearsMilestone || isCut || isSwitch(program, edit, target)) {
      return this.describe(step, standing, distance, nearsMilestone);
    }
    // What is left may still lead to a working program of the learner's own, if the run gets as far as it.
    if (!isWide || ('count' in edit && outline.length > this.ideal)) return undefined;
    const { culprit } = standing.walk;
    if (culprit && !('count' in edit) && edit.at[0] > culprit[0] && countDefinitions(program) === 0)
      return undefined;
    const walk = target.route.walk(next, standing.walk.grid);
    const mustWin = 'count' in edit || target.heads.some(isBranch);
    const isWorthIt = mustWin ? walk.outcome === 'won' : walk.progress > standing.walk.progress;
    return isWorthIt ? this.describe(step, standing, distance, false, walk) : undefined;
  }

  private describe(
    { edit, next }: EditResult,
    { target, walk: before }: Standing,
    distance: number,
    nearsMilestone: boolean,
    walk: Walk = target.route.walk(next, before.grid),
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
}

/** Sets a block's own dropdown or count to one that the target uses. */
function isSwitch(program: Program, edit: Edit, target: Target): boolean {
  return (
    edit.kind === 'change' &&
    blockAt(program, edit.at)?.type === edit.head.type &&
    target.tally.head(edit.head) > 0
  );
}

/** Piling wrong blocks into one, to remove them at a stroke, saves edits but teaches nothing. */
function onlyGathersJunk(program: Program, edit: Edit, target: Target, nextDistance: number): boolean {
  if (edit.kind !== 'wrap' && edit.kind !== 'move') return false;
  const without = target.distance.from(splice(program, edit.at, edit.count, []));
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
