import { listBlocks, type PlacedBlock, type Program } from '../../language/program';
import type { MeasuredRun } from './route';
import { tallyOf, type Tally } from './tally';
import type { NearestTarget, Targets } from './targets';

/** A learner's program, measured against the target that hints lead it to. */
export interface MeasuredProgram extends NearestTarget {
  readonly program: Program;
  /** In reading order. */
  readonly blocks: readonly PlacedBlock[];
  readonly size: number;
  readonly tally: Tally;
  readonly run: MeasuredRun;
}

export function measureProgram(targets: Targets, program: Program): MeasuredProgram {
  const { target, distance, weighedDistance } = targets.aimFor(program);
  const blocks = listBlocks(program);
  return {
    program,
    blocks,
    size: blocks.length,
    tally: tallyOf(program),
    target,
    distance,
    weighedDistance,
    run: target.route.measureFirstLoss(program),
  };
}
