// These types are also the plugin's declarations, after those of shared/platform/api.ts.
import type { HintAnswer, HintLabels, HintModule, HintStage } from '../../shared/platform/api';

export interface ClewHintsOptions {
  /** The module that `clew export --as esm` wrote. */
  readonly hints: Pick<HintModule, 'hint'> & Partial<HintModule>;
  /** An id or an index, if the module has several tasks. */
  readonly task?: string | number;
  /** Where the button and the message go. By default they float over the workspace. */
  readonly container?: HTMLElement;
  /** In place of the task's own, which are in its language. */
  readonly labels?: Partial<HintLabels>;
  /** Where the task allows only so many hints: the `hintsUsed` that you saved on this learner's last visit. */
  readonly hintsUsed?: number;
  /** Adds “Do it for me” to the last stage. Without it, the plugin never changes the blocks. */
  readonly canApply?: boolean;
  /** Called once “Do it for me” has made the step. */
  readonly onApply?: (answer: HintAnswer) => void;
  /** Adds “Show me” to a hint whose run goes wrong. Play `stage.moment` steps on `stage.grid` here. */
  readonly onShowMe?: (stage: HintStage) => void;
  /** Called at each press, and with nothing when the hint closes. Show `stage.grid` and mark `stage.cells` here. */
  readonly onHint?: (stage?: HintStage, answer?: HintAnswer) => void;
}

export interface HintPlugin {
  /** How many hints the learner has had on the task. Seeing one again for the same blocks does not count. */
  readonly hintsUsed: number;
  /** Adds the button, unless the task allows no hints, and starts to watch the workspace. */
  init(): void;
  /** What the button does: each call reveals one more stage, up to the exact step and its ghosts. */
  showNext(): void;
  /** Call it when the learner runs their program, so that no hint sends them back to one that they gave up. */
  noteRun(): void;
  /** Hides the hint. Any change to the blocks does so too. */
  close(): void;
  /** Removes all that `init` added. */
  dispose(): void;
}
