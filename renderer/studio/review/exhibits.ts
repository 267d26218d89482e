import type { HintAnswer } from '../../../shared/hints/answer';
import type { Hinter } from '../../../shared/hints/hinter';
import { parseProgram } from '../../../shared/program/parse';
import { printProgram } from '../../../shared/program/print';

export interface Mistake {
  readonly program: string;
  readonly count: number;
}

export interface Exhibit extends Mistake {
  readonly answer: HintAnswer;
  /** The probability that the policy gives to the hint. */
  readonly certainty: number;
  /** The hints from here to a solved program. */
  readonly chainLength: number;
}

/** Leaves out programs that need no hint. */
export function exhibit(hinter: Hinter, mistakes: readonly Mistake[]): Exhibit[] {
  return mistakes.flatMap(({ program: text, count }) => {
    const program = parseProgram(text);
    const chain = hinter.chain(program);
    if (chain.length === 0) return [];
    const [answer] = chain;
    const choice = hinter.candidates(program).find(({ next }) => printProgram(next) === answer.next);
    const certainty = answer.source === 'pin' ? 1 : (choice?.probability ?? 0);
    return { program: text, count, answer, certainty, chainLength: chain.length };
  });
}

/** Brings the pinned hints up to date at once. The rest can wait for the next `exhibit`. */
export function withPins(hinter: Hinter, exhibits: readonly Exhibit[]): Exhibit[] {
  const pinned = new Set(hinter.task.pins.map(({ program }) => printProgram(program)));
  return exhibits.map((one) => {
    if (one.answer.source !== 'pin' && !pinned.has(one.program)) return one;
    const answer = hinter.hint(parseProgram(one.program));
    return answer.status === 'hint' ? { ...one, answer } : one;
  });
}

/** The least certain hints and the longest chains first, the two counting alike. */
export function byDoubt(exhibits: readonly Exhibit[]): Exhibit[] {
  const longest = Math.max(...exhibits.map(({ chainLength }) => chainLength));
  const doubt = ({ certainty, chainLength }: Exhibit): number => 1 - certainty + chainLength / longest;
  return exhibits.toSorted((a, b) => doubt(b) - doubt(a));
}
