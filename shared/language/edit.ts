import { isSameHead, type Head } from './blocks';
import { findDefinition, placeForDefinition } from './functions';
import { withoutLocks } from './locks';
import {
  blockAt,
  indexOf,
  isSamePath,
  makeBlock,
  sequenceAt,
  withBodies,
  type Block,
  type Path,
  type Program,
} from './program';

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
  const { at } = edit;
  switch (edit.kind) {
    case 'add':
      return splice(program, at, 0, [makeBlock(edit.head.type, edit.head.field)]);
    case 'remove':
      return splice(program, at, 1, []);
    case 'change':
      return splice(program, at, 1, [changed(blockAt(program, at) as Block, edit.head)]);
    case 'wrap': {
      const wrapper = makeBlock(edit.head.type, edit.head.field, touchedBlocks(program, edit));
      return splice(program, at, edit.count, [wrapper]);
    }
    case 'unwrap': {
      const [first, second = []] = (blockAt(program, at) as Block).bodies;
      return splice(program, at, 1, first.concat(second));
    }
    case 'move':
      return splice(
        splice(program, at, edit.count, []),
        destinationOf(edit),
        0,
        touchedBlocks(program, edit),
      );
    case 'extract': {
      const { field } = edit.head;
      const definition = makeBlock('function', field, touchedBlocks(program, edit));
      const calling = splice(program, at, edit.count, [makeBlock('call', field)]);
      return calling.toSpliced(placeForDefinition(program, field), 0, definition);
    }
    case 'reuse':
      return splice(program, at, edit.count, [makeBlock('call', edit.head.field)]);
    case 'inline': {
      const { field } = blockAt(program, at) as Block;
      return splice(program, at, 1, withoutLocks(program[findDefinition(program, field)].bodies[0]));
    }
  }
}

function changed({ type, id, bodies, locks }: Block, head: Head): Block {
  const keepsType = head.type === type;
  const block = makeBlock(head.type, head.field, ...(keepsType ? bodies : bodies.slice(0, 1)));
  const withId = id === undefined ? block : { id, ...block };
  return keepsType && locks ? { locks, ...withId } : withId;
}

export function isSameEdit(a: Edit, b: Edit): boolean {
  return (
    a.kind === b.kind &&
    isSamePath(a.at, b.at) &&
    touchedCount(a) === touchedCount(b) &&
    (!('head' in a && 'head' in b) || isSameHead(a.head, b.head)) &&
    (!('to' in a && 'to' in b) || isSamePath(a.to, b.to))
  );
}

/** The neighbouring blocks, from `edit.at` on, that the edit acts upon. */
export function touchedBlocks(program: Program, edit: Edit): Program {
  return blocksFrom(program, edit.at, touchedCount(edit));
}

export function blocksFrom(program: Program, at: Path, count: number): Program {
  const index = indexOf(at);
  return sequenceAt(program, at).slice(index, index + count);
}

export function touchedCount(edit: Edit): number {
  return edit.kind === 'add' ? 0 : 'count' in edit ? edit.count : 1;
}

/** Where the first moved block is after the move. */
function destinationOf({ at, count, to }: Extract<Edit, { kind: 'move' }>): Path {
  return pathAfterRemoval(to, at, count);
}

/** Where `path` points once `count` neighbours have been taken out, from `at` on. */
export function pathAfterRemoval(path: Path, at: Path, count: number): Path {
  const level = at.length - 1;
  const isShifted =
    path[level] > at[level] && at.every((part, index) => index === level || part === path[index]);
  return isShifted ? path.with(level, path[level] - count) : path;
}

/** The program with `blocks` in place of `count` neighbours. It shares every block that is not on the path. */
export function splice(program: Program, at: Path, count: number, blocks: Program, level = 0): Program {
  const index = at[level];
  if (level + 1 === at.length) return program.toSpliced(index, count, ...blocks);
  const block = program[index];
  const bodyIndex = at[level + 1];
  const body = splice(block.bodies[bodyIndex], at, count, blocks, level + 2);
  return program.with(index, withBodies(block, block.bodies.with(bodyIndex, body)));
}
