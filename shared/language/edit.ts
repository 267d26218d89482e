import { isSameHead, type Head } from './blocks';
import { findDefinition, placeForDefinition } from './functions';
import { withoutLocks } from './locks';
import { comparePaths, indexOf, makeBlock, sequenceAt, type Path, type Program } from './program';

export const EDIT_KINDS = [
  'remove',
  'unwrap',
  'change',
  'add',
  'wrap',
  'move',
  'extract',
  'reuse',
  'inline',
] as const;
export const FUNCTION_EDITS: readonly EditKind[] = ['extract', 'reuse', 'inline'];
export type EditKind = (typeof EDIT_KINDS)[number];

/** Every path, `to` included, points into the program as it is before the edit. */
export type Edit =
  | { readonly kind: 'add'; readonly at: Path; readonly head: Head }
  | { readonly kind: 'remove'; readonly at: Path }
  | { readonly kind: 'change'; readonly at: Path; readonly head: Head }
  | { readonly kind: 'wrap'; readonly at: Path; readonly count: number; readonly head: Head }
  | { readonly kind: 'unwrap'; readonly at: Path }
  | { readonly kind: 'move'; readonly at: Path; readonly count: number; readonly to: Path }
  /** Makes a function of neighbouring blocks. `head` is the call that takes their place. */
  | { readonly kind: 'extract'; readonly at: Path; readonly count: number; readonly head: Head }
  /** Puts a call in place of neighbouring blocks that its function already holds. */
  | { readonly kind: 'reuse'; readonly at: Path; readonly count: number; readonly head: Head }
  /** Puts a copy of a function's blocks in place of a call. */
  | { readonly kind: 'inline'; readonly at: Path };

/** An edit with the program that it leads to. */
export interface EditResult {
  readonly edit: Edit;
  readonly next: Program;
}

/** Blocks that the edit leaves alone keep their ids and locks. A changed block keeps its id. */
export function applyEdit(program: Program, edit: Edit): Program {
  const touched = touchedBlocks(program, edit);
  switch (edit.kind) {
    case 'add':
      return splice(program, edit.at, 0, [makeBlock(edit.head.type, edit.head.field)]);
    case 'remove':
      return splice(program, edit.at, 1, []);
    case 'change': {
      const [{ type, id, bodies, locks }] = touched;
      const isSameBlock = edit.head.type === type;
      const changed = makeBlock(
        edit.head.type,
        edit.head.field,
        ...(isSameBlock ? bodies : bodies.slice(0, 1)),
      );
      const withId = id === undefined ? changed : { ...changed, id };
      return splice(program, edit.at, 1, [isSameBlock && locks ? { ...withId, locks } : withId]);
    }
    case 'wrap':
      return splice(program, edit.at, edit.count, [makeBlock(edit.head.type, edit.head.field, touched)]);
    case 'unwrap':
      return splice(program, edit.at, 1, touched[0].bodies.flat());
    case 'move':
      return splice(splice(program, edit.at, edit.count, []), destinationOf(edit), 0, touched);
    case 'extract': {
      const { field } = edit.head;
      const calling = splice(program, edit.at, edit.count, [makeBlock('call', field)]);
      return calling.toSpliced(placeForDefinition(program, field), 0, makeBlock('function', field, touched));
    }
    case 'reuse':
      return splice(program, edit.at, edit.count, [makeBlock('call', edit.head.field)]);
    case 'inline':
      return splice(
        program,
        edit.at,
        1,
        withoutLocks(program[findDefinition(program, touched[0].field)].bodies[0]),
      );
  }
}

export function isSameEdit(a: Edit, b: Edit): boolean {
  return (
    a.kind === b.kind &&
    comparePaths(a.at, b.at) === 0 &&
    touchedCount(a) === touchedCount(b) &&
    (!('head' in a && 'head' in b) || isSameHead(a.head, b.head)) &&
    (!('to' in a && 'to' in b) || comparePaths(a.to, b.to) === 0)
  );
}

/** The neighbouring blocks, from `edit.at` on, that the edit acts upon. */
export function touchedBlocks(program: Program, edit: Edit): Program {
  const index = indexOf(edit.at);
  return sequenceAt(program, edit.at).slice(index, index + touchedCount(edit));
}

export function touchedCount(edit: Edit): number {
  return edit.kind === 'add' ? 0 : 'count' in edit ? edit.count : 1;
}

/** Where the first moved block is after the move. */
export function destinationOf({ at, count, to }: Extract<Edit, { kind: 'move' }>): Path {
  return pathAfterRemoval(to, at, count);
}

/** Where `path` points once `count` neighbours have been taken out, from `at` on. */
export function pathAfterRemoval(path: Path, at: Path, count: number): Path {
  const level = at.length - 1;
  const isShifted =
    path[level] > at[level] && at.every((part, index) => index === level || part === path[index]);
  return isShifted ? path.with(level, path[level] - count) : path;
}

export function splice(program: Program, at: Path, count: number, blocks: Program, level = 0): Program {
  const index = at[level];
  if (level + 1 === at.length) return program.toSpliced(index, count, ...blocks);
  const block = program[index];
  const bodyIndex = at[level + 1];
  const bodies = block.bodies.with(bodyIndex, splice(block.bodies[bodyIndex], at, count, blocks, level + 2));
  const isPlain = block.id === undefined && !block.locks;
  // Plain blocks all get one shape, which keeps the interpreter and the distance fast.
  return program.with(
    index,
    isPlain ? { type: block.type, field: block.field, bodies } : { ...block, bodies },
  );
}
