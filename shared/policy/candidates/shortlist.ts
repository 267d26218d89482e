import { MISPLACED_COST, MISSING_COST } from '../../edits/alignment';
import { splice, type Edit, type EditResult } from '../../language/edit';
import { legalEdits, legalEditorFor } from '../../edits/legal';
import { outlineOf } from '../../edits/outline';
import { idealSize, isSolved, type Task } from '../../task/task';
import { placeableHeads } from '../../task/toolbox';
import { isBranch, type Head } from '../../language/blocks';
import { countDefinitions } from '../../language/functions';
import { printProgram } from '../../language/print';
import { blockAt, comparePaths, sizeOf, type Program } from '../../language/program';
import type { TargetDistance, Target, Targets } from '../targets/targets';
import { focusOf } from './focus';
import { findWayForward } from '../targets/progress';
import type { MeasuredRun } from '../targets/route';
import { proposeRewrites, type MeasuredStep } from '../steps/rewrites';
import { TINY_PROGRAM, listEditsToTry, searchesWidely } from './edits-to-try';
import { measureProgram, type MeasuredProgram } from '../targets/measured-program';

export interface Candidate extends EditResult {
  /** The canonical text of `next`. */
  readonly text: string;
  readonly size: number;
  readonly isSolved: boolean;
  /** To the target that is nearest before the edit. */
  readonly distance: number;
  readonly run: MeasuredRun;
  readonly nearsMilestone: boolean;
}

/** A measured program, the edits that are worth weighing, and the rewrites that some of them begin. */
export interface Shortlist extends MeasuredProgram {
  readonly candidates: readonly Candidate[];
  readonly rewrites: readonly MeasuredStep[];
  readonly milestone?: TargetDistance;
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
  shortlistFor(program: Program): Shortlist {
    const measured = measureProgram(this.targets, program);
    const { target } = measured;
    const lockedBlockMoves = this.lockedBlockMoves(measured);
    if (lockedBlockMoves.length > 0)
      return { candidates: lockedBlockMoves, rewrites: [], milestone: undefined, ...measured };
    const milestone = this.targets.nextMilestone(program, measured.weighedDistance);
    const isWide = searchesWidely(measured);
    const editIfLegal = legalEditorFor(this.task, program);
    const seen = new Set([printProgram(program)]);
    const candidates: Candidate[] = [];
    const isInFocus = focusOf(measured);
    for (const edit of listEditsToTry(measured, this.heads, isWide, milestone?.target)) {
      if (!isInFocus(edit.at)) continue;
      // The checker is the cheapest test, and removes the most.
      const next = this.allows(program, edit) ? editIfLegal(edit) : undefined;
      const candidate = next && this.weigh(measured, { edit, next }, isWide, milestone);
      if (!candidate || seen.has(candidate.text)) continue;
      seen.add(candidate.text);
      candidates.push(candidate);
    }
    if (candidates.length > MOST_CANDIDATES) candidates.sort(byPromise).splice(MOST_CANDIDATES);
    const rewrites = proposeRewrites(this.task, measured);
    for (const {
      openings: [edit],
    } of rewrites) {
      const next = this.allows(program, edit) ? editIfLegal(edit) : undefined;
      const text = next && printProgram(next);
      if (next && !candidates.some((other) => other.text === text))
        candidates.push(this.describe({ edit, next }, measured, target.distance.from(next), false));
    }
    if (!candidates.some(({ distance }) => distance < measured.distance)) {
      const step = findWayForward(this.task, this.targets, program);
      const candidate = this.describe(step, measured, target.distance.from(step.next), false);
      if (!candidates.some(({ text }) => text === candidate.text)) candidates.push(candidate);
    }
    return { candidates, rewrites, milestone, ...measured };
  }

  /** Where a block that cannot be deleted is out of place, the moves that best put that right. */
  private lockedBlockMoves(measured: MeasuredProgram): Candidate[] {
    const { program, target, distance } = measured;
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
      .map(({ step, after }) => this.describe(step, measured, after, false));
  }

  private weigh(
    measured: MeasuredProgram,
    step: EditResult,
    isWide: boolean,
    milestone: TargetDistance | undefined,
  ): Candidate | undefined {
    const { program, target } = measured;
    const { edit, next } = step;
    const outline = outlineOf(next);
    const distance = target.distance.from(next, outline);
    const isNearer = distance < measured.distance && !onlyGathersJunk(program, edit, target, distance);
    const nearsMilestone =
      milestone !== undefined && milestone.target.distance.from(next, outline) < milestone.distance;
    const isCut = edit.kind === 'remove' || edit.kind === 'unwrap';
    if (isNearer || nearsMilestone || isCut || isSwitch(program, edit, target)) {
      return this.describe(step, measured, distance, nearsMilestone);
    }
    // What is left may still lead to a working program of the learner's own, if the run gets as far as it.
    if (!isWide || ('count' in edit && outline.length > this.ideal)) return undefined;
    const { culprit } = measured.run;
    if (culprit && !('count' in edit) && edit.at[0] > culprit[0] && countDefinitions(program) === 0)
      return undefined;
    const run = target.route.measureOn(next, measured.run.grid);
    const mustWin = 'count' in edit || target.heads.some(isBranch);
    const isWorthIt = mustWin ? run.outcome === 'won' : run.progress > measured.run.progress;
    return isWorthIt ? this.describe(step, measured, distance, false, run) : undefined;
  }

  private describe(
    { edit, next }: EditResult,
    { target, run: before }: MeasuredProgram,
    distance: number,
    nearsMilestone: boolean,
    run: MeasuredRun = target.route.measureOn(next, before.grid),
  ): Candidate {
    const solved = run.outcome === 'won' && isSolved(this.task, next);
    return {
      edit,
      next,
      text: printProgram(next),
      size: sizeOf(next),
      isSolved: solved,
      distance,
      run,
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
