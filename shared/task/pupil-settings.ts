import { z } from 'zod';
import { tidyName } from '../world/drawing-file';

export const MOST_HINTS = 99;
/** Of each task in an export. */
export const MOST_TWINS = 3;
const AMOUNTS = ['all', 'no exact edit', 'none'] as const;

const amount = z.union([z.enum(AMOUNTS), z.int().min(0).max(MOST_HINTS)], {
  error: `It must be “all”, “no exact edit”, “none”, or a number of hints up to ${MOST_HINTS}`,
});

function tidyAmount(typed: unknown): unknown {
  if (typeof typed !== 'string') return typed;
  return /^\s*\d+\s*$/.test(typed) ? Number(typed) : tidyName(typed.replace(/(?<=\w)[-_]/g, ' '));
}

const percentage = z.int().min(0).max(100).optional();

/** A lesson's manifest and a task's file both have these, and the task's come first. None affects training. */
export const pupilSettingFields = {
  hintsAllowed: z
    .preprocess(tidyAmount, amount)
    .optional()
    .describe('How much help a pupil may have: the lesson’s setting if missing, or else “all”.'),
  scoring: z
    .strictObject({ hinted: percentage, doneFor: percentage, missed: percentage })
    .optional()
    .describe('The percentage that an LMS gives after hints, “Do it for me”, or a wrong first prediction.'),
  askForLabel: z.boolean().optional().describe('Pupils may type a label, which goes in their attempt log.'),
};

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
