import { MISPLACED_COST, MISSING_COST } from '../edits/alignment';
import { splice, type Edit, type EditResult } from '../language/edit';
import { listEdits } from '../edits/enumerate';
import { distinctHeads, legalEdits, refereeFor } from '../edits/legal';
import { outlineOf } from '../edits/outline';
import { idealSize, isSolved, placeableHeads, type Task } from '../task/task';
import { BLOCKS, isBranch, type Head } from '../language/blocks';
import { countDefinitions } from '../language/functions';
import { printProgram } from '../language/print';
import { blockAt, comparePaths, sizeOf, type Program } from '../language/program';
import type { Bearing, Target, Targets } from './targets';
import { findWayForward } from './progress';
import type { Walk } from './route';
import { proposeRewrites, type MeasuredStep } from './proposals/rewrites';
import { isLikeRated } from './circumstances';
import { goesWhereWanted } from './proposals/rearrangements';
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
/** Edits grow with the square of the size or faster, so the wider searches are for small programs. */
const SMALL_PROGRAM = 12;
const TINY_PROGRAM = 7;
const NEARLY_THERE = 2;
/** A program with this many blocks more than its target is only cut down. */
const OVERGROWN = 8;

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
    if (placings.length > 0) return { ...standing, candidates: placings, rewrites: [] };
    const milestone = this.targets.nextMilestone(program, standing.toGo);
    const referee = refereeFor(this.task, program);
    const seen = new Set([printProgram(program)]);
    const candidates: Candidate[] = [];
    for (const edit of this.editsWorthTrying(standing, milestone?.target)) {
      // The checker is the cheapest test, and removes the most.
      const next = this.allows(program, edit) ? referee(edit) : undefined;
      const candidate = next && this.weigh(standing, { edit, next }, milestone);
      if (!candidate || seen.has(candidate.text)) continue;
      seen.add(candidate.text);
      candidates.push(candidate);
    }
    if (candidates.length > MOST_CANDIDATES) candidates.sort(byPromise).length = MOST_CANDIDATES;
    const rewrites = proposeRewrites(this.task, standing);
    for (const [edit] of rewrites.map(({ openings }) => openings)) {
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
    return { ...standing, candidates, rewrites, milestone };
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

  private weigh(standing: Standing, step: EditResult, milestone: Bearing | undefined): Candidate | undefined {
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
    if (!searchesWidely(standing) || ('count' in edit && outline.length > this.ideal)) return undefined;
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

  private editsWorthTrying(standing: Standing, milestone: Target | undefined): Edit[] {
    const { program, size, tally, target } = standing;
    // Of two like neighbours the later is named, so later places come first.
    const cuts = [...listEdits(program, 'remove', []).reverse(), ...listEdits(program, 'unwrap', [])];
    if (size > target.size + OVERGROWN) return cuts;
    const isWide = searchesWidely(standing);
    const wanted = milestone ? distinctHeads([target.program, milestone.program]) : target.heads;
    const lacking = wanted.filter(
      (head) => tally.head(head) < Math.max(target.tally.head(head), milestone?.tally.head(head) ?? 0),
    );
    // A loop or test that is there already is put right, not wrapped in another.
    const wrappers = lacking.filter(
      (head) => milestone !== undefined || tally.type(head) < target.tally.type(head),
    );
    const otherChoices = this.heads.filter(
      (head) => BLOCKS[head.type].fields !== 'count' && tally.type(head) > 0 && target.tally.head(head) === 0,
    );
    const moves =
      size > SMALL_PROGRAM ? [] : listEdits(program, 'move', [], isWide && size <= TINY_PROGRAM ? size : 1);
    return [
      ...(countDefinitions(program) > 0 ? listEdits(program, 'inline', []) : []),
      ...cuts,
      ...listEdits(program, 'change', isWide ? [...wanted, ...otherChoices] : lacking),
      ...listEdits(program, 'add', isWide ? wanted : lacking).reverse(),
      ...listEdits(program, 'wrap', wrappers, longestWrap(target)),
      ...moves.filter((edit) => isWide || goesWhereWanted(program, edit, target.tally)),
    ];
  }
}

/** Edits that come no nearer are worth a look where one might solve the task, or where teachers are known to give them. */
function searchesWidely(standing: Standing): boolean {
  return standing.size <= SMALL_PROGRAM && (standing.distance <= NEARLY_THERE || isLikeRated(standing));
}

/** A few blocks more than could belong in a body. A large target has many containers, so its bound is tighter. */
function longestWrap({ program, size }: Target): number {
  return 2 + (size <= SMALL_PROGRAM ? size : Math.max(...program.map((block) => sizeOf([block]))));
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
