import { countBlocks, quoteProgram } from '../checks/finding';
import { listSolutions, settleSolutions } from '../checks/solutions';
import { InputError } from '../errors';
import type { Concept } from '../language/concepts';
import { printProgram } from '../language/print';
import { sizeOf } from '../language/program';
import { LIMITS } from '../limits';
import { describeRequirement } from '../solver/describe';
import { USUAL_WORK } from '../solver/query';
import { withDrawings } from '../task/drawings';
import { toTask } from '../task/read-task';
import { idealSize } from '../task/task';
import { withFormat, type TaskFile } from '../task/task-file';
import { changedCells, describeChanges, type ChangedCell } from './changes';
import { ShortcutCloser } from './close-shortcuts';
import { Context, type Progress } from './context';
import { goalsOf, puzzleOf, type Puzzle } from './puzzle';
import {
  describeUnproved,
  findShortcut,
  sharedConcepts,
  type Shortcut,
  type ShortcutKind,
} from './shortcuts';

/** A program that still wins, since no grid was found that stops it. */
export interface OpenShortcut {
  readonly example: string;
  /** What it does without, and the task could require. Missing for one that is only shorter. */
  readonly concept?: Concept;
  readonly message: string;
}

export interface Hardened {
  readonly file: TaskFile;
  /** In sentences. With none, the file is as it was. */
  readonly changes: readonly string[];
  /** The changed squares of the grids that were there. Added grids are the last of `moreGrids`. */
  readonly cells: readonly ChangedCell[];
  readonly open: readonly OpenShortcut[];
  readonly unproved: readonly string[];
}

/** The work by which the bar is two thirds full. */
const TYPICAL_WORK = 20_000_000;

/**
 * Changes or adds grids until no program wins that is shorter than the solutions, or is within the ideal and lacks one
 * of their concepts. Throws an InputError for a task whose solutions do not work.
 */
export function* hardenTask(
  file: TaskFile,
  { seed }: { readonly seed: number },
): Generator<Progress, Hardened> {
  const context = new Context(seed);
  const search = harden(context, file);
  for (let step = search.next(); ; step = search.next()) {
    if (step.done) return step.value;
    yield { kind: 'progress', share: 1 - Math.exp(-context.spent / TYPICAL_WORK) };
  }
}

function* harden(context: Context, file: TaskFile): Generator<void, Hardened> {
  const listed = listSolutions(file);
  if (listed.length === 0)
    throw new InputError(
      'The task lists no solution, so nothing says which way is meant. List one, and try again.',
    );
  const { task, errors } = settleSolutions(toTask(file), listed);
  if (errors.length > 0) throw new InputError(errors[0].message);
  const original = puzzleOf(task, file);
  const largest = Math.min(idealSize(task), LIMITS.programBlocks);
  const plainFirst = sharedConcepts(task.solutions).sort((a, b) => a.length - b.length);
  let kinds: ShortcutKind[] = [
    ...plainFirst.map((without) => ({ largest, without })),
    { largest: Math.min(...task.solutions.map(sizeOf)) - 1 },
  ];
  const closer = new ShortcutCloser(context, original);
  const givenUp: Shortcut[] = [];
  let closing = yield* closer.close(kinds);
  while (!closing.puzzle) {
    const { kind } = closing;
    givenUp.push(closing);
    kinds = kinds.filter((other) => other !== kind);
    closing = yield* closer.close(kinds);
  }

  const { puzzle } = closing;
  const open: OpenShortcut[] = [];
  // One that no grid could stop by itself may have been stopped along with another.
  for (const known of givenUp) {
    const found = context.wins(puzzle, known.shortcut)
      ? known
      : yield* findShortcut(context, puzzle, [known.kind], USUAL_WORK);
    if (found.shortcut) open.push(toOpenShortcut(puzzle, found));
  }
  const changes = describeChanges(original, puzzle);
  const changed = { ...withDrawings(file, puzzle.drawings), goals: goalsOf(puzzle), unproved: undefined };
  return {
    file: changes.length > 0 ? withFormat(changed) : file,
    changes,
    cells: changedCells(original, puzzle),
    open,
    unproved: closing.unproved.map(describeUnproved),
  };
}

function toOpenShortcut(puzzle: Puzzle, { shortcut, kind: { without } }: Shortcut): OpenShortcut {
  const size = sizeOf(shortcut);
  const isIdealLoose = puzzle.solutions.every((solution) => sizeOf(solution) < size);
  const found = `No grid was found that keeps the solution and stops every program like ${quoteProgram(shortcut)}`;
  const message = without
    ? `${found}, which wins without ${describeRequirement(without)}. Require ${describeRequirement(without)}${isIdealLoose ? `, or set the ideal below ${size}` : ''}.`
    : `${found}, which has only ${countBlocks(size)}. List it as a solution, or limit a block.`;
  return { example: printProgram(shortcut), ...(without && { concept: without }), message };
}
