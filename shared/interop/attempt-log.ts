// The page uses this file, so the log's schema, and zod with it, lies in another.
import type { z } from 'zod';
import { DIRECTIONS, type Cell } from '../world/terrain';
import type { attemptLogSchema } from './attempt-log-schema';

export const ATTEMPT_LOG_FORMAT = 'clew-attempts/2';

export type AttemptLog = z.infer<typeof attemptLogSchema>;
export type LoggedTask = AttemptLog['tasks'][number];
export type Attempt = LoggedTask['attempts'][number];

/** What tells one pupil's log from another's, and a later copy from an earlier one. */
export type LogMark = Required<Pick<AttemptLog, 'id' | 'saves'>>;

/** A prediction's answer, such as “row 2, column 3, facing east”. */
export function printAnswer({ x, y, heading }: Cell & { readonly heading?: number }): string {
  return `row ${y + 1}, column ${x + 1}${heading === undefined ? '' : `, facing ${DIRECTIONS[heading]}`}`;
}

/** The same attempts with one entry for each hint, at the furthest stage that was seen. */
export function withHintsJoined(attempts: readonly Attempt[]): Attempt[] {
  return attempts.filter((attempt, index) => {
    const next = attempts.at(index + 1);
    if (attempt.kind !== 'hint' || next?.kind !== 'hint') return true;
    return next.program !== attempt.program || next.stage <= attempt.stage;
  });
}
