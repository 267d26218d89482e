// These types are also the exported module's declarations, so this file imports nothing.

/** Program text, Blockly XML, or Blockly JSON as text or as an object. */
export type ProgramInput = string | object;

/** Block index, body index, block index, and so on: `[1, 0, 2]` is the third block in the second block's first body. */
export type BlockPath = readonly number[];

export interface HintOptions {
  /** The Blockly block types of your toolbox. A new block is named by one of these where it can be. */
  readonly blockTypes?: readonly string[];
  /** What this learner has done on the task so far, the oldest first. Only the last 8 entries count. */
  readonly history?: readonly PastProgram[];
  /** Where the task allows only so many hints: how many this learner has had on it. */
  readonly hintsUsed?: number;
}

/** A program that the learner ran or asked about. */
export interface PastProgram {
  readonly program: ProgramInput;
  /** The `step.to` of the hint that they were given for it, if they saw more than its first stage. */
  readonly hint?: string;
}

/** Blocks of the program that was passed in. Program text has no ids, so it gets paths alone. */
export interface Blocks {
  readonly blockIds: readonly string[];
  readonly paths: readonly BlockPath[];
}

export interface Marks extends Blocks {
  /** Cells to highlight, counted from 0 at the top left. */
  readonly cells: readonly { readonly x: number; readonly y: number }[];
}

/** One rung of the ladder. Show the next at each press of your hint button. */
export interface HintStage extends Marks {
  readonly kind: 'what happened' | 'where to look' | 'exact edit';
  /** Plain text, never HTML. */
  readonly text: string;
  /** Where a task has several grids: the first that the program fails, on which the cells lie. */
  readonly grid?: FailedGrid;
  /** To see the run go wrong, play this many steps of it. Every action, test and call is one step. */
  readonly moment?: number;
  /** Each copy of a pattern, with the cells that it runs over. */
  readonly repeats?: readonly Marks[];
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
  /** In a step's edits: the id by which later edits name this block. */
  readonly id?: string;
  readonly fields?: Readonly<Record<string, string>>;
  /** The function that a `procedures_callnoreturn` calls. */
  readonly extraState?: { readonly name: string };
  /** The number block in the socket of `controls_repeat_ext` and, in a step's changes, the blocks that it holds. */
  readonly inputs?: Readonly<Record<string, { readonly shadow?: NewBlock; readonly block?: NewBlock }>>;
  /** In a step's changes: the block below. */
  readonly next?: { readonly block: NewBlock };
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

/** All the edits that share one reason. The last stage speaks of the whole step. */
export interface HintStep {
  /** The program after the step, as text. */
  readonly to: string;
  /** The learner's main mistake, such as `needs-loop`. */
  readonly reason: string;
  /** To show the step. All point into the program that was passed in, and each new block comes with all that it is to hold. */
  readonly changes: readonly HintEdit[];
  /** To make the step, in this order. Each points into the program as those before it leave it. */
  readonly edits: readonly HintEdit[];
  /** False where the edits can be followed only by their paths, because some block has no id of its own. */
  readonly hasIds: boolean;
}

export type HintAnswer =
  | {
      readonly status: 'hint';
      /** The program after `edit`, as text. */
      readonly next: string;
      /** That edit in words, and a word on any blocks that do not run. */
      readonly message: string;
      readonly stages: readonly HintStage[];
      /** One edit with which the step can begin. */
      readonly edit: HintEdit;
      readonly step: HintStep;
    }
  | { readonly status: 'solved'; readonly message?: string }
  /** The program is not solved, but the task allows no hints, or no more. */
  | { readonly status: 'withheld'; readonly message: string }
  | { readonly status: 'error'; readonly message: string };

/** The texts of the buttons, and the message for a program that needs no hint. */
export interface HintLabels {
  readonly hint: string;
  readonly showMe: string;
  readonly apply: string;
  readonly solved: string;
}

export interface TaskHints {
  readonly id?: string;
  readonly title: string;
  /**
   * The author's setting. With `no exact edit` a hint has two stages, its `message` is the second, and its step
   * has no changes or edits. A number is how many hints each learner may have: pass `hintsUsed`.
   */
  readonly hintsAllowed: 'all' | 'no exact edit' | 'none' | number;
  /** The hints' language and direction, as an element's attributes. */
  readonly locale: { readonly lang: string; readonly dir: 'ltr' | 'rtl' };
  /** In that language. */
  readonly labels: HintLabels;
  /** The same program and history always get the same answer. One that cannot be read gets an `error`; nothing is thrown. */
  hint(program: ProgramInput, options?: HintOptions): HintAnswer;
}

export interface HintModule {
  /** In the lesson's order. */
  readonly tasks: readonly TaskHints[];
  /** `task` is an id or an index into `tasks`. A module with one task does not need it. */
  hint(program: ProgramInput, options?: HintOptions & { readonly task?: string | number }): HintAnswer;
}
