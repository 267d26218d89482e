import type { Edit } from '../language/edit';
import type { StepKind } from '../edits/step';
import type { Reason } from '../mistakes/reasons';
import type { Stage } from '../wording/stage';

export type { Stage };

/** All the edits that share one reason. */
export interface HintStep {
  /** The program after the whole step, as canonical text. */
  readonly to: string;
  /** The learner's main mistake, even where the step mends only part of it. */
  readonly reason: Reason;
  readonly kind: StepKind;
  /** Made in this order they give `to`. Each points into the program as those before it leave it. */
  readonly edits: readonly Edit[];
}

export interface HintAnswer {
  readonly status: 'hint';
  /** The program after the step's first edit, as canonical text. */
  readonly next: string;
  /** Says how to make that edit, with no need for marks. */
  readonly message: string;
  readonly edit: Edit;
  readonly step: HintStep;
  readonly stages: readonly Stage[];
  /** Who chose the step: the network, the author, the progress guard, or the learner's history. */
  readonly source: 'policy' | 'pin' | 'guard' | 'history';
}

export type Answer =
  | HintAnswer
  | { readonly status: 'solved'; readonly message?: string }
  | { readonly status: 'error'; readonly message: string };
