import weights from './style.weights.json';
import type { StoredStyle } from '../network/weights';

export interface FittedStyle extends StoredStyle {
  /** The kinds of task on which it was fitted to teachers' hints. For the rest it had drills alone. */
  readonly ratedKinds: readonly string[];
}

/** It is part of the engine, so bundles need not hold it. `npm run fit:style` makes it. */
export const SHIPPED_STYLE: FittedStyle = weights;
