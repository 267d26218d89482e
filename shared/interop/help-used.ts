/**
 * How a task was solved. `missed` is a prediction whose first answer was wrong. `unknown` is work from a
 * page that did not record its help. Each claims less for the pupil than those before it.
 */
export const RESULTS = ['unaided', 'hinted', 'unknown', 'missed', 'done-for'] as const;
export type Result = (typeof RESULTS)[number];

/** Suspend data holds these, and results, by their places in the lists. */
export const AIDS = ['exact edit', 'done for', 'wrong answer', 'unrecorded'] as const;
export type Aid = (typeof AIDS)[number];

/** All the help that a pupil has had on a task. It only ever grows. */
export interface HelpUsed {
  readonly hints: number;
  readonly aids: readonly Aid[];
}

export const NO_HELP: HelpUsed = { hints: 0, aids: [] };
export const UNRECORDED_HELP: HelpUsed = { hints: 0, aids: ['unrecorded'] };

/** What a solution counts as after this help. */
export function resultAfter({ hints, aids }: HelpUsed): Result {
  if (aids.includes('done for')) return 'done-for';
  if (aids.includes('wrong answer')) return 'missed';
  if (aids.includes('unrecorded')) return 'unknown';
  return hints > 0 ? 'hinted' : 'unaided';
}

export function lesserResult(first: Result, second: Result): Result {
  return RESULTS.indexOf(first) > RESULTS.indexOf(second) ? first : second;
}

/** Of two records of the same work, such as two tabs hold. */
export function joinHelp(first: HelpUsed, second: HelpUsed): HelpUsed {
  return {
    hints: Math.max(first.hints, second.hints),
    aids: AIDS.filter((aid) => first.aids.includes(aid) || second.aids.includes(aid)),
  };
}

export const withAid = (used: HelpUsed, aid: Aid): HelpUsed => joinHelp(used, { hints: 0, aids: [aid] });
