/** A learner's main mistake, by the name that a hint's step gives as its reason. */
export const REASONS = [
  'right-so-far',
  'left-right',
  'count',
  'missing-block',
  'needless-blocks',
  'wrong-action',
  'wrong-order',
  'wrong-route',
  'loop-boundary',
  'wrong-condition',
  'swapped-branches',
  'same-branches',
  'needs-loop',
  'needs-condition',
  'needs-function',
  'start-again',
] as const;

export type Reason = (typeof REASONS)[number];
