import { pathsOf, type Step, type Stretch } from '../edits/step';
import type { Head } from '../language/blocks';
import { blockAt, type Path, type Program } from '../language/program';
import { runDraftOn, runOn, type Playfield } from '../language/run';
import type { Grid } from '../world/grid';
import { startState } from '../world/kit';
import type { Cell } from '../world/terrain';
import type { Marks } from './stage';

interface Action extends Cell {
  /** The state that it leads to, and how many steps of the trace have been taken by then. */
  readonly key: number;
  readonly moment: number;
  readonly path: Path;
}

interface Comparison {
  /** The square from which the program and the step's end first act differently, if they ever do. */
  readonly divergence?: Cell;
  /** What the step's end does there. */
  readonly wanted?: Head;
  /** How many steps of the trace to play, to see it go wrong. 0 if it does not run, or wins. */
  readonly moment: number;
  readonly repeats: readonly Marks[];
}

/** A run is compared only this far. */
const MOST_ACTIONS = 400;

export function compareRuns(field: Playfield, grid: Grid, program: Program, step: Step): Comparison {
  const before = record(field, grid, program, runOn);
  const after = record(field, grid, step.to, runDraftOn);
  const ours =
    before.outcome === 'unfinished' ? record(field, grid, program, runDraftOn).actions : before.actions;
  const theirs = after.actions;
  let index = 1;
  while (index < ours.length && ours[index].key === theirs.at(index)?.key) index++;
  const diverges = index < MOST_ACTIONS && index < Math.max(ours.length, theirs.length);
  const firstWrongStep = before.actions.at(index)?.moment ?? before.steps;
  return {
    divergence: diverges ? { x: ours[index - 1].x, y: ours[index - 1].y } : undefined,
    wanted: diverges && index < theirs.length ? blockAt(step.to, theirs[index].path) : undefined,
    moment: before.outcome === 'won' ? 0 : before.outcome === 'endless' ? firstWrongStep : before.steps,
    repeats: (step.repeats ?? []).map((stretch) => marksOf(stretch, ours)),
  };
}

function record(
  field: Playfield,
  grid: Grid,
  program: Program,
  run: typeof runOn,
): { actions: Action[]; steps: number; outcome: string } {
  const { x, y, key } = startState(field.world, grid);
  const actions: Action[] = [{ x, y, key, moment: 0, path: [] }];
  let steps = 0;
  const { outcome } = run(field, grid, program, (kind, state, path) => {
    steps++;
    if (kind !== 'test' && kind !== 'call' && actions.length < MOST_ACTIONS)
      actions.push({ x: state.x, y: state.y, key: state.key, moment: steps, path: path.slice() });
  });
  return { actions, steps, outcome };
}

function marksOf(stretch: Stretch, actions: readonly Action[]): Marks {
  const blocks = pathsOf(stretch);
  const own = actions.filter(({ path }) =>
    blocks.some((block) => block.every((part, level) => part === path[level])),
  );
  const cells: Cell[] = [];
  for (const { x, y } of own) if (!cells.some((cell) => cell.x === x && cell.y === y)) cells.push({ x, y });
  return { blocks, cells };
}
