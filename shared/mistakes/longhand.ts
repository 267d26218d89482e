import { BLOCKS } from '../language/blocks';
import { definitionsOf, findDefinition, isCall, isDefinition } from '../language/functions';
import { blockAt, makeBlock, type Block, type Program } from '../language/program';
import { runDraftFrom, runDraftOn, type StepWatcher } from '../language/run';
import { limitOf } from '../task/toolbox';
import type { State } from '../world/state';
import { DIRECTIONS, STEP_X, STEP_Y, isOpen } from '../world/terrain';
import type { MistakeSite } from './misconception';

/** Nobody writes out more than this by hand. */
export const MOST_WRITTEN_OUT = 40;
const LONGEST_WRONG_STRETCH = 3;

/** The state on the first grid when the run comes to a block of the main program, if it does. */
function stateBefore({ task, program, path }: MistakeSite): State | undefined {
  const { outcome, end } = runDraftOn(task, task.grids[0], program.slice(0, path[0]));
  return outcome === 'stopped' ? end : undefined;
}

/** The actions that a block of the main program takes on the first grid, unless they are too many. */
export function actionsOf(site: MistakeSite): Program | undefined {
  const { task, program, path } = site;
  const actions: Block[] = [];
  let hasBegun = false;
  const watch: StepWatcher = (kind, _state, at) => {
    hasBegun ||= at[0] === path[0];
    const block = hasBegun && kind !== 'crash' ? blockAt(program, at) : undefined;
    if (block && BLOCKS[block.type].action) actions.push(makeBlock(block.type, block.field));
  };
  runDraftOn(task, task.grids[0], program.slice(0, path[0] + 1), watch);
  return actions.length > 0 && actions.length <= MOST_WRITTEN_OUT ? actions : undefined;
}

/** The blocks with every call replaced by what it runs. A call within its own function stays. */
export function withoutCalls(program: Program, blocks: Program, within: readonly number[] = []): Program {
  return blocks.flatMap((block) => {
    const index = isCall(block) ? findDefinition(program, block.field) : -1;
    if (index >= 0 && !within.includes(index))
      return withoutCalls(program, program[index].bodies[0], [...within, index]);
    return makeBlock(
      block.type,
      block.field,
      ...block.bodies.map((body) => withoutCalls(program, body, within)),
    );
  });
}

/** From a block of the main program, a few steps along each open way but the one that the program takes. */
export function wrongTurnings(site: MistakeSite): Program[] {
  const { task, program, block, parent, previous, following } = site;
  const isAfterTurn = previous !== undefined && BLOCKS[previous.type].role === 'turn';
  const state = parent || isDefinition(block) || isAfterTurn ? undefined : stateBefore(site);
  if (!state) return [];
  const taken = firstHeading(site, state, [...definitionsOf(program), block, ...following]);
  return [0, 3, 1].flatMap((side) => {
    const heading = (state.heading + side) % 4;
    let steps = 0;
    const isClear = (far: number): boolean =>
      isOpen(state.grid, state.x + far * STEP_X[heading], state.y + far * STEP_Y[heading]);
    while (steps < LONGEST_WRONG_STRETCH && isClear(steps + 1)) steps++;
    if (steps === 0 || heading === taken) return [];
    const isByCompass = limitOf(task, 'move') === 0;
    const move = isByCompass ? makeBlock('compass', DIRECTIONS[heading]) : makeBlock('move');
    const turn = isByCompass || side === 0 ? [] : [makeBlock('turn', side === 1 ? 'right' : 'left')];
    return [[...turn, ...Array.from({ length: steps }, () => move)]];
  });
}

function firstHeading({ task }: MistakeSite, from: State, program: Program): number | undefined {
  let heading: number | undefined;
  runDraftFrom(task, from, program, (kind, state) => {
    if (kind === 'move') heading ??= state.heading;
  });
  return heading;
}
