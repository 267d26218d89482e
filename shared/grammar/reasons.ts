import type { Edit } from '../language/edit';
import { FIRST, MAIN_PROGRAM, PLACE_TOKENS, standardise } from './fragments';

export interface Grounds {
  readonly code:
    | 'plausible'
    | 'only-removes'
    | 'no-worse'
    | 'too-rare'
    | 'odd-block'
    | 'odd-nesting'
    | 'odd-opening'
    | 'odd-neighbours';
  /** One or two sentences for the author. */
  readonly reason: string;
}

/** The grammar alone decides. These only add why a teacher would agree, by the standardised fragment. */
const WHY: readonly (readonly [RegExp, string])[] = [
  [/turn left,turn right$/, 'The second turn undoes the first.'],
  [/(move,move back|move back,move|move north,move south)$/, 'The second step undoes the first.'],
  [/^in the main program,.*if path \w+$/, 'Outside a loop, the question is asked only once.'],
  [/^in (?!the main).*,repeat until goal$/, 'That loop never hands back to the blocks around it.'],
  [
    /^in if path (left,(first,)?turn right|ahead,first,turn left)$/,
    'It turns away from the path just found.',
  ],
  [/repeat [01]$/, 'It repeats nothing.'],
];

/** Finds the smallest part of a fragment that the grammar cannot parse, and names it. */
export function explain(
  edit: Edit | undefined,
  fragment: readonly string[],
  allowed: boolean,
  parses: (tokens: readonly string[]) => boolean,
): Grounds {
  if (fragment.length === 0) {
    if (!allowed) return { code: 'too-rare', reason: 'The threshold is so high that no edit passes.' };
    return edit?.kind === 'change'
      ? { code: 'no-worse', reason: 'The block was already out of place, and this does not make it worse.' }
      : { code: 'only-removes', reason: 'It only takes blocks away.' };
  }
  const nesting = [fragment[0], fragment[fragment.length - 1]];
  const whole = describeFragment(fragment);
  if (allowed) return { code: 'plausible', reason: `Correct programs have ${whole}.` };
  if (parses(fragment)) return { code: 'too-rare', reason: `Correct programs seldom have ${whole}.` };

  const standard = standardise(fragment).join();
  const why = WHY.find(([pattern]) => pattern.test(standard))?.[1];
  const never = (code: Grounds['code'], what: string): Grounds => ({
    code,
    reason: `Correct programs do not have ${what}.${why ? ` ${why}` : ''}`,
  });
  if (!PLACE_TOKENS.some((place) => parses([place, nesting[1]])))
    return never('odd-block', quote(nesting[1]));
  if (!parses(nesting)) return never('odd-nesting', describeFragment(nesting));
  return never(fragment[1] === FIRST ? 'odd-opening' : 'odd-neighbours', whole);
}

function describeFragment([place, ...blocks]: readonly string[]): string {
  const position =
    blocks.length === 1 ? '' : blocks[0] === FIRST ? ' first' : ` straight after ${quote(blocks[0])}`;
  return `${quote(blocks[blocks.length - 1])}${position} ${describePlace(place)}`;
}

export function describePlace(place: string): string {
  return place === MAIN_PROGRAM ? place : `inside ${quote(place.replace('in ', ''))}`;
}

/** A token in the words on its block. */
export function quote(token: string): string {
  return `“${token
    .replace(/^move$/, 'move forward')
    .replace(/back$/, 'backward')
    .replace(' N', '')}”`;
}
