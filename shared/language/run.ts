import QuickLRU from 'quick-lru';
import { getOrCreate } from '../collections';
import type { Grid } from '../world/grid';
import { startState } from '../world/kit';
import type { State } from '../world/state';
import type { Rules, World } from '../world/world';
import { isUnset } from './blocks';
import { countCalls, findDefinition, isCall, isDefinition } from './functions';
import { Machine, type Run, type TraceKind, type StepWatcher } from './machine';
import { printProgram } from './print';
import { listBlocks, sizeOf, type Block, type Path, type PlacedBlock, type Program } from './program';

export type { Rules } from '../world/world';
export type { Outcome, Run, TraceKind, StepWatcher } from './machine';

/** All that a run depends on besides the program. */
export interface Playfield {
  readonly world: World;
  readonly grids: readonly Grid[];
  readonly rules: Rules;
}

export interface TraceStep {
  readonly path: Path;
  readonly action: TraceKind;
  /** The state after the step. */
  readonly state: State;
  /** For a test: whether the (first) body runs. */
  readonly passed?: boolean;
}

export interface TracedRun extends Run {
  /** An endless run is cut once it is certain to go round. */
  readonly trace: readonly TraceStep[];
}

/** The run on the first grid that the program does not win, or on the first grid if it wins them all. */
export function runProgram(field: Playfield, program: Program, watch?: StepWatcher): Run {
  return refusal(field, field.grids[0], program) ?? runDraft(field, program, watch);
}

/** As `runProgram`, but runs even a program that the rules would refuse. What is unfinished does nothing. */
export function runDraft(field: Playfield, program: Program, watch?: StepWatcher): Run {
  const { grids } = field;
  if (grids.length === 1) return runDraftOn(field, grids[0], program, watch);
  const lost = findLostRun(field, program);
  return lost && !watch ? lost : runDraftOn(field, lost?.end.grid ?? grids[0], program, watch);
}

/** With more grids than this, running them all costs more than remembering the result. */
const MANY_GRIDS = 8;
const firstLosses = new WeakMap<readonly Grid[], QuickLRU<string, number>>();

/** The run on the first grid, from `from` on, that the program does not win. */
export function findLostRun(field: Playfield, program: Program, from = 0): Run | undefined {
  const { grids, rules } = field;
  const known =
    from === 0 && grids.length > MANY_GRIDS
      ? getOrCreate(firstLosses, grids, () => new QuickLRU({ maxSize: 64 }))
      : undefined;
  const key = known ? `${rules} ${printProgram(program)}` : '';
  for (let index = known?.get(key) ?? from; index < grids.length; index++) {
    const run = runDraftOn(field, grids[index], program);
    if (run.outcome === 'won') continue;
    known?.set(key, index);
    return run;
  }
  known?.set(key, grids.length);
  return undefined;
}

export function runOn(field: Playfield, grid: Grid, program: Program, watch?: StepWatcher): Run {
  return refusal(field, grid, program) ?? runDraftOn(field, grid, program, watch);
}

export function runDraftOn(
  { world, rules }: Playfield,
  grid: Grid,
  program: Program,
  watch?: StepWatcher,
): Run {
  return new Machine(world, rules, grid, program, watch).run();
}

/** Runs a draft from part of the way through a grid. */
export function runDraftFrom(
  { world, rules }: Playfield,
  from: State,
  program: Program,
  watch?: StepWatcher,
): Run {
  return new Machine(world, rules, from.grid, program, watch, from).run();
}

/** Traces the run on `grid`, or else the one that `runProgram` gives. */
export function traceProgram(field: Playfield, program: Program, grid?: Grid): TracedRun {
  const trace: TraceStep[] = [];
  const watch: StepWatcher = (action, state, path, passed) =>
    trace.push({ path: [...path], action, state: state.copy(), ...(passed !== undefined && { passed }) });
  return { trace, ...(grid ? runOn(field, grid, program, watch) : runProgram(field, program, watch)) };
}

/** The blocks that run on at least one grid, each as its path joined by commas. A function runs when it is called. */
export function blocksThatRun(field: Playfield, program: Program): Set<string> {
  const run = new Set<string>();
  const total = sizeOf(program);
  for (const grid of field.grids) {
    if (run.size === total) break;
    runOn(field, grid, program, (_kind, _state, path) => run.add(path.join()).add(`${path[0]}`));
  }
  return run;
}

function refusal({ world, rules }: Playfield, grid: Grid, program: Program): Run | undefined {
  const unfinished = rules === 'code.org' ? findUnfinished(program) : undefined;
  return unfinished && { outcome: 'unfinished', end: startState(world, grid), culprit: unfinished.path };
}

/** The first block with an empty body or an unset field, or that calls a function which is not there. */
export function findUnfinished(program: Program): PlacedBlock | undefined {
  return isFinished(program)
    ? undefined
    : listBlocks(program).find(({ block }) => isUnfinished(block, program));
}

export function isFinished(program: Program, sequence: Program = program): boolean {
  return sequence.every(
    (block) => !isUnfinished(block, program) && block.bodies.every((body) => isFinished(program, body)),
  );
}

export function isUnfinished(block: Block, program: Program): boolean {
  if (isCall(block)) return findDefinition(program, block.field) < 0;
  if (isDefinition(block)) return block.bodies[0].length === 0 && countCalls(program, block.field) > 0;
  return isUnset(block) || block.bodies.some((body) => body.length === 0);
}
