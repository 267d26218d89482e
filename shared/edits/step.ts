import { isBranch, isSameHead } from '../language/blocks';
import { allBlocks, comparePaths, indexOf, type Block, type Path, type Program } from '../language/program';
import { countDefinitions } from '../language/functions';
import { hasMarks } from '../language/locks';
import type { Task } from '../task/task';
import { applyEdit, pathAfterRemoval, type Edit, type EditResult } from '../language/edit';
import { legalEditorFor } from './legal';

/**
 * `edit` is a step of one edit. `mend` changes a block and takes out the neighbours that it then stands for,
 * `pair` mends one mistake in two places, and `build` puts in a block and goes on from it.
 */
export const STEP_KINDS = [
  'edit',
  'cut',
  'fold',
  'flip',
  'swap',
  'mend',
  'pair',
  'build',
  'function',
] as const;
export type StepKind = (typeof STEP_KINDS)[number];

/** The most blocks that one step brings in, apart from calls that replace written-out copies. */
export const MOST_NEW_BLOCKS = 2;

/** Neighbouring blocks. */
export interface Stretch {
  readonly at: Path;
  readonly count: number;
}

export function pathsOf({ at, count }: Stretch): Path[] {
  const paths: Path[] = [];
  for (let offset = 0; offset < count; offset++) paths.push(at.with(-1, indexOf(at) + offset));
  return paths;
}

/** All the edits that share one reason. */
export interface Step {
  readonly kind: StepKind;
  /** Made in this order they give `to`. Each points into the program as those before it leave it. */
  readonly edits: readonly Edit[];
  readonly to: Program;
  /** The edits that the step could begin with. They point into the program as it stands. */
  readonly openings: readonly Edit[];
  /** Blocks that it carries elsewhere, so that taking one out is also a way to begin. */
  readonly lifted?: readonly Path[];
  /** The copies that a loop or a function takes the place of. */
  readonly repeats?: readonly Stretch[];
}

export function stepOf({ edit, next }: EditResult): Step {
  return { kind: 'edit', edits: [edit], to: next, openings: [edit] };
}

/** Whether a loop takes the place of several written-out copies. */
export function isFold({ kind, repeats = [] }: Step): boolean {
  return kind === 'fold' && repeats.length > 1;
}

export function applyEdits(program: Program, edits: readonly Edit[]): Program {
  return edits.reduce(applyEdit, program);
}

/** A step of edits that all point into `program`, at different blocks. Removals come first, to make room. */
export function together(kind: StepKind, program: Program, openings: readonly Edit[]): Step {
  const lastFirst = openings.toSorted((a, b) => comparePaths(b.at, a.at));
  const removals = lastFirst.filter((edit) => edit.kind === 'remove');
  const others = lastFirst
    .filter((edit) => edit.kind !== 'remove')
    .map((edit) => {
      const at = removals.reduce((path, removal) => pathAfterRemoval(path, removal.at, 1), edit.at);
      return at === edit.at ? edit : { ...edit, at };
    });
  const edits = [...removals, ...others];
  return { kind, edits, to: applyEdits(program, edits), openings };
}

export function isLegal(task: Task, program: Program, { edits }: Pick<Step, 'edits'>): boolean {
  const mayRemoveAny = !hasMarks(task.start) && !hasMarks(program) && countDefinitions(program) === 0;
  if (mayRemoveAny && edits.every(({ kind }) => kind === 'remove')) return true;
  let current: Program | undefined = program;
  for (const edit of edits) current &&= legalEditorFor(task, current)(edit);
  return current !== undefined;
}

/** How many of the program's blocks are gone afterwards. One that is only moved, or set otherwise, is kept. */
export function countThrownAway(before: Program, after: Program): number {
  return countMissing(before, after, isSameKind);
}

/** How many blocks there are afterwards that the program did not have. */
export function countBroughtIn(before: Program, after: Program): number {
  return countMissing(after, before, isSameHead);
}

function isSameKind(a: Block, b: Block): boolean {
  return a.type === b.type || (a.bodies.length + b.bodies.length === 3 && isBranch(a) && isBranch(b));
}

/** How many blocks of `from` have no like block of their own in `other`. */
function countMissing(from: Program, other: Program, isLike: (a: Block, b: Block) => boolean): number {
  const unpaired = allBlocks(from);
  for (const block of allBlocks(other)) {
    let index = unpaired.length - 1;
    while (index >= 0 && !isLike(unpaired[index], block)) index--;
    if (index < 0) continue;
    unpaired[index] = unpaired[unpaired.length - 1];
    unpaired.pop();
  }
  return unpaired.length;
}
