// Exports use this file, so its schemas, and zod with them, lie in another.
import type { z } from 'zod';
import type { pupilSettingFields } from './pupil-setting-fields';

export const MOST_HINTS = 99;
/** Of each task in an export. */
export const MOST_TWINS = 3;

export type PupilSettings = z.infer<z.ZodObject<typeof pupilSettingFields>>;
export type HintsAllowed = NonNullable<PupilSettings['hintsAllowed']>;
export type Scoring = Required<NonNullable<PupilSettings['scoring']>>;

/** Asking for help costs nothing unless the author says so. */
export const USUAL_SCORING: Scoring = { hinted: 100, doneFor: 100, missed: 0 };

export interface HelpAllowed {
  readonly amount: 'all' | 'no-edit' | 'none';
  /** Missing where there is no limit. */
  readonly hintsLeft?: number;
  /** The last hint was for this program, so seeing it again is free. */
  readonly isPaidFor?: boolean;
}

/** For a task that has its lesson's settings. */
export function helpAllowedIn({ hintsAllowed = 'all' }: PupilSettings, hintsUsed = 0): HelpAllowed {
  if (hintsAllowed === 'none' || hintsAllowed === 0) return { amount: 'none' };
  if (typeof hintsAllowed === 'number')
    return { amount: 'all', hintsLeft: Math.max(0, hintsAllowed - hintsUsed) };
  return { amount: hintsAllowed === 'all' ? 'all' : 'no-edit' };
}
