import { z } from 'zod';
import { tidyName } from '../world/drawing-file';
import { MOST_HINTS } from './pupil-settings';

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
    .describe(
      'Every stage of a hint (“all”), all but the last (“no exact edit”), “none”, or so many hints. If missing, the lesson’s setting, or else “all”.',
    ),
  scoring: z
    .strictObject({ hinted: percentage, doneFor: percentage, missed: percentage })
    .optional()
    .describe(
      'The percentage that an LMS gives after hints, “Do it for me”, or a wrong first prediction: 100, 100 and 0 if missing.',
    ),
  askForLabel: z.boolean().optional().describe('Pupils may type a label, which goes in their attempt log.'),
};
