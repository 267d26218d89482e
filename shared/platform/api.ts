// These types are also the exported module's declarations, so this file imports nothing.

/** Program text, Blockly XML, or Blockly JSON as text or as an object. */
export type ProgramInput = string | object;

/** Block index, body index, block index, and so on: `[1, 0, 2]` is the third block in the second block's first body. */
export type BlockPath = readonly number[];

export interface HintOptions {
  /** The Blockly block types of your toolbox. A new block is named by one of these where it can be. */
  readonly blockTypes?: readonly string[];
}

/** Blocks of the program that was passed in. Program text has no ids, so it gets paths alone. */
export interface Blocks {
  readonly blockIds: readonly string[];
  readonly paths: readonly BlockPath[];
}

/** One rung of the ladder. Show the next at each press of your hint button. */
export interface HintStage extends Blocks {
  readonly kind: 'what happened' | 'where to look' | 'exact edit';
  /** Plain text, never HTML. */
  readonly text: string;
  /** Cells to highlight, counted from 0 at the top left. */
  readonly cells: readonly { readonly x: number; readonly y: number }[];
  /** Where a task has several grids: the first that the program fails, on which the cells lie. */
  readonly grid?: FailedGrid;
}

/** One of a task's grids as a run starts, with all that was unknown about it settled. */
export interface FailedGrid {
  /** Its place among all the task's grids, and that of the drawing which it comes from. Both count from 0. */
  readonly index: number;
  readonly drawing: number;
  /** Kinds are named as in the task file, and a hole's amount is below 0. A bare square is not listed. */
  readonly items: readonly {
    readonly x: number;
    readonly y: number;
    readonly kind: string;
    readonly amount: number;
  }[];
}

/** A block as `Blockly.serialization.blocks.append` takes it, in your own block names. */
export interface NewBlock {
  readonly type: string;
  readonly fields?: Readonly<Record<string, string>>;
  /** The function that a `procedures_callnoreturn` calls. */
  readonly extraState?: { readonly name: string };
  /** The number block in the socket of `controls_repeat_ext`. */
  readonly inputs?: Readonly<Record<string, { readonly shadow: NewBlock }>>;
}

/** A gap between blocks, named by the connection that opens on to it. */
export interface Place {
  /**
   * `next`: below the block. `DO`, `ELSE` or `STACK`: first in that input of the block. `top`: first, with no
   * “when run” above. `apart`: anywhere on the workspace, for a new function.
   */
  readonly connection: 'next' | 'DO' | 'ELSE' | 'STACK' | 'top' | 'apart';
  readonly blockId?: string;
  readonly path: BlockPath;
}

/** `blockIds` and `paths` are the neighbouring blocks that the edit acts upon; an `add` has none. */
export interface HintEdit extends Blocks {
  /**
   * `extract` moves the blocks into a new function and calls it. `reuse` puts a call in place of blocks that its
   * function already holds. `inline` puts a copy of a function's blocks in place of a call.
   */
  readonly kind: 'add' | 'remove' | 'change' | 'wrap' | 'unwrap' | 'move' | 'extract' | 'reuse' | 'inline';
  /** For `add` and `wrap` the new block, for `change` what the block becomes, for `extract` and `reuse` the call. */
  readonly block?: NewBlock;
  /** For `extract`: the new function, still empty. */
  readonly definition?: NewBlock;
  /** For `reuse` and `inline`: the function's own block. */
  readonly function?: Blocks;
  /** For `add` and `move`. */
  readonly place?: Place;
}

export type HintAnswer =
  | {
      readonly status: 'hint';
      /** The program after the edit, as text. */
      readonly next: string;
      /** The exact edit in words, and a word on any blocks that do not run. */
      readonly message: string;
      readonly stages: readonly HintStage[];
      readonly edit: HintEdit;
    }
  | { readonly status: 'solved'; readonly message?: string }
  | { readonly status: 'error'; readonly message: string };

export interface TaskHints {
  readonly id?: string;
  readonly title: string;
  /** The same program always gets the same answer. One that cannot be read gets an `error`; nothing is thrown. */
  hint(program: ProgramInput, options?: HintOptions): HintAnswer;
}

export interface HintModule {
  /** In the lesson's order. */
  readonly tasks: readonly TaskHints[];
  /** `task` is an id or an index into `tasks`. A module with one task does not need it. */
  hint(program: ProgramInput, options?: HintOptions & { readonly task?: string | number }): HintAnswer;
}
