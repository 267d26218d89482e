import type { Edit } from '../edits/edit';
import type { Cell } from '../world/terrain';
import type { Path } from '../language/program';

/** One rung of the ladder. Each press of Hint shows the next. */
export interface Stage {
  readonly kind: 'what happened' | 'where to look' | 'exact edit';
  readonly text: string;
  /** Blocks to highlight, in the learner's program. */
  readonly blocks: readonly Path[];
  readonly cells: readonly Cell[];
  /** Where a task has several grids: the first that the program fails, on which the cells lie. */
  readonly grid?: number;
}

export interface HintAnswer {
  readonly status: 'hint';
  /** The program after the edit, as canonical text. */
  readonly next: string;
  /** The text of the last stage. */
  readonly message: string;
  readonly edit: Edit;
  readonly stages: readonly Stage[];
  /** Who chose the edit: the network, the author, or the progress guard in the network's place. */
  readonly source: 'policy' | 'pin' | 'guard';
}

export type Answer =
  | HintAnswer
  | { readonly status: 'solved'; readonly message?: string }
  | { readonly status: 'error'; readonly message: string };
