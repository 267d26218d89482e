import { getOrCreate } from '../../collections';
import { BLOCKS, blockTypesOf, isBranch, type Field } from '../../language/blocks';
import { definitionsOf, isDefinition } from '../../language/functions';
import {
  blockAt,
  indexOf,
  makeBlock,
  sequenceAt,
  type Block,
  type Path,
  type Program,
} from '../../language/program';
import { runDraftFrom, runDraftOn, type Outcome } from '../../language/run';
import { holds, testOf, usualTests } from '../../language/tests';
import { testsSquare } from '../../mistakes/offered';
import { countPatternRounds, findWay, lengthOfWay, type Chore, type Stretch } from './way';
import type { Task } from '../../task/task';
import { isOffered } from '../../task/toolbox';
import { drawnGrids, NOTHING, type Grid } from '../../world/grid';
import { startState } from '../../world/kit';
import type { State } from '../../world/state';
import { runOnce } from './run-once';

/** What a learner can see or imagine while writing at one gap in a program. */
export interface Observation {
  readonly task: Task;
  /** The state that it expects when the run first gets to the gap, on the first grid that the program fails. */
  readonly state: State;
  readonly chore?: Chore;
  readonly way: readonly Stretch[];
  /** Those on the way, each in quarter turns to the right. */
  readonly turns: readonly number[];
  readonly patternRounds?: number;
  /** What differs from grid to grid on this square. */
  readonly unsure?: 'kind' | 'amount';
  /** The tests about this square that hold, where there is work on it. */
  readonly fittingTests: readonly string[];
  /** The function that gets furthest along the way from here. */
  readonly fittingFunction?: Field;
  /** How the program would end as it stands. */
  readonly outcome: Outcome;
  /** The blocks that the gap is in, innermost first. */
  readonly around: readonly Block[];
  readonly isInElse: boolean;
  readonly previous?: Block;
  readonly following?: Block;
}

/** To find a grid on which a branch is taken, it looks at about this many. */
const GRIDS_LOOKED_AT = 8;

const firstGridsOfDrawings = new WeakMap<Task['grids'], Grid[]>();
const squareTests = new WeakMap<Task, string[]>();

export function observe(task: Task, program: Program, cursor: Path): Observation {
  const { outcome, end } = runOnce(task, program);
  const state = imagine(task, end.grid, program, cursor);
  const way = findWay(task.world, state);
  const around: Block[] = [];
  for (let level = 1; level < cursor.length; level += 2)
    around.unshift(blockAt(program, cursor.slice(0, level))!);
  return {
    task,
    state,
    chore: way.chore,
    way: way.stretches,
    turns: way.stretches.map(({ turn }) => turn).filter((turn) => turn > 0),
    patternRounds: countPatternRounds(way),
    unsure: findUnknown(task, state),
    fittingTests: way.chore ? squareTestsOf(task).filter((field) => passes(field, state)) : [],
    fittingFunction: findFittingFunction(task, program, cursor, state),
    outcome,
    around,
    isInElse: cursor.at(-2) === 1,
    previous: sequenceAt(program, cursor)
      .slice(0, indexOf(cursor))
      .findLast((block) => !isDefinition(block)),
    following: blockAt(program, cursor),
  };
}

/** Leaves no trace in the state. */
export function passes(field: Field, state: State): boolean {
  const test = testOf(field);
  return test !== undefined && holds(test, state.copy());
}

function imagine(task: Task, first: Grid, program: Program, cursor: Path): State {
  const { grids } = task;
  const spacing = Math.ceil(grids.length / GRIDS_LOOKED_AT);
  const usual = imagineOn(task, first, program, cursor);
  if (usual.isReached) return usual.state;
  for (let index = grids.length - 1; index >= 0; index -= spacing) {
    const other = imagineOn(task, grids[index], program, cursor);
    if (other.isReached) return other.state;
  }
  return usual.state;
}

/** To fill in a branch, one thinks of the first place on the way where it would be taken. */
function imagineOn(
  task: Task,
  grid: Grid,
  program: Program,
  cursor: Path,
): { state: State; isReached: boolean } {
  const definitions = definitionsOf(program);
  const isInFunction = cursor.length > 1 && cursor[0] < definitions.length;
  const atCall = isInFunction ? findStateAtCall(task, grid, program, program[cursor[0]].field) : undefined;
  let state = atCall ?? startState(task.world, grid);
  let isReached = true;
  for (let level = isInFunction ? 2 : 0; level < cursor.length; level += 2) {
    const path = cursor.slice(0, level + 1);
    const before = sequenceAt(program, path).slice(0, cursor[level]);
    state = runDraftFrom(task, state, level === 0 ? before : [...definitions, ...before]).end;
    const block = level + 1 < cursor.length ? blockAt(program, path) : undefined;
    if (!block || !(isBranch(block) || testsSquare(block))) continue;
    const isToPass = cursor[level + 1] === 0 && block.type !== 'until';
    const taken = findWay(task.world, state).states.find((other) => passes(block.field, other) === isToPass);
    isReached &&= taken !== undefined;
    state = taken ?? state;
  }
  return { state, isReached };
}

function findStateAtCall(task: Task, grid: Grid, program: Program, name: Field): State | undefined {
  let found: State | undefined;
  runDraftOn(task, grid, program, (kind, state, path) => {
    if (kind === 'call' && blockAt(program, path)?.field === name) found ??= state.copy();
  });
  return found;
}

function findUnknown({ grids }: Task, { grid, square }: State): Observation['unsure'] {
  const item = grid.items[grid.itemIndexes[square]] as Grid['items'][number] | undefined;
  if (item?.isKindUnknown || item?.isHidden) return 'kind';
  const drawn = getOrCreate(firstGridsOfDrawings, grids, () => drawnGrids(grids));
  const others = drawn
    .filter(({ drawing, width }) => drawing !== grid.drawing && width === grid.width)
    .map((other) => other.items.find((its) => its.square === square));
  if (others.some((other) => (other?.kind ?? NOTHING) !== (item?.kind ?? NOTHING))) return 'kind';
  return item?.isAmountUnknown || others.some((other) => other?.amount !== item?.amount)
    ? 'amount'
    : undefined;
}

function squareTestsOf(task: Task): string[] {
  return getOrCreate(squareTests, task, () => {
    const types = blockTypesOf(task.world).filter((type) => BLOCKS[type].fields === 'test');
    return usualTests(task.world).filter((field) =>
      types.some((type) => testsSquare({ type, field }) && isOffered(task, { type, field })),
    );
  });
}

function findFittingFunction(task: Task, program: Program, cursor: Path, state: State): Field | undefined {
  const definitions = definitionsOf(program);
  if (definitions.length === 0) return undefined;
  const leftFrom = (other: State): number => lengthOfWay(findWay(task.world, other));
  let best: Field | undefined;
  let least = leftFrom(state);
  for (const [index, { field }] of definitions.entries()) {
    if (index === cursor[0]) continue;
    const { outcome, end } = runDraftFrom(task, state, [...definitions, makeBlock('call', field)]);
    if ((outcome === 'won' || outcome === 'stopped') && leftFrom(end) < least)
      [best, least] = [field, leftFrom(end)];
  }
  return best;
}
