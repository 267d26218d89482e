import { BLOCK_TOKENS, FIRST, PLACE_TOKENS, standardise } from './fragments';
import type { ProgramGrammar } from './program-grammar';
import { describePlace, quote } from './reasons';
import { listSentences } from './sentences';

/** What the grammar accepts in one place, such as “inside “repeat until goal””. */
export interface Habits {
  readonly place: string;
  readonly rows: readonly {
    /** “first”, or such as “after “turn left””. */
    readonly position: string;
    /** The most likely first. */
    readonly blocks: readonly { readonly block: string; readonly probability: number }[];
  }[];
}

/** The grammar as a table for an author. Of fragments that are mirror images or rotations, it lists one. */
export function listHabits(grammar: ProgramGrammar): Habits[] {
  const accepted = new Map(
    listSentences(grammar, 3).map(({ tokens, probability }) => [tokens.join(), probability]),
  );
  const probabilityOf = (tokens: string[]): number =>
    standardise(tokens).join() === tokens.join() ? (accepted.get(tokens.join()) ?? 0) : 0;
  const learned = new Set(grammar.words.map(({ token }) => token));
  const blocks = BLOCK_TOKENS.filter((token) => learned.has(token));
  return PLACE_TOKENS.filter((place) => learned.has(place))
    .map((place) => ({
      place: describePlace(place),
      rows: [FIRST, ...blocks]
        .map((previous) => ({
          position: previous === FIRST ? FIRST : `after ${quote(previous)}`,
          blocks: blocks
            .map((token) => ({
              block: quote(token),
              probability: probabilityOf([place, previous, token]),
            }))
            .filter(({ probability }) => probability > 0)
            .sort((a, b) => b.probability - a.probability),
        }))
        .filter(({ blocks }) => blocks.length > 0),
    }))
    .filter(({ rows }) => rows.length > 0);
}
