import { listBlocks, type PlacedBlock, type Program } from '../language/program';
import type { Walk } from './route';
import { tallyOf, type Tally } from './tally';
import type { Nearest, Targets } from './targets';

/** A learner's program, measured against the target that hints lead it to. */
export interface Standing extends Nearest {
  readonly program: Program;
  /** In reading order. */
  readonly blocks: readonly PlacedBlock[];
  readonly size: number;
  readonly tally: Tally;
  readonly walk: Walk;
}

export function standingOf(targets: Targets, program: Program): Standing {
  const { target, distance, toGo } = targets.aimFor(program);
  const blocks = listBlocks(program);
  return {
    program,
    blocks,
    size: blocks.length,
    tally: tallyOf(program),
    target,
    distance,
    toGo,
    walk: target.route.diagnose(program),
  };
}
