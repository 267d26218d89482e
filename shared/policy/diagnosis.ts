import { countBroughtIn, countThrownAway, together, type Step } from '../edits/step';
import { conceptsOf } from '../language/concepts';
import { isBranch } from '../language/blocks';
import { mainOf } from '../language/functions';
import { allBlocks, comparePaths, isSameProgram, type Block, type Program } from '../language/program';
import { isFinished } from '../language/run';
import { weighDifferences } from '../mistakes/differences';
import type { Reason } from '../mistakes/reasons';
import { findIdleTurns } from './steps/cuts';
import { proposeRewrites, type MeasuredStep } from './steps/rewrites';
import { sharedPrefix } from './targets/shape';
import { measureProgram, type MeasuredProgram } from './targets/measured-program';
import type { Targets } from './targets/targets';
import type { Task } from '../task/task';

export interface Evidence extends MeasuredProgram {
  readonly rewrites: readonly MeasuredStep[];
}

/** A run that goes over this many squares which the target never visits is on another way. */
const SQUARES_ASTRAY = 2;
/** A program of this size, with so many blocks from where it leaves the route and differences of this weight, of which no one kind makes up this share, is a muddle. */
const MUDDLE = { size: 9, astray: 5, weight: 4, share: 0.72 };

const REASON_OF_REWRITE: Readonly<Partial<Record<MeasuredStep['kind'], Reason>>> = {
  function: 'needs-function',
  fold: 'needs-loop',
  flip: 'left-right',
  swap: 'swapped-branches',
  edit: 'loop-boundary',
};

/** The learner's main mistake. Each check is of a larger idea than those after it. */
export function diagnose(evidence: Evidence): Reason {
  const { program, size, target, distance, run, rewrites } = evidence;
  const blocks = allBlocks(program);
  const has = conceptsOf(program);
  const lacks = [...target.concepts].filter((concept) => !has.has(concept));
  const isBegun = sharedPrefix(program, target.program) === size;
  const runsBlind = lacks.includes('condition') && has.has('loop') && isFinished(program);
  if (
    mainOf(program).length === 0 ||
    (isBegun && !runsBlind && !rewrites.some(({ kind }) => kind === 'fold'))
  )
    return run.outcome === 'crashed' && isFinished(program) ? 'missing-block' : 'right-so-far';

  if (blocks.some(hasSameBranches)) return 'same-branches';

  const nearest = rewrites.reduce<MeasuredStep | undefined>(
    (best, step) => (best && best.distance <= step.distance ? best : step),
    undefined,
  );
  const reasonOfNearest = nearest && REASON_OF_REWRITE[nearest.kind];
  // One wrong turn can also be mended by moving a block, but that is not what went wrong.
  const isLuckier = nearest?.kind === 'edit' && distance === 1;
  if (reasonOfNearest && nearest.distance === 0 && !isLuckier) return reasonOfNearest;

  const isAstray = run.outcome !== 'won' && run.squaresAstray >= SQUARES_ASTRAY;
  if (rewrites.some(({ kind }) => kind === 'function')) return 'needs-function';
  if (lacks.includes('loop') || lacks.includes('condition')) {
    // A loop that overshoots has not chosen a way. Blocks outside it have.
    const hasChosenWay =
      run.departure?.length === 1 && (isAstray || (has.has('loop') && run.squaresAstray > 0));
    if (hasChosenWay && run.outcome !== 'won') return 'wrong-route';
    if (size === 1 && blocks[0].bodies.length === 0 && run.progress > 0) return 'right-so-far';
    const hasGridsToFit = run.grid.isOneOfSeveral && lacks.includes('condition');
    return lacks.includes('loop') && !hasGridsToFit ? 'needs-loop' : 'needs-condition';
  }
  if (reasonOfNearest && 2 * nearest.distance <= distance && !isLuckier) return reasonOfNearest;
  const { main, share } = weighDifferences(program, target.program);
  if (lacks.includes('nested condition') && !blocks.every(isBranch) && run.outcome !== 'won' && share < 1)
    return 'needs-condition';
  if (size >= Math.max(MUDDLE.size, target.size + 2) && run.outcome !== 'won' && isMuddle(evidence))
    return 'start-again';
  if (isAstray && share < MUDDLE.share) return 'wrong-route';
  const hasEveryBlock = size === target.size && countBroughtIn(program, target.program) === 0;
  return hasEveryBlock && (main === 'needless-blocks' || main === 'missing-block') ? 'wrong-order' : main;
}

/** As `diagnose`, for a caller that wants no hint. */
export function diagnoseProgram(task: Task, targets: Targets, program: Program): Reason {
  const measured = measureProgram(targets, program);
  return diagnose({ rewrites: proposeRewrites(task, measured), ...measured });
}

/** Teachers sometimes take out a block that does no harm yet, and the learner must not be told that it is right. */
export function reasonToGive(reason: Reason, targets: Targets, program: Program, { to }: Step): Reason {
  if (reason !== 'right-so-far' || countThrownAway(program, to) === 0) return reason;
  const lacksLoop = targets.aimFor(program).target.concepts.has('loop') && !conceptsOf(program).has('loop');
  return lacksLoop ? 'needs-loop' : 'needless-blocks';
}

function hasSameBranches({ bodies }: Block): boolean {
  return bodies.length === 2 && bodies[0].length > 0 && isSameProgram(bodies[0], bodies[1]);
}

/** Turning on the spot is a habit of its own, so it does not count towards a muddle. */
function isMuddle({ program, blocks, target, run: { departure } }: MeasuredProgram): boolean {
  const astray = departure ? blocks.filter(({ path }) => comparePaths(path, departure) >= 0) : [];
  if (astray.length < MUDDLE.astray) return false;
  const { main, weight, share } = weighDifferences(
    together('cut', program, findIdleTurns(program)).to,
    target.program,
  );
  return weight >= MUDDLE.weight && (share < MUDDLE.share || main === 'needless-blocks');
}
